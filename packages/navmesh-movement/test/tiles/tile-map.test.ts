import { readFileSync } from 'node:fs';
import { createCrowd, createMeshEditor, loadNavMesh } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged, isRefused, withJunk } from '../../../../tooling/damage';
import { box } from '../edit/model';
import { seeded } from '../levels';
import { at, COSTS, mapOf, tile, turnsOf } from './model';

const open = (width, height, options) => createTileMap({ width, height, blocked: () => false, ...options });
const YARD = ['..#....~~.', '..a....~~.', '..#.=====.', '..#....b..'];

describe('clearance', () => {
  test.each([
    [1, 0.49, true],
    [1, 0.5, false],
    [3, 1.49, true],
    [3, 1.51, false],
  ])('a door of %d tiles lets a radius of %d through: %s', (wide, agentRadius, fits) => {
    const { mesh } = open(21, 21, {
      agentRadius,
      blocked: (column, row) => column === 10 && (row < 9 || row >= 9 + wide),
    });
    expect(mesh.isReachable(at(3, 3), at(18, 3))).toBe(fits);
  });

  test('a body passes between two corners wherever it fits, at any slant', () => {
    for (let across = 1; across <= 7; across++) {
      for (let down = 1; down <= 7; down++) {
        const blocked = (column, row) =>
          (column <= 15 && row === 15) || (column > 15 + across && row === 16 + down);
        for (const share of [0.999, 1.001]) {
          const { mesh } = open(40, 40, { agentRadius: (share * Math.hypot(across, down)) / 2, blocked });
          expect(mesh.isReachable(at(20, 6), at(20, 34)), `${across} ${down} ${share}`).toBe(share < 1);
        }
      }
    }
  });

  test('no path passes between two tiles that touch at a corner', () => {
    const tiles = mapOf(['..#', '.#.', '#..']);
    expect(tiles.mesh.findPath(at(0.5, 0.5), at(2.5, 2.5)).status).toBe('partial');
    expect(tiles.findTilePath(tile(0, 0), tile(2, 2), { diagonals: true }).status).toBe('partial');
  });

  test('a map may be all rock, and be dug out from there', () => {
    const tiles = open(70, 40, { blocked: () => true, agentRadius: 0.25 });
    expect([tiles.mesh.polygons(), tiles.nearestFreeTile(at(1, 1))]).toEqual([[], undefined]);
    expect(tiles.mesh.findPath(at(1, 1), at(2, 2)).status).toBe('off-mesh');
    for (let column = 0; column < 70; column++) tiles.setBlocked(column, 31, false);
    expect(tiles.mesh.findPath(at(0.5, 31.5), at(69.5, 31.5))).toMatchObject({
      status: 'complete',
      length: 69,
    });
    expect(tiles.nearestFreeTile(at(-500, 3.5))).toEqual(tile(0, 31));
  });
});

describe('paths by tiles', () => {
  test('cross open ground with one turn, however far', () => {
    for (const diagonals of [false, true])
      expect(turnsOf(open(300, 200).findTilePath(tile(3, 5), tile(290, 170), { diagonals }).tiles)).toBe(1);
  });

  test('do not climb the stairs of a slanting wall', () => {
    const tiles = open(200, 200, { blocked: (column, row) => row > column + 1 });
    expect(turnsOf(tiles.findTilePath(tile(0, 0), tile(199, 199)).tiles)).toBe(1);
  });

  test('follow walls that part and join large islands and small ones', () => {
    const tiles = open(90, 90, {
      blocked: (column, row) => column === 45 || (column === 5 && row < 6) || (row === 5 && column < 5),
    });
    const endOf = (to) => tiles.findTilePath(tile(20, 20), to).tiles.at(-1);
    for (let round = 0; round < 2; round++) {
      for (const [door, goal, nearest] of [
        [tile(45, 70), tile(60, 3), tile(44, 3)],
        [tile(5, 2), tile(4, 1), tile(6, 1)],
      ]) {
        expect(endOf(goal)).toEqual(nearest);
        tiles.setBlocked(door.column, door.row, false);
        expect(endOf(goal)).toEqual(goal);
        tiles.setBlocked(door.column, door.row, true);
      }
    }
  });

  test('lead out of a closed gate, and out of a forbidden area by the shortest way', () => {
    const tiles = mapOf(YARD);
    tiles.mesh.close('a');
    expect(tiles.findTilePath(tile(2, 1), tile(0, 0)).status).toBe('complete');
    const walker = { costs: { mud: Infinity } };
    expect(tiles.findTilePath(tile(7, 0), tile(9, 0), walker).tiles[1]).toEqual(tile(6, 0));
    expect(tiles.findTilePath(tile(6, 0), tile(7, 0), walker).status).toBe('partial');
  });

  test('follow a cost that is set on the mesh, however small', () => {
    const tiles = mapOf(YARD);
    for (const cost of [1e-30, 0.25]) {
      tiles.mesh.setCost('road', cost);
      expect(tiles.findTilePath(tile(3, 2), tile(9, 2)).cost).toBeCloseTo(1 + 5 * cost);
    }
  });
});

describe('gates and areas', () => {
  test('a gate comes with its first tile, open, and goes with its last', () => {
    const tiles = mapOf(['.#.', '...'], { agentRadius: 0.2 });
    tiles.setTiles([{ ...tile(1, 1), gate: '__proto__' }]);
    expect([tiles.mesh.gates, tiles.mesh.isOpen('__proto__')]).toEqual([['__proto__'], true]);
    tiles.mesh.close('__proto__');
    expect(tiles.mesh.findPath(at(0.5, 1.5), at(2.5, 1.5)).points.at(-1).x).toBeCloseTo(0.8);
    expect(loadNavMesh(tiles.mesh.save()).isReachable(at(0.5, 1.5), at(2.5, 1.5))).toBe(false);
    tiles.setTiles([{ ...tile(1, 1), gate: null }]);
    expect([tiles.mesh.gates, tiles.findTilePath(tile(0, 0), tile(2, 0)).length]).toEqual([[], 4]);
  });

  test('a gate that is listed stays without a tile, and so do keys for it', () => {
    const tiles = mapOf(['...'], { gates: ['red'] });
    const agent = createCrowd(tiles.mesh).add({ position: at(0.5, 0.5), keys: ['red'] });
    tiles.mesh.close('red');
    for (const gate of ['red', null]) tiles.setTiles([{ ...tile(1, 0), gate }]);
    const loaded = mapOf(['...'], { gates: ['red'] });
    loaded.restore(tiles.save());
    expect([agent.keys, loaded.mesh.isOpen('red')]).toEqual([['red'], false]);
  });

  test('areas that are named by numbers keep their costs', () => {
    const tiles = open(3, 1, { area: (column) => ['10', '9', 'x'][column], costs: { 10: 2, 9: 4, x: 8 } });
    expect(tiles.findTilePath(tile(0, 0), tile(2, 0)).cost).toBe(9);
    expect(tiles.mesh.findPath(at(0.5, 0.5), at(2.5, 0.5)).cost).toBeCloseTo(9);
  });

  test('short paths over areas are as cheap as on a mesh of its own, whatever was asked and changed before', () => {
    const random = seeded(5);
    const options = {
      agentRadius: 0.3,
      costs: COSTS,
      area: (column, row) =>
        column % 9 === 0 ? 'road' : (column >> 2) % 3 === (row >> 2) % 4 ? 'mud' : null,
    };
    const [tiles, unasked] = [0, 1].map(() =>
      open(100, 100, { ...options, blocked: (column, row) => (column * 7 + row * 13) % 31 === 0 }),
    );
    const pairs = Array.from({ length: 80 }, () => [random() * 80 + 10, random() * 80 + 10]).map(([x, z]) => [
      at(x, z),
      at(x + 8 * random() - 4, z + 8 * random() - 4),
    ]);
    for (const [from, to] of pairs) {
      tiles.mesh.findPath(from, to);
      const changes = [{ ...tiles.tileAt(at((from.x + to.x) / 2, (from.z + to.z) / 2)), blocked: true }];
      for (const each of [tiles, unasked]) each.setTiles(changes);
    }
    const whole = loadNavMesh(tiles.mesh.save());
    for (const [from, to] of pairs) {
      const path = tiles.mesh.findPath(from, to);
      expect(path).toEqual(unasked.mesh.findPath(from, to));
      expect(path.cost).toBeLessThan(1.03 * whole.findPath(from, to).cost);
    }
  });
});

describe('changes', () => {
  test('are reported once with their box, and not at all if nothing changes', () => {
    const tiles = open(9, 9, { tileSize: 2, agentRadius: 0.5 });
    const seen = [];
    tiles.mesh.events.on('changed', (changed) => seen.push(changed));
    tiles.setTiles([tile(1, 2), tile(3, 2)].map((each) => ({ ...each, blocked: true })));
    tiles.setBlocked(1, 2, true);
    expect(seen).toEqual([{ min: at(1.5, 3.5), max: at(8.5, 6.5) }]);
  });

  test('may be made by a listener, which may also throw', () => {
    const tiles = open(5, 2);
    tiles.mesh.events.on('changed', () => {
      if (!tiles.isBlocked(2, 1)) tiles.setBlocked(2, 1, true);
      else throw new Error('boom');
    });
    expect(() => tiles.setBlocked(2, 0, true)).toThrow('boom');
    expect([
      tiles.mesh.isReachable(at(0, 0), at(5, 0)),
      tiles.findTilePath(tile(0, 0), tile(4, 0)).status,
    ]).toEqual([false, 'partial']);
  });

  test("outlast an editor, whose shapes the mesh's save leaves out", () => {
    const tiles = open(12, 5, { agentRadius: 0.4, blocked: (column, row) => column === 6 && row > 0 });
    const [from, to] = [at(1, 4), at(11, 4)];
    const before = tiles.mesh.findPath(from, to);
    const editor = createMeshEditor(tiles.mesh);
    expect(editor.wouldSeparate(box(6.5, 0.5, 0.1, 0.1), from, to)).toBe(true);
    editor.setObstacle('barrel', box(6.5, 0.5, 0.1, 0.1));
    expect(loadNavMesh(tiles.mesh.save()).findPath(from, to).length).toBeCloseTo(before.length, 9);
    editor.setLink({ name: 'ladder', from: at(5.9, 3), to: at(7.5, 3) });
    expect(tiles.mesh.findPath(from, to).links).toHaveLength(1);
    tiles.setBlocked(7, 2, true);
    tiles.setBlocked(7, 3, true);
    expect(tiles.mesh.links).toEqual([]);
    tiles.setTiles([2, 3].map((row) => ({ column: 7, row, blocked: false })));
    editor.dispose();
    expect(tiles.mesh.findPath(from, to)).toEqual(before);
  });
});

describe('saves', () => {
  const played = () => {
    const tiles = mapOf(YARD, { agentRadius: 0.3 });
    tiles.setTiles([
      { ...tile(2, 3), blocked: false, gate: 'c' },
      { ...tile(7, 3), gate: null, area: 'mud' },
      { ...tile(0, 0), blocked: true },
    ]);
    tiles.mesh.close('c');
    tiles.mesh.setCost('mud', 7);
    return tiles;
  };

  test('version 1 restores the tiles, their gates and their costs', () => {
    const tiles = mapOf(YARD, { agentRadius: 0.3 });
    tiles.mesh.close('a');
    tiles.restore(JSON.parse(readFileSync(new URL('../fixtures/tiles-v1.json', import.meta.url), 'utf8')));
    expect([tiles.mesh.polygons(), tiles.mesh.saveState(), tiles.save()]).toEqual([
      played().mesh.polygons(),
      played().mesh.saveState(),
      played().save(),
    ]);
  });

  test('a damaged one is refused and changes nothing, or else gives a sound map', () => {
    fc.assert(
      fc.property(damaged(played().save()), (saved) => {
        const tiles = mapOf(YARD);
        const before = [tiles.save(), tiles.mesh.polygons()];
        if (isRefused(() => tiles.restore(saved)))
          expect([tiles.save(), tiles.mesh.polygons()]).toEqual(before);
        else expect(() => mapOf(YARD).restore(tiles.save())).not.toThrow();
      }),
      { numRuns: 300 },
    );
    expect(() => open(4, 10).restore(played().save())).toThrow(
      'a map of 10 by 4 tiles, but this one has 4 by 10',
    );
    expect(() => mapOf(YARD).restore(createCrowd(played().mesh).save())).toThrow('format');
  });
});

describe('bad input', () => {
  test.each([
    [{ width: 1e5, height: 1e5 }, 'width must be a whole number from 1 to 32768'],
    [{ width: 5000, height: 5000 }, 'number of tiles must be at most 16777216'],
    [{ width: 1100, height: 1100, blocked: (column, row) => (column + row) % 2 }, 'number of corners'],
    [{ width: 2.5 }, 'width'],
    [{ radius: 1 }, 'agentRadius'],
    [{ tileSize: 0 }, 'tileSize'],
    [{ agentRadius: 24 }, 'at most 16 tiles'],
    [{ blocked: (column, row) => [[false]][row][column] }, 'blocked failed at column 0, row 1'],
    [{ blocked: async () => false }, 'true or false'],
    [{ area: () => 3 }, 'area failed at column 0, row 0'],
    [{ width: 300, area: (column) => `area ${column}` }, 'number of areas'],
    [{ costs: { mud: 0 } }, 'cost of area "mud"'],
  ])('%o is refused', (options, message) => {
    expect(() => open(4, 4, options)).toThrow(message);
  });

  test('a fractional or outside tile is refused, and no other of that change is set', () => {
    const tiles = mapOf(YARD);
    const before = tiles.save();
    expect(() => tiles.setBlocked(1.5, 0, true)).toThrow(
      'column must be a whole number from 0 to 9, but is 1.5',
    );
    expect(() => tiles.findTilePath(tile(0, 0), tile(0, 4))).toThrow(
      "The goal's row must be a whole number from 0 to 3",
    );
    expect(() => tiles.findTilePath(at(0, 0), tile(0, 0))).toThrow('tileAt');
    expect(() => tiles.setTiles([{ ...tile(0, 0), blocked: true }, tile(-1, 0)])).toThrow(
      "Change 1's column",
    );
    expect(() => tiles.setTiles([{ ...tile(0, 0), blocked: true, area: 'lava' }])).toThrow(
      'There is no area "lava"',
    );
    expect(tiles.save()).toEqual(before);
  });

  test.each([
    ['setBlocked', [1, 1, true]],
    ['setTiles', [[{ ...tile(1, 1), blocked: true, area: 'mud', gate: 'c' }]]],
    ['findTilePath', [tile(0, 0), tile(9, 3), { diagonals: true, keys: ['a'], costs: { mud: 2 } }]],
    ['nearestFreeTile', [at(2.5, 0.5)]],
    ['centreOf', [tile(1, 1)]],
  ])('junk for %s gets a clear error, and changes nothing', (call, args) => {
    fc.assert(
      fc.property(withJunk(args), (given) => {
        const tiles = mapOf(YARD);
        if (isRefused(() => tiles[call](...given))) expect(tiles.save()).toEqual(mapOf(YARD).save());
      }),
    );
  });
});
