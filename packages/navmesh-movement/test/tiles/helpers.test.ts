import { createMeshEditor, loadNavMesh } from '@tickwork/navmesh-movement';
import {
  createOutlineMesh,
  createPixelSpace,
  createTileSight,
  createTileWalk,
} from '@tickwork/navmesh-movement/tiles';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefused, withJunk } from '../../../../tooling/damage';
import { box, visibilityGraph } from '../edit/model';
import { gap, seeded } from '../levels';
import { at, mapOf } from './model';

const ring = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : at(x, numbers[i + 1])));

describe('sight', () => {
  test('is blocked just where a line meets a tile, from either end, and from outside the map', () => {
    const random = seeded(3);
    const rows = Array.from({ length: 9 }, () =>
      Array.from({ length: 9 }, () => (random() < 0.15 ? '#' : '.')).join(''),
    );
    const blocked = createTileSight(mapOf(rows, { tileSize: 2 }));
    const rings = rows.flatMap((row, z) =>
      Array.from(row).flatMap((sign, x) =>
        sign === '#' ? [ring(x, z, x + 1, z, x + 1, z + 1, x, z + 1)] : [],
      ),
    );
    const model = visibilityGraph(rings, 1e-9);
    for (let i = 0; i < 300; i++) {
      const ends = [0, 1].map(() => at(random() * 13 - 2, random() * 13 - 2));
      const [from, to] = ends.map(({ x, z }) => at(2 * x, 2 * z));
      const isHidden = model.distance(...ends) > gap(...ends) + 1e-13;
      expect([blocked(from, to), blocked(to, from)]).toEqual([isHidden, isHidden]);
    }
  });

  test('grazes walls, but passes no seam or corner between two, and follows gates and digging', () => {
    const tiles = mapOf(['.#..', '#..a', '.##.']);
    const blocked = createTileSight(tiles);
    expect(blocked(at(0.5, 0.5), at(1.5, 1.5))).toBe(true);
    expect(blocked(at(2, 2), at(2, 3))).toBe(true);
    expect(blocked(at(1, 0.5), at(2, 0.5))).toBe(true);
    expect(blocked(at(1, 2), at(3, 2))).toBe(false);
    expect(blocked(at(2.5, 0.5), at(1.5, 1.5))).toBe(false);
    expect(blocked(at(3.5, -1e9), at(3.5, 1e9))).toBe(false);
    tiles.mesh.close('a');
    tiles.setBlocked(1, 0, false);
    expect([blocked(at(3.5, 0), at(3.5, 3)), blocked(at(0.5, 0.5), at(1.5, 1.5))]).toEqual([true, false]);
  });
});

test('a line of sight is cast to the first tile that the game calls opaque', () => {
  const tiles = mapOf(['.#.a.'], { tileSize: 2 });
  const ends = [at(1, 1), at(9, 1)];
  const overWalls = createTileSight(tiles, { opaque: (column, _, isShut) => isShut && column > 1 });
  expect([createTileSight(tiles).cast(...ends), overWalls.cast(...ends)]).toEqual([at(2, 1), at(9, 1)]);
  tiles.mesh.close('a');
  expect([overWalls.cast(...ends), overWalls.cast(at(1, 1), at(1, 1))]).toEqual([at(6, 1), at(1, 1)]);
});

describe('walks', () => {
  test('along tiles keep only the turns, and do not go back to the middle of a tile', () => {
    const walk = createTileWalk({ town: mapOf(['...', '##.']) }, { alongTiles: true });
    expect(walk('town', at(0.8, 0.5), at(2.5, 1.2))).toEqual(ring(0.8, 0.5, 2.5, 0.5, 2.5, 1.2));
    expect(walk('town', at(0.2, 0.2), at(0.3, 0.3))).toEqual(ring(0.2, 0.2, 0.3, 0.3));
    expect(walk('town', at(0.5, 1.2), at(1.5, 0.5))).toEqual(ring(0.5, 0.5, 1.5, 0.5));
    expect(walk('town', at(-3, 0), at(1.5, 0.5))).toBeUndefined();
  });

  test.each([false, true])('heed gates and keys, and report changes (along tiles: %s)', (alongTiles) => {
    const maps = { town: mapOf(['.a.']), inn: mapOf(['...']) };
    const [walk, withKey] = [[], ['a']].map((keys) => createTileWalk(maps, { alongTiles, keys }));
    const ends = ring(0.5, 0.5, 2.5, 0.5);
    maps.town.mesh.close('a');
    expect([walk('town', ...ends), withKey('town', ...ends), withKey('inn', ...ends)]).toEqual([
      undefined,
      ends,
      ends,
    ]);
    const changed = [];
    const stop = walk.onChange((scene) => changed.push(scene));
    maps.inn.setBlocked(1, 0, true);
    stop();
    maps.town.setBlocked(1, 0, true);
    expect([changed, walk('inn', ...ends)]).toEqual([['inn'], undefined]);
  });

  test('are straight in a scene that has no tiles', () => {
    const ends = ring(0, 0, 50, 9);
    expect(createTileWalk({ town: mapOf(['.#.']), inn: null })('inn', ...ends)).toEqual(ends);
  });

  test('name what is missing', () => {
    const town = mapOf(['..']);
    expect(() => createTileWalk(town)).toThrow('for each scene');
    expect(() => createTileWalk({ town: town.mesh })).toThrow('from createTileMap');
    expect(() => createTileWalk({ town }, { costs: { lava: 2 } })).toThrow('"lava"');
    expect(() => createTileWalk({ town })('inn', at(0, 0), at(1, 0))).toThrow('(town), but is "inn"');
  });
});

describe('pixels', () => {
  test.each([false, true])(
    'a sprite faces the way that its agent moves, and all converts back (y up: %s)',
    (yUp) => {
      const pixels = createPixelSpace({ pixelsPerMetre: 16, origin: { x: 40, y: -8 }, yUp });
      expect(pixels.toPoint({ x: 56, y: yUp ? -40 : 24 })).toEqual(at(1, 2));
      for (let heading = -3; heading <= 3; heading += 0.5) {
        const velocity = at(2 * Math.sin(heading), 2 * Math.cos(heading));
        const { x, y } = pixels.fromVector(velocity);
        expect(pixels.fromHeading(heading)).toBeCloseTo(Math.atan2(y, x));
        expect(pixels.toHeading(Math.atan2(y, x))).toBeCloseTo(heading);
        expect(pixels.toMetres(Math.hypot(x, y))).toBeCloseTo(2);
        expect(
          gap(pixels.toVector({ x, y }), velocity) +
            gap(pixels.toPoint(pixels.fromPoint(velocity)), velocity),
        ).toBeCloseTo(0);
      }
    },
  );

  test('fill a sprite, and refuse what is no number', () => {
    const { fromPoint, toPoint, fromMetres } = createPixelSpace({ pixelsPerMetre: 10 });
    const sprite = { x: 0, y: 0, depth: 4 };
    expect(fromPoint(at(1, 2), sprite)).toBe(sprite);
    expect([sprite, fromMetres(3)]).toEqual([{ x: 10, y: 20, depth: 4 }, 30]);
    expect(() => toPoint({ x: 1 })).toThrow('(1, undefined)');
    expect(() => createPixelSpace({})).toThrow('pixelsPerMetre');
  });
});

describe('a mesh from an outline', () => {
  const distanceToEdges = (point, points) =>
    Math.min(
      ...points.map((b, i) => {
        const a = points.at(i - 1);
        const along = ((point.x - a.x) * (b.x - a.x) + (point.z - a.z) * (b.z - a.z)) / gap(a, b) ** 2;
        const share = Math.min(Math.max(along, 0), 1);
        return gap(point, at(a.x + (b.x - a.x) * share, a.z + (b.z - a.z) * share));
      }),
    );
  const holds = (points, { x, z }) =>
    points.filter((b, i) => {
      const a = points.at(i - 1);
      return a.z > z !== b.z > z && x < a.x + ((b.x - a.x) * (z - a.z)) / (b.z - a.z);
    }).length %
      2 ===
    1;

  test('holds just what is inside it and clear of its edges and holes', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = seeded(seed);
      const star = (x, z, size, count) => {
        const points = Array.from({ length: count }, (_, i) => {
          const [angle, reach] = [
            ((i + 0.8 * random()) / count) * 2 * Math.PI,
            size * (0.4 + 0.6 * random()),
          ];
          return at(x + reach * Math.cos(angle), z + reach * Math.sin(angle));
        });
        return random() < 0.5 ? points : points.reverse();
      };
      const outline = star(0, 0, 12, 5 + 2 * seed);
      const holes = Array.from({ length: seed % 6 }, () =>
        star(20 * random() - 10, 20 * random() - 10, 3, 6),
      );
      const agentRadius = [0, 0.3, 1.2][seed % 3];
      const mesh = createOutlineMesh({ outline, holes, agentRadius });
      expect(mesh.report.problems.filter(({ kind }) => kind !== 'gap')).toEqual([]);
      for (let i = 0; i < 200; i++) {
        const point = at(26 * random() - 13, 26 * random() - 13);
        const clearance = Math.min(...[outline, ...holes].map((points) => distanceToEdges(point, points)));
        const isInside = holds(outline, point) && !holes.some((hole) => holds(hole, point));
        const isOn = mesh.nearest(point, { within: 1e-9 }) !== undefined;
        if (!isInside || clearance < agentRadius - 1e-4) expect(isOn, `seed ${seed}`).toBe(false);
        else if (clearance > 1.09 * agentRadius + 1e-4) expect(isOn, `seed ${seed}`).toBe(true);
      }
    }
  });

  test('saves, and takes an editor that knows its radius', () => {
    const mesh = loadNavMesh(
      createOutlineMesh({ outline: ring(0, 0, 9, 0, 9, 3, 0, 3), agentRadius: 0.5 }).save(),
    );
    expect(createMeshEditor(mesh).wouldSeparate(box(4, 1.5, 1, 1.1), at(1, 1), at(8, 1))).toBe(true);
  });

  test('refuses an outline that crosses itself, one that leaves no floor, and junk', () => {
    const outline = ring(0, 0, 2, 0, 2, 2, 0, 2);
    expect(() => createOutlineMesh({ outline: ring(0, 0, 2, 2, 2, 0, 0, 3) })).toThrow('crosses itself');
    expect(() => createOutlineMesh({ outline, agentRadius: 1.5 })).toThrow('No floor is left');
    const source = { outline, holes: [ring(1, 1, 3, 1, 3, 3)], agentRadius: 0.1 };
    fc.assert(fc.property(withJunk([source]), ([given]) => void isRefused(() => createOutlineMesh(given))));
  });
});
