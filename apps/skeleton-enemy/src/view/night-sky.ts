import { sketchMesh } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Group, MeshBasicMaterial } from 'three';
import { createGlow } from './look';

/** The moon and the stars over the crypt. */
export function createNightSky(): Group {
  const random = createRandom(3);
  const moon = [19, 45, -110] as const;
  const lights = sketchMesh(new MeshBasicMaterial({ vertexColors: true, fog: false }), (sketch) => {
    sketch.within(moon, () => {
      sketch.ball('#f1f3ff', 11);
      for (const [x, y, size] of [
        [-1, 1, 2.6],
        [3, -0.5, 1.8],
        [0.6, -3, 1.4],
      ])
        sketch.ball('#cfd6f2', [size, size, 0.5], [x, y, 5.6]);
    });
    for (let i = 0; i < 320; i++)
      sketch.lump('#c8d3ff', 0.15 + random() * 0.3, [random() * 340 - 190, 10 + random() * 90, -130]);
  });
  const halo = createGlow('#4d63b8', 80);
  halo.material.fog = false;
  halo.position.set(moon[0], moon[1], moon[2] - 8);
  return new Group().add(lights, halo);
}
