import { createRandom } from '@tickwork/replay/math';
import { Color, type Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CHUNK, type Colouring, createTerrain, type TerrainCommand } from '../../src/sim/terrain';
import { createTerrainView } from '../../src/view/terrain';
import { chunkTriangles } from '../../src/view/terrain/chunk-triangles';
import { colourFace } from '../../src/view/terrain/colours';
import { dab } from './fields';

function setUp() {
  const terrain = createTerrain(1);
  const view = createTerrainView(terrain, new MeshBasicMaterial());
  const meshes = () => view.object.children as Mesh[];
  /** The names of the chunks that some commands rebuild. */
  function rebuiltBy(...commands: TerrainCommand[]): string[] {
    const before = new Set(meshes().map(({ geometry }) => geometry));
    for (const command of commands) terrain.apply(command);
    view.update(new Vector3());
    return meshes()
      .filter(({ geometry }) => !before.has(geometry))
      .map(({ name }) => name);
  }
  rebuiltBy();
  return { terrain, view, meshes, rebuiltBy };
}

test('a stroke and its undo rebuild only the chunks that they touch', () => {
  const { rebuiltBy, meshes } = setUp();
  expect(rebuiltBy()).toEqual([]);
  expect(rebuiltBy(dab('raise', { x: 30, z: 30, radius: 20 }), { type: 'endStroke' })).toEqual(['chunk 0 0']);
  expect(rebuiltBy(dab('raise', { x: CHUNK, z: 30, radius: 20 }))).toEqual(['chunk 0 0', 'chunk 1 0']);
  expect(rebuiltBy({ type: 'undo' })).toEqual(['chunk 0 0', 'chunk 1 0']);
  expect(rebuiltBy({ type: 'addTile', x: 1, z: 0, mode: 'clamp' })).toHaveLength(64);
  expect(rebuiltBy({ type: 'undo' })).toEqual([]);
  expect(meshes()).toHaveLength(64);
});

test('after edits and after a restore, the meshes are those of a new view', () => {
  const { terrain, meshes, rebuiltBy } = setUp();
  const saved = terrain.save();
  const shapes = (all: Mesh[]) =>
    all.map(({ geometry }) => geometry.attributes.position.array.reduce((a, b) => a + b));
  const first = shapes(meshes());
  rebuiltBy(dab('holes', { x: 1, z: 30, radius: 5, strength: 0.1 }), dab('volcano', { x: 125, z: 125 }));
  const fresh = createTerrainView(terrain, new MeshBasicMaterial());
  fresh.update(new Vector3());
  expect(shapes(meshes())).toEqual(shapes(fresh.object.children as Mesh[]));
  terrain.restore(saved);
  rebuiltBy();
  expect(shapes(meshes())).toEqual(first);
});

test('heightAt is the height of the drawn triangles, holes included', () => {
  const { terrain, view, rebuiltBy } = setUp();
  rebuiltBy(dab('noise', { radius: 60 }), dab('holes', { x: 20, radius: 20 }));
  const random = createRandom(1);
  for (let n = 0; n < 300; n++) {
    const [x, z] = [random() * 120 - 60, random() * 120 - 60];
    const [hit] = new Raycaster(new Vector3(x, 200, z), new Vector3(0, -1, 0)).intersectObject(view.object);
    expect(hit.point.y).toBeCloseTo(terrain.heightAt(x, z), 6);
  }
});

test.each([
  [1, 2],
  [2, 8],
  [4, 1],
])('chunks of steps %i and %i join with no crack, across tiles too', (...steps) => {
  const terrain = createTerrain(1);
  terrain.apply({ type: 'addTile', x: 1, z: 0, mode: 'clamp' });
  terrain.apply(dab('noise', { x: 250, z: 30 }));
  const points = steps.flatMap((step, n) => chunkTriangles(terrain, 3 + n, 0, step));
  const edges = new Set<string>();
  for (let at = 0; at < points.length; at += 9) {
    const corner = (n: number) => points.slice(at + 3 * (n % 3), at + 3 * (n % 3) + 3);
    for (let n = 0; n < 3; n++) edges.add(`${corner(n)}>${corner(n + 1)}`);
  }
  // In a closed surface each edge is also run the other way. Only the outline of the two chunks may be open.
  const open = [...edges].filter((edge) => !edges.has(edge.split('>').reverse().join('>')));
  expect(open).toHaveLength(6 * 32);
});

test('a whole tile is drawn with under a third of its triangles', () => {
  const corners = setUp()
    .meshes()
    .map(({ geometry }) => geometry.attributes.position.count);
  expect(corners.reduce((a, b) => a + b) / 3).toBeLessThan((256 * 256 * 2) / 3);
});

test('paint changes the colours under it, a colouring changes all, and undo brings each back', () => {
  const { rebuiltBy, meshes } = setUp();
  const colours = () =>
    meshes().map(({ geometry }) => geometry.attributes.color.array.reduce((a, b) => a + b));
  const natural = colours();
  const changed = () => colours().filter((sum, n) => sum !== natural[n]).length;
  expect(rebuiltBy(dab('colourBySlope', { x: 30, z: 30, radius: 20 }))).toEqual(['chunk 0 0']);
  expect(changed()).toBe(1);
  rebuiltBy({ type: 'recolour', colouring: 'height' });
  expect(changed()).toBe(64);
  rebuiltBy({ type: 'undo' }, { type: 'undo' });
  expect(changed()).toBe(0);
});

test('by height a face is coloured whatever its slope, and by slope whatever its height', () => {
  const face = (colouring: Colouring, y: number, upward: number, tint = 0): number =>
    colourFace(new Color(), { x: 0, y, z: 0 }, upward, colouring, tint).getHex();
  expect(face('height', 8, 1)).toBe(face('height', 8, 0.5));
  expect(face('height', 8, 1)).not.toBe(face('height', 12, 1));
  expect(face('slope', 8, 0.9)).toBe(face('slope', -30, 0.9));
  expect(face('slope', 8, 0.9)).not.toBe(face('slope', 8, 0.8));
  expect([face('natural', 8, 0.9, 1), face('height', 8, 0.9, -1)]).toEqual([
    face('height', 8, 0.9),
    face('slope', 8, 0.9),
  ]);
});
