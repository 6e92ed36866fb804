import { type InstancedMesh, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { createTerrain, type Dab, LANDMARKS } from '../../src/sim/terrain';
import { Atmosphere } from '../../src/view/atmosphere';
import { createFlora } from '../../src/view/life/flora';
import { type Plant, Plots } from '../../src/view/life/plots';
import { KELP_HEIGHT } from '../../src/view/life/reef-models';
import { SPECIES } from '../../src/view/life/species';

const REEF = { x: LANDMARKS.reef.x, z: 0 };
const DAB: Dab = { type: 'dab', brush: 'raise', ...REEF, radius: 12, strength: 1 };
const within = (metres: number) => (plant: Plant) => Math.hypot(plant.x - REEF.x, plant.z - REEF.z) < metres;

test('plants follow an edit, stay put beyond it, and are back after an undo', () => {
  const terrain = createTerrain(1);
  const plots = new Plots(terrain, SPECIES.staghorn, 0, []);
  const before = plots.around(REEF);
  terrain.apply(DAB);
  const after = plots.around(REEF);
  expect(after.filter(within(12))).not.toEqual(before.filter(within(12)));
  expect(after.filter((plant) => plant.y !== terrain.heightAt(plant.x, plant.z))).toEqual([]);
  const beyond = (plant: Plant): boolean => !within(17)(plant);
  expect(after.filter(beyond)).toEqual(before.filter(beyond));
  terrain.apply({ type: 'undo' });
  expect(plots.around(REEF)).toEqual(before);
});

test('nothing grows over a hole or in a clearing', () => {
  const terrain = createTerrain(1);
  const plots = new Plots(terrain, SPECIES.staghorn, 0, []);
  const [first] = plots.around(REEF).filter(within(9));
  expect(new Plots(terrain, SPECIES.staghorn, 0, [first]).around(REEF)).not.toContainEqual(first);
  terrain.apply({ ...DAB, brush: 'holes' });
  expect(plots.around(REEF).filter(({ x, z }) => terrain.isHole(x, z))).toEqual([]);
  expect(plots.around(REEF)).not.toContainEqual(first);
});

test('kelp stays under water', () => {
  const tops = new Plots(createTerrain(1), SPECIES.kelp, 0, [])
    .around(REEF)
    .map(({ y, size }) => y + size * KELP_HEIGHT);
  expect(tops.length).toBeGreaterThan(10);
  expect(Math.max(...tops)).toBeLessThan(0);
});

test('an added tile is drawn with its palms while the camera stands still, and loses them at an undo', () => {
  const terrain = createTerrain(1);
  const flora = createFlora(terrain, new Atmosphere(), []);
  const camera = new PerspectiveCamera();
  camera.position.set(-400, 20, 150);
  const palms = (): number => {
    flora.update(camera);
    return (flora.object.getObjectByName('palm') as InstancedMesh).count;
  };
  expect(palms()).toBe(0);
  terrain.apply({ type: 'addTile', x: -1, z: 0, mode: 'mirror' });
  expect(palms()).toBeGreaterThan(20);
  terrain.apply({ type: 'undo' });
  expect(palms()).toBe(0);
});
