import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CELL,
  createTerrain,
  LANDMARKS,
  TERRAIN_LIMITS,
  type Terrain,
  type TerrainCommand,
} from '../../src/sim/terrain';
import { BRUSHES, dab, dabs, fingerprint, heightsOf } from './fields';

const EAST = { type: 'addTile', x: 1, z: 0, mode: 'mirror' } as const;
const viaJson = (terrain: Terrain) => JSON.parse(JSON.stringify(terrain.save()));

/** The largest step in height across the line X = 250 or Z = 250, between two distances along it. */
function seamGap(terrain: Terrain, axis: 'x' | 'z', from: number, to: number, apart = 1e-6): number {
  const at = (across: number, along: number) =>
    axis === 'x' ? terrain.surfaceAt(across, along) : terrain.surfaceAt(along, across);
  let gap = 0;
  for (let along = from; along < to; along += 0.7)
    gap = Math.max(gap, Math.abs(at(250 - apart, along) - at(250 + apart, along)));
  return gap;
}

describe('generation', () => {
  test.each([0, 1, 2, 99, 2 ** 32 - 1])('seed %i has its landmarks', (seed) => {
    const terrain = createTerrain(seed);
    const { start, hill, reef, trench } = LANDMARKS;
    expect(terrain.heightAt(start.x, start.z)).toBeGreaterThan(0.5);
    expect(terrain.heightAt(start.x, start.z)).toBeLessThan(2.5);
    expect(terrain.heightAt(hill.x, hill.z)).toBeGreaterThan(22);
    const shallows = heightsOf(terrain, 10, Math.round(reef.x / CELL));
    expect(Math.min(...shallows)).toBeGreaterThan(-8.5);
    expect(Math.max(...shallows)).toBeLessThan(-2);
    expect(terrain.heightAt(trench.x, trench.z)).toBeLessThan(-55);
  });

  test('the seed alone decides the ground', () => {
    const [first, other, anew, kept] = [5, 6, 5, 5].map((seed) => fingerprint(createTerrain(seed)));
    expect([anew, kept]).toEqual([first, first]);
    expect(first).not.toBe(other);
    expect(() => createTerrain(Number.NaN)).toThrow('whole number');
  });

  test('beyond the tiles the ground is that of their edge', () => {
    const terrain = createTerrain(1);
    expect([terrain.contains(249, 0), terrain.contains(251, 0)]).toEqual([true, false]);
    expect(terrain.heightAt(5000, 0)).toBeCloseTo(terrain.vertex(128, 0));
    expect(terrain.nearest(3, -900)).toEqual({ x: 3, z: -250 });
  });
});

describe('undo', () => {
  test('undo and redo restore exactly, through any strokes and tiles', () => {
    const stroke = fc.oneof(
      { weight: 5, arbitrary: fc.array(dabs(BRUSHES, 180, 300), { minLength: 1, maxLength: 6 }) },
      { weight: 1, arbitrary: fc.constantFrom([EAST], [{ type: 'recolour', colouring: 'slope' } as const]) },
    );
    const property = fc.property(fc.array(stroke, { minLength: 3, maxLength: 5 }), (strokes) => {
      const terrain = createTerrain(1);
      const look = () => [fingerprint(terrain), terrain.tiles.length, terrain.colouring];
      const states = [look()];
      for (const commands of strokes) {
        const results = commands.map((command) => terrain.apply(command).status);
        terrain.apply({ type: 'endStroke' });
        if (results.includes('changed')) states.push(look());
      }
      for (const [type, expected] of [
        ['undo', states.slice(0, -1).reverse()],
        ['redo', states.slice(1)],
      ] as const) {
        for (const state of expected) {
          terrain.apply({ type });
          expect(look()).toEqual(state);
        }
        expect(terrain.apply({ type }).status).toBe('unchanged');
      }
    });
    fc.assert(property, { numRuns: 4 });
  });

  test('undo ends a stroke under way, and a new stroke leaves nothing to redo', () => {
    const terrain = createTerrain(1);
    const height = terrain.heightAt(0, 0);
    for (const command of [dab('raise'), dab('raise'), { type: 'undo' } as const]) terrain.apply(command);
    expect([terrain.heightAt(0, 0), terrain.canUndo, terrain.canRedo]).toEqual([height, false, true]);
    terrain.apply(dab('noise'));
    expect([terrain.canUndo, terrain.canRedo]).toEqual([true, false]);
  });

  test('only the latest strokes are remembered', () => {
    const terrain = createTerrain(1);
    for (let n = 0; n < TERRAIN_LIMITS.undoStrokes + 5; n++) {
      terrain.apply(dab('raise', { radius: 5 }));
      terrain.apply({ type: 'endStroke' });
    }
    let undone = 0;
    while (terrain.apply({ type: 'undo' }).status === 'changed') undone++;
    expect(undone).toBe(TERRAIN_LIMITS.undoStrokes);
  });
});

describe('tiles', () => {
  test('a mirrored tile reflects its neighbour with its edits, and a clamped one draws out the edge', () => {
    const terrain = createTerrain(1);
    terrain.apply(dab('volcano'));
    terrain.apply(EAST);
    terrain.apply({ type: 'addTile', x: 0, z: -1, mode: 'clamp' });
    expect(terrain.bounds).toEqual({ minX: -250, maxX: 750, minZ: -750, maxZ: 250 });
    for (let n = -240; n < 250; n += 7.3) {
      expect(terrain.heightAt(500 - n, 3)).toBeCloseTo(terrain.heightAt(n, 3), 6);
      expect(terrain.heightAt(n, -500 + n)).toBeCloseTo(terrain.heightAt(n, -250), 6);
    }
  });

  test.each(['mirror', 'clamp'] as const)('a %s seam holds, also after strokes across it', (mode) => {
    const terrain = createTerrain(2);
    terrain.apply(dab('volcano', { x: 245 }));
    terrain.apply({ ...EAST, mode });
    expect(seamGap(terrain, 'x', -250, 250)).toBeLessThan(1e-3);
    const before = [terrain.heightAt(240, 0), terrain.heightAt(260, 0)];
    terrain.apply(dab('raise', { x: 250 }));
    expect(terrain.heightAt(240, 0) - before[0]).toBeGreaterThan(0.5);
    expect(terrain.heightAt(260, 0) - before[1]).toBeCloseTo(terrain.heightAt(240, 0) - before[0]);
    const property = fc.property(dabs(BRUSHES, 230, 270), (touch) => {
      terrain.apply(touch);
      expect(seamGap(terrain, 'x', -120, 120)).toBeLessThan(1e-3);
    });
    fc.assert(property, { numRuns: 50 });
  });

  test('a corner tile meets two unlike neighbours with no cliff', () => {
    const terrain = createTerrain(1);
    terrain.apply(EAST);
    terrain.apply({ type: 'addTile', x: 0, z: 1, mode: 'clamp' });
    terrain.apply(dab('volcano', { x: 500, z: 250, radius: 60 }));
    terrain.apply({ type: 'addTile', x: 1, z: 1, mode: 'mirror' });
    expect(seamGap(terrain, 'z', 250, 750, CELL)).toBeLessThan(3);
    expect(seamGap(terrain, 'x', 250, 750, CELL)).toBeLessThan(3);
  });

  test('a tile that exists or has no neighbour is not added', () => {
    const terrain = createTerrain(1);
    expect(terrain.apply({ ...EAST, x: 0 }).status).toBe('unchanged');
    expect(terrain.apply({ ...EAST, z: 1 }).status).toBe('unchanged');
    expect(terrain.tiles).toHaveLength(1);
  });
});

describe('saves and bad input', () => {
  test('any edits come back exactly, into a terrain of another seed', () => {
    const [terrain, other] = [createTerrain(7), createTerrain(8)];
    const property = fc.property(fc.array(dabs(BRUSHES, 150, 300), { minLength: 8 }), (touches) => {
      for (const command of [...touches, EAST, dab('holes', { x: 250 })]) terrain.apply(command);
      other.restore(viaJson(terrain));
      expect([fingerprint(other), other.tiles, other.canUndo]).toEqual([
        fingerprint(terrain),
        terrain.tiles,
        false,
      ]);
      expect(other.save()).toEqual(terrain.save());
    });
    fc.assert(property, { numRuns: 3 });
  });

  test('a save holds only the edits', () => {
    const terrain = createTerrain(1);
    terrain.apply(EAST);
    expect(JSON.stringify(terrain.save()).length).toBeLessThan(170);
    terrain.apply(dab('raise'));
    expect(JSON.stringify(terrain.save()).length).toBeLessThan(3000);
  });

  test('a version 1 save keeps giving the same ground', () => {
    const terrain = createTerrain(2);
    const tiles = [{ x: 1, z: 0, mode: 'mirror' }];
    terrain.restore({
      format: 'tickwork/underwater-terrain',
      version: 1,
      seed: 1,
      tiles,
      heights: [[295680, 256]],
      holes: [[295690, 2]],
    });
    expect(terrain.vertex(0, 0)).toBe(createTerrain(1).vertex(0, 0) + 1);
    expect(fingerprint(terrain)).toMatchInlineSnapshot(`-1101530052`);
  });

  const terrain = createTerrain(1);
  terrain.apply(dab('raise'));
  const look = () => [fingerprint(terrain), terrain.revision, terrain.canUndo, terrain.seed];
  const [before, good] = [look(), { ...viaJson(terrain), seed: 4 }];

  test.each([
    { format: 'farm' },
    { version: 3 },
    { seed: 0.5 },
    { tiles: [{ x: 1, z: 1, mode: 'clamp' }] },
    { tiles: [EAST, EAST] },
    { heights: 'none' },
    { heights: [[]] },
    { heights: [[0, 1]] },
    { heights: [[295680, 1e9]] },
    { heights: [[295680, null]] },
    { heights: [...good.heights, good.heights[0]] },
    { holes: [[295680, 1e15]] },
    { holes: [[-1, 1]] },
    { holes: undefined },
    { tints: undefined },
    { tints: [[0, 1]] },
    { tints: [[-1, 1]] },
    { tints: [[295680, 33]] },
    {
      tints: [
        [295680, 1],
        [295680, 1],
      ],
    },
    { colouring: 'tartan' },
  ])('damaged save %# is refused whole', (damage) => {
    expect(() => terrain.restore({ ...good, ...damage })).toThrow(
      `cannot be read at "${Object.keys(damage)[0]}`,
    );
    expect(look()).toEqual(before);
  });

  test.each([
    null,
    { type: 'melt' },
    dab('raise', { brush: 'constructor' }),
    dab('raise', { x: Number.NaN }),
    dab('raise', { z: 1e300 }),
    dab('raise', { radius: 61 }),
    dab('raise', { strength: -1 }),
    dab('setHeight'),
    dab('raise', { shape: 'star' }),
    dab('stamp'),
    dab('stamp', { sample: { radius: 5, heights: [1, 2, 3] } }),
    dab('thermal', { talus: -1 }),
    dab('wind', { wind: 'up' }),
    { type: 'recolour', colouring: 'tartan' },
    dab('bridge', { from: { x: 0, y: 0, z: 0 } }),
    { ...EAST, x: 2 },
    { ...EAST, mode: 'wrap' },
  ])('bad command %# throws and changes nothing', (command) => {
    expect(() => terrain.apply(command as TerrainCommand)).toThrow('The terrain command cannot be read');
    expect(look()).toEqual(before);
  });
});
