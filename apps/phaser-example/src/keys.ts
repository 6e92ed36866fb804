import type { Game, Order } from './sim';

const WAYS: Record<string, [x: number, z: number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};
/** In metres: enough to keep walking until the key repeats. */
const STRIDE = 1.6;

/** What a key asks for: a walk with WASD, or with another tool in hand, work on the tile that way. */
export function orderFor(
  code: string,
  tool: Order['tool'],
  { player, tiles, state }: Game,
): Order | undefined {
  // A new order would start the work again, as the key repeats.
  if (!Object.hasOwn(WAYS, code) || (tool !== 'walk' && state.job)) return undefined;
  const { x, y, z } = player.position;
  const reach = tool === 'walk' ? STRIDE : tiles.tileSize;
  const at = { x: x + WAYS[code][0] * reach, y, z: z + WAYS[code][1] * reach };
  // A point beyond a wall would send the thief all the way round it.
  const ray = tiles.mesh.raycast(player.position, at);
  return { tool, at: tool === 'walk' && ray.status === 'hit' ? ray.point : at };
}
