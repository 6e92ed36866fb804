import { palette, sketchMesh } from '@tickwork/demo-kit';
import { Group, MathUtils, MeshBasicMaterial, type Scene } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { createGlow, night, sketched } from './look';

/** Draws the decoy, a scarecrow with a lit pumpkin for a head, and returns the function that moves it. */
export function showDecoy(sim: Sim, scene: Scene): (dt: number) => void {
  const y = settings.headHeight;
  const material = sketched();
  material.emissive.set('#3a1c08');
  const body = sketchMesh(material, (sketch) => {
    sketch.box(palette.wood, [0.09, y, 0.09], [0, y / 2, 0]);
    sketch.box(palette.purple, [1.1, 0.17, 0.17], [0, 1.25, 0]);
    sketch.taper(palette.purple, [0.62, 0.75, 0.4], [0, 1, 0]);
    for (const side of [-1, 1]) sketch.cone(palette.yellow, 0.22, [side * 0.6, 1.25, 0], [0, 0, side * 1.57]);
    for (let i = 0; i < 7; i++)
      sketch.ball(
        palette.orange,
        [0.36, 0.52, 0.36],
        [Math.sin(i * 0.9) * 0.16, y, Math.cos(i * 0.9) * 0.16],
      );
    sketch.taper(palette.pine, [0.1, 0.2, 0.1], [0, y + 0.3, 0]);
  });
  const face = sketchMesh(new MeshBasicMaterial({ color: '#fff3a8' }), (sketch) => {
    for (const side of [-1, 1]) sketch.wedge('white', [0.15, 0.13, 0.1], [side * 0.12, y + 0.09, 0.29]);
    sketch.box('white', [0.3, 0.07, 0.1], [0, y - 0.08, 0.29]);
  });
  const scarecrow = new Group().add(body, face, createGlow(night.flame, 2.4).translateY(y));
  scene.add(scarecrow);
  let wobble = 0;
  sim.events.on('blow', ({ target }) => {
    if (target === 'decoy') wobble = 1;
  });
  return (dt) => {
    const { decoy } = sim.state;
    if (decoy && !scarecrow.visible) scarecrow.position.copy(decoy);
    scarecrow.visible = !!decoy;
    if (!decoy) return;
    scarecrow.position.lerp(decoy, 1 - Math.exp(-40 * dt));
    wobble = decoy.y > 0 ? 0.6 : MathUtils.damp(wobble, 0.05, 4, dt);
    scarecrow.rotation.z = Math.sin(decoy.stepsLeft * 0.25) * wobble * 0.4;
  };
}
