// Two maps of the Grid-based Path Planning Competition, with their published shortest lengths.
import { readFileSync } from 'node:fs';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { expect, test } from 'vitest';
import { at, tile } from './model';

const data = process.env.TICKWORK_DATA;
const lines = (file) => readFileSync(`${data}/grids/${file}`, 'utf8').trim().split(/\r?\n/);
const numbers = (line) => line.trim().split(/\s+/).map(Number);

test.skipIf(!data)('every path on AcrosstheCape has its published length at any angle', () => {
  const rows = lines('AcrosstheCape.map').slice(4);
  const { mesh } = createTileMap({
    width: 768,
    height: 768,
    blocked: (column, row) => rows[row][column] !== '.',
  });
  const queries = lines('AcrosstheCape.map.scen').slice(1);
  expect(queries).toHaveLength(101);
  for (const [x, z, toX, toZ, length] of queries.map((line) => numbers(line).slice(-5))) {
    const path = mesh.findPath(at(x, z), at(toX, toZ));
    expect(path.status).toBe('complete');
    expect(Math.abs(path.length - length)).toBeLessThan(1e-6);
  }
});

test.skipIf(!data).each(['setBlocked', 'setTiles'])(
  'every path on dao_arena2 has its published length, with patches laid by %s',
  (call) => {
    const patches = lines('dao_arena2.patch')
      .join('\n')
      .split(/\npatch \d+\n/)
      .slice(1)
      .map((text) => text.split('\n').slice(3));
    const tiles = createTileMap({ width: 281, height: 209, blocked: () => false });
    const counts = { P: 0, Q: 0 };
    for (const line of lines('dao_arena2.scen').slice(6)) {
      const [, , ...fields] = numbers(line);
      counts[line[0]]++;
      if (line[0] === 'P') {
        const [patch, left, top] = fields;
        const changes = patches[patch].flatMap((row, z) =>
          Array.from(row, (sign, x) => ({ ...tile(left + x, top + z), blocked: sign !== '.' })),
        );
        if (call === 'setTiles') tiles.setTiles(changes);
        else for (const { column, row, blocked } of changes) tiles.setBlocked(column, row, blocked);
        continue;
      }
      const [from, to, length] = [tile(fields[0], fields[1]), tile(fields[2], fields[3]), fields[4]];
      const byTiles = tiles.findTilePath(from, to, { diagonals: true });
      const free = tiles.mesh.findPath(tiles.centreOf(from), tiles.centreOf(to));
      expect([byTiles.status, free.status]).toEqual(['complete', 'complete']);
      expect(Math.abs(byTiles.length - length)).toBeLessThan(1e-6);
      expect(free.length).toBeLessThan(length + 1e-6);
    }
    expect(counts).toEqual({ P: 439, Q: 2000 });
  },
);
