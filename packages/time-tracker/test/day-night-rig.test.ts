import { createClock } from '@tickwork/time-tracker';
import { createDayNightRig } from '@tickwork/time-tracker/three';
import { Fog, Raycaster, Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';

function setUp(options = {}) {
  const scene = Object.assign(new Scene(), { fog: new Fog(0x123456, 1, 100) });
  const clock = createClock({ start: '06:00' });
  return { scene, clock, rig: createDayNightRig({ scene, clock, ...options }) };
}

test('rises in +X, leans to +Z at noon, and lights the focus', () => {
  const { clock, rig, scene } = setUp({ tilt: Math.PI / 6, looks: { day: { horizon: 0xabcdef } } });
  expect(rig.sunDirection.x).toBeCloseTo(1);
  clock.skipTo('12:00');
  rig.focus.set(100, 0, 0);
  rig.update();
  expect(rig.light.position.distanceTo(new Vector3(100, 30 * Math.sqrt(3), 30))).toBeCloseTo(0);
  expect([scene.fog.color.getHex(), scene.background.getHex(), rig.darkness]).toEqual([
    0xabcdef, 0xabcdef, 0,
  ]);
});

test('never lights from below, and never jumps', () => {
  const { rig } = setUp();
  const shine = () => rig.light.position.clone().setLength(rig.light.intensity);
  for (let minutes = 360.5; minutes < 1800; minutes += 0.5) {
    const [light, red] = [shine(), rig.horizonColor.r];
    rig.update(minutes);
    expect(rig.light.position.y).toBeGreaterThanOrEqual(0);
    expect(shine().distanceTo(light)).toBeLessThan(0.1);
    expect(Math.abs(rig.horizonColor.r - red)).toBeLessThan(0.02);
  }
});

test('is not hit by rays, and leaves the scene as it found it', () => {
  const { rig, scene } = setUp();
  expect(new Raycaster(new Vector3(), new Vector3(0, 1, 0)).intersectObject(scene)).toEqual([]);
  rig.dispose();
  rig.update();
  expect([scene.children, scene.background, scene.fog.color.getHex()]).toEqual([[], null, 0x123456]);
});

test('names the cause of bad options', () => {
  expect(() => setUp({ scene: {} })).toThrow('three.js Scene');
  expect(() => setUp({ looks: { dusk: {} } })).toThrow('no field "dusk"');
  expect(() => setUp({ shadowRadius: 0 })).toThrow('above zero');
});
