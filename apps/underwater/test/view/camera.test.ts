import { createFixedLoop } from '@tickwork/time-tracker';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FirstPersonCamera } from '../../src/view/camera';
import { waveHeight } from '../../src/view/sea/waves';

function setUp() {
  const player = { x: 0, y: 5, z: 0, vy: 0, heading: Math.PI / 2, pitch: 0 };
  const camera = new PerspectiveCamera();
  return { player, camera, eyes: new FirstPersonCamera(camera, player) };
}

test.each([24, 30, 60, 144])('a steady walk is drawn one step behind, with no judder, at %i fps', (fps) => {
  const { player, camera, eyes } = setUp();
  const loop = createFixedLoop({
    fixedUpdate: (dt) => {
      player.x += 6 * dt;
    },
    update: (dt, alpha) => eyes.place(player, dt, alpha, 0),
  });
  for (let frame = 1; frame <= fps; frame++) {
    loop.advance(1 / fps);
    expect(camera.position.x).toBeCloseTo(Math.max(6 * (frame / fps - 1 / 60), 0), 5);
  }
  expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(1);
});

test('the eye is always clear of the waves, on the side that it reports', () => {
  const { player, camera, eyes } = setUp();
  for (let step = 0; step < 400; step++) {
    player.y = 1.5 - step / 100;
    eyes.place(player, 1 / 60, 1, step);
    const above = camera.position.y - waveHeight(0, 0, step);
    expect(eyes.under ? -above : above).toBeGreaterThan(0.19);
  }
});
