// Random tile maps, and brute-force models of the ways across them.
import { createTileMap } from '@tickwork/navmesh-movement/tiles';

export const at = (x, z) => ({ x, y: 0, z });
export const tile = (column, row) => ({ column, row });
export const pick = (random, list) => list[Math.floor(random() * list.length)];
export const COSTS = { road: 0.5, mud: 3 };

/** `#` is blocked, `~` is mud, `=` is road, and a letter is a gate of that name. */
export const mapOf = (rows, options = {}) =>
  createTileMap({
    width: rows[0].length,
    height: rows.length,
    blocked: (column, row) => rows[row][column] === '#',
    area: (column, row) => ({ '~': 'mud', '=': 'road' })[rows[row][column]],
    gate: (column, row) => rows[row][column].match(/[a-z]/)?.[0],
    costs: COSTS,
    ...options,
  });

/** A new map with the tiles that one has now. */
export function rebuild(tiles, options) {
  const fresh = createTileMap({
    ...options,
    blocked: (column, row) => tiles.isBlocked(column, row),
    area: (column, row) => tiles.getTile(column, row).area,
    gate: (column, row) => tiles.getTile(column, row).gate,
  });
  for (const gate of fresh.mesh.gates) if (!tiles.mesh.isOpen(gate)) fresh.mesh.close(gate);
  return fresh;
}

/** Changes to a block of tiles, which is often one tile or one line. */
export function randomChanges(random, { width, height }, hasMarks) {
  const side = () => pick(random, [1, 1, 1, 2, 3, 9]);
  const [left, top, wide, deep] = [
    Math.floor(random() * width),
    Math.floor(random() * height),
    side(),
    side(),
  ];
  const marks = [
    { area: 'road' },
    { area: 'mud' },
    { area: null },
    { gate: 'a' },
    { gate: 'b' },
    { gate: null },
  ];
  const change = hasMarks && random() < 0.5 ? pick(random, marks) : { blocked: random() < 0.5 };
  const changes = [];
  for (let row = top; row < Math.min(top + deep, height); row++)
    for (let column = left; column < Math.min(left + wide, width); column++)
      changes.push({ column, row, ...change });
  return changes;
}

/** By tile that can be reached: the least cost, and the fewest turns at that cost. Dijkstra's algorithm over tiles and directions. */
export function dijkstra(tiles, from, { diagonals, keys = [], costs = {} } = {}) {
  const { width, height, mesh } = tiles;
  const own = tiles.getTile(from.column, from.row).gate;
  const costAt = (column, row) => {
    if (column < 0 || row < 0 || column >= width || row >= height) return Infinity;
    const { blocked, area, gate } = tiles.getTile(column, row);
    if (blocked || (gate && gate !== own && !keys.includes(gate) && !mesh.isOpen(gate))) return Infinity;
    return area ? (costs[area] ?? mesh.costOf(area)) : 1;
  };
  const steps = [-1, 0, 1]
    .flatMap((dx) => [-1, 0, 1].map((dz) => [dx, dz]))
    .filter(([dx, dz]) => (dx || dz) && (diagonals || !(dx && dz)));
  const isBetter = (a, b) => !b || a.cost < b.cost - 1e-9 || (a.cost < b.cost + 1e-9 && a.turns < b.turns);
  const [states, best] = [new Map(), new Map()];
  const open = [{ ...from, cost: 0, turns: 0 }];
  while (open.length > 0) {
    let first = 0;
    for (let i = 1; i < open.length; i++) if (isBetter(open[i], open[first])) first = i;
    const [state] = open.splice(first, 1);
    const { column, row, cost, turns, step } = state;
    if (isBetter(state, best.get(`${column} ${row}`))) best.set(`${column} ${row}`, state);
    for (const next of steps) {
      const [dx, dz] = next;
      const there = costAt(column + dx, row + dz);
      if (there + costAt(column + dx, row) + costAt(column, row + dz) === Infinity) continue;
      const price = (Math.hypot(dx, dz) * (costAt(column, row) + there)) / 2;
      const onward = {
        column: column + dx,
        row: row + dz,
        cost: cost + price,
        turns: turns + +(!!step && step !== next),
        step: next,
      };
      const key = `${onward.column} ${onward.row} ${next}`;
      if (!isBetter(onward, states.get(key))) continue;
      states.set(key, onward);
      open.push(onward);
    }
  }
  return { best, costAt };
}

export const turnsOf = (path) =>
  path.filter((c, i) => {
    const [a, b] = [path[i - 2], path[i - 1]];
    return a && (c.column - b.column !== b.column - a.column || c.row - b.row !== b.row - a.row);
  }).length;

/** The distance from a point to the nearest blocked tile or the map's edge, if that is within `most`. It is 0 inside. */
export function clearanceAt(tiles, { x, z }, most, isSolid = (column, row) => tiles.isBlocked(column, row)) {
  const { width, height, tileSize } = tiles;
  const [u, v, reach] = [x / tileSize, z / tileSize, Math.ceil(most / tileSize) + 1];
  let least = Math.max(Math.min(u, v, width - u, height - v), 0);
  for (let row = Math.max(Math.floor(v) - reach, 0); row < Math.min(v + reach, height); row++) {
    for (let column = Math.max(Math.floor(u) - reach, 0); column < Math.min(u + reach, width); column++)
      if (isSolid(column, row))
        least = Math.min(
          least,
          Math.hypot(Math.max(column - u, 0, u - column - 1), Math.max(row - v, 0, v - row - 1)),
        );
  }
  return least * tileSize;
}
