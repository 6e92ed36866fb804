import { createRandom } from '@tickwork/replay/math';
import { expect, test } from 'vitest';
import { createTerrain, LANDMARKS } from '../../src/sim/terrain';
import { CLEARANCE, type Fish, SCHOOL_RANGE, Schools } from '../../src/view/life/schools';

const terrain = createTerrain(1);
const REEF = { x: LANDMARKS.reef.x, y: -3, z: 0 };

function swim(schools: Schools, seconds: number, eye = REEF, dark = false): Fish[] {
  for (let frame = 0; frame < seconds * 20; frame++) schools.update(1 / 20, eye, Math.PI / 2, dark);
  const live: Fish[] = [];
  schools.fish.forEach((fish) => {
    live.push(fish);
  });
  return live;
}

test('a swim from the beach to the trench reuses the same fish, and none leaves the water', () => {
  const schools = new Schools(terrain, createRandom(1));
  const made = schools.fish.made;
  let [seen, strays] = [0, 0];
  for (let x = 10; x < 170; x += 2) {
    const eye = { x, y: terrain.heightAt(x, 0) + 2, z: 0 };
    for (const { position, room } of swim(schools, 0.5, eye, true)) {
      if (room === 0) continue;
      seen++;
      if (position.y > -CLEARANCE || position.y < terrain.heightAt(position.x, position.z) + CLEARANCE)
        strays++;
    }
  }
  expect(seen).toBeGreaterThan(10_000);
  expect(strays).toBe(0);
  expect(schools.fish.made).toBe(made);
});

test('schools follow the player, and all go back to the pool when the player is inland', () => {
  const schools = new Schools(terrain, createRandom(2));
  expect(new Set(swim(schools, 5).map((fish) => fish.school.kind)).size).toBeGreaterThanOrEqual(4);
  const far = { x: 158, y: -40, z: 60 };
  const ranges = swim(schools, 5, far).map((fish) => fish.school.position.distanceTo(far));
  expect(ranges.length).toBeGreaterThan(50);
  expect(Math.max(...ranges)).toBeLessThan(SCHOOL_RANGE.leave + 3);
  swim(schools, 3, { ...LANDMARKS.hill, y: 35 });
  expect([schools.fish.active, schools.schools.active]).toEqual([0, 0]);
});

test('a swimmer who has crossed the reef has most fish ahead', () => {
  const schools = new Schools(terrain, createRandom(6));
  for (let x = 20; x < REEF.x; x++) swim(schools, 0.25, { ...REEF, x });
  const ahead = swim(schools, 2).filter((fish) => fish.position.x > REEF.x);
  expect(ahead.length).toBeGreaterThan(0.6 * schools.fish.active);
});

test('the shining kinds are out only in the dark', () => {
  const schools = new Schools(terrain, createRandom(3));
  const shining = (dark: boolean): boolean =>
    swim(schools, 3, REEF, dark).some((fish) => fish.school.kind.dark);
  expect([shining(false), shining(true), shining(false)]).toEqual([false, true, false]);
});

test('nothing moves during a pause', () => {
  const schools = new Schools(terrain, createRandom(4));
  const places = (): number[][] => swim(schools, 0).map((fish) => fish.position.toArray());
  swim(schools, 2);
  const before = places();
  schools.update(0, REEF, Math.PI / 2, false);
  expect(places()).toEqual(before);
});

test('fish leave water that is filled in', () => {
  let bed = -8;
  const schools = new Schools({ heightAt: () => bed }, createRandom(5));
  expect(swim(schools, 2)).not.toEqual([]);
  bed = 2;
  expect(swim(schools, 0.1).filter((fish) => fish.room > 0)).toEqual([]);
  expect(swim(schools, 2)).toEqual([]);
});
