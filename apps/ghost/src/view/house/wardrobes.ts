import { palette, sketchMesh } from '@tickwork/demo-kit';
import { Group, type Material, MathUtils, MeshBasicMaterial, type Object3D } from 'three';
import { HIDING_PLACES } from '../../sim/house';
import type { Snapshot } from '../../sim/protocol';
import { colors } from './colors';
import { sizeOf } from './furniture';
import type { LightMap } from './light-map';

/** The paint that marks a hiding place, in the house and on the map. */
export const HIDING_COLOR = '#6c9cc0';

/** Builds the hiding places. Their doors fly open as someone gets in or out, and eyes peer from one that is taken. */
export function showWardrobes(parent: Object3D, lights: LightMap): (snapshot: Snapshot, dt: number) => void {
  const material: Material = lights.material;
  const wardrobes = HIDING_PLACES.map((place) => {
    const [w, h, d] = sizeOf(place);
    const body = sketchMesh(material, (sketch) => {
      sketch.box(colors.wood, [w, h - 0.1, d - 0.08], [0, h / 2 - 0.05, -0.04]);
      sketch.box(colors.soot, [w - 0.16, h - 0.4, 0.02], [0, h / 2, d / 2 - 0.07]);
      sketch.box(colors.paleWood, [w + 0.16, 0.12, d + 0.1], [0, h - 0.1, 0]);
      sketch.box(HIDING_COLOR, [w - 0.15, 0.04, d - 0.2], [0, h - 0.03, 0]);
      for (const side of [-1, 1]) {
        sketch.box(HIDING_COLOR, [0.04, h - 0.7, d - 0.35], [(side * w) / 2, h / 2, -0.04]);
        sketch.ball(colors.brass, 0.17, [(side * w) / 2, h + 0.04, d / 2 - 0.04]);
      }
      sketch.wedge(colors.paleWood, [w, 0.3, 0.08], [0, h + 0.11, d / 2 - 0.02]);
      sketch.drum(HIDING_COLOR, [w - 0.2, 0.03, 0.7], [0, 0.025, d / 2 + 0.45]);
    });
    const leaves = [-1, 1].map((side) => {
      const leaf = sketchMesh(material, (sketch) => {
        sketch.box(HIDING_COLOR, [w / 2 - 0.05, h - 0.3, 0.06], [(-side * w) / 4, h / 2 - 0.03, 0]);
        for (let slat = 0; slat < 5; slat++)
          sketch.box('#28466b', [w / 2 - 0.26, 0.06, 0.08], [(-side * w) / 4, 1.2 + slat * 0.15, 0]);
        sketch.lump(colors.brass, 0.1, [-side * (w / 2 - 0.1), 1, 0.05]);
      });
      leaf.position.set(side * (w / 2 - 0.02), 0, d / 2 - 0.03);
      return Object.assign(leaf, { castShadow: false });
    });
    const eyes = sketchMesh(new MeshBasicMaterial({ vertexColors: true }), (sketch) => {
      for (const side of [-1, 1]) {
        sketch.ball(palette.white, [0.16, 0.13, 0.12], [side * 0.11, 1.5, d / 2 + 0.03]);
        sketch.lump(palette.ink, 0.07, [side * 0.1, 1.51, d / 2 + 0.08]);
      }
    });
    const root = new Group().add(body, eyes, ...leaves);
    root.position.set(place.x, 0, place.z);
    root.rotation.y = place.heading;
    parent.add(root);
    const glow = lights.add({ ...place.front, color: '#9cc4ff', radius: 2.4, strength: 0 });
    return { id: place.id, root, leaves, eyes, glow, taken: false, ajar: 0 };
  });
  return ({ players, tick }, dt) => {
    for (const wardrobe of wardrobes) {
      const inside = players.find(({ hidingIn }) => hidingIn === wardrobe.id);
      wardrobe.ajar = wardrobe.taken === !!inside ? MathUtils.damp(wardrobe.ajar, 0, 6, dt) : 1.9;
      wardrobe.taken = !!inside;
      wardrobe.eyes.visible = !!inside && tick % 170 > 8;
      wardrobe.glow.strength = inside ? 0.8 : 0.4;
      wardrobe.leaves[0].rotation.y = -wardrobe.ajar;
      wardrobe.leaves[1].rotation.y = wardrobe.ajar;
      wardrobe.root.rotation.z = inside?.hunted ? Math.sin(tick * 0.9) * 0.012 : 0;
    }
  };
}
