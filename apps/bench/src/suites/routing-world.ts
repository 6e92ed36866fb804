/** A generated map, and the questions that every contender answers about it. */
export interface World {
  scenes: string[];
  doors: { from: string; to: string; cost: number }[];
  queries: { from: string; to: string }[];
}

/** How many routes one run asks for. */
export const QUERIES = 1000;

/** Scenes on a grid. Each has a door to the one left of it or above it, and three in ten have both. */
export function createWorld(count: number): World {
  let state = 20_240_229;
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const width = Math.ceil(Math.sqrt(count));
  const scenes = Array.from({ length: count }, (_, index) => `scene-${index}`);
  const doors = scenes.flatMap((from, index) => {
    const sides = [index % width > 0 ? index - 1 : -1, index - width].filter((side) => side >= 0);
    const joined = sides.length === 2 && below(10) >= 3 ? [sides[below(2)]] : sides;
    return joined.map((side) => ({ from, to: scenes[side], cost: 1 + below(9) }));
  });
  // The ends differ, because ngraph.path's NBA* goes out and back when they are the same.
  const queries = Array.from({ length: QUERIES }, () => {
    const start = below(count);
    return { from: scenes[start], to: scenes[(start + 1 + below(count - 1)) % count] };
  });
  return { scenes, doors, queries };
}
