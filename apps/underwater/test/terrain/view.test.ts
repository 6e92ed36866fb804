import { createRandom } from '@tickwork/demo-kit/sim';
import { type Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CHUNK, createTerrain, type TerrainCommand } from '../../src/sim/terrain';
import { createTerrainView } from '../../src/view/terrain';
import { chunkTriangles } from '../../src/view/terrain/chunk-triangles';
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
  rebuiltBy(dab('holes', { x: 1, z: 30, radius: 5, strength: 0.1 }), dab('stamp', { x: 125, z: 125 }));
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
