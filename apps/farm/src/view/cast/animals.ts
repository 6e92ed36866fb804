import { type Sketch, sketchMesh } from '@tickwork/demo-kit';
import { Group, type Material, MathUtils, type Object3D } from 'three';
import { type SceneId, scenes } from '../../sim/content/scenes';
import type { Cast } from '../../sim/sim-types';
import { colors, shade } from '../colors';
import type { Layer } from '../layer';
import type { Materials } from '../materials';
import { SIDES, spread } from '../scenery/site';
import { pose, STILL } from './pose';

const FEATHERS = [colors.white, '#c9793e', '#f0d9a0', '#6b6470'];
const HIDES = [
  [colors.white, '#34323c'],
  ['#b9773f', colors.cream],
  [colors.white, '#8a5636'],
];

function drawBird(sketch: Sketch, feathers: string, head: string): void {
  sketch.ball(feathers, [0.46, 0.42, 0.58], [0, 0.2, 0]);
  sketch.cone(feathers, [0.2, 0.34, 0.26], [0, 0.38, -0.28], [-0.7, 0, 0]);
  sketch.ball(head, [0.26, 0.32, 0.26], [0, 0.48, 0.2]);
  sketch.cone(colors.gold, [0.11, 0.16, 0.09], [0, 0.49, 0.38], [Math.PI / 2, 0, 0]);
  for (const side of SIDES) {
    sketch.lump(shade(feathers, 0.82), [0.1, 0.24, 0.38], [side * 0.22, 0.22, -0.03]);
    sketch.box(colors.ink, 0.04, [side * 0.105, 0.54, 0.27]);
  }
}

/** The farm's chickens, which waddle when they move and peck when they rest. */
export function createChickens(cast: Cast, { plain }: Materials): Layer {
  const root = new Group();
  const hatch = (feathers: string): Object3D =>
    sketchMesh(plain, (sketch) => {
      sketch.within([0, 0.16, 0], () => drawBird(sketch, feathers, feathers));
      sketch.lump(colors.red, [0.07, 0.16, 0.2], [0, 0.82, 0.2]);
      sketch.lump(colors.red, 0.08, [0, 0.56, 0.32]);
      for (const side of SIDES) sketch.box(colors.gold, [0.05, 0.22, 0.05], [side * 0.09, 0.1, 0]);
    });
  return {
    root,
    update({ time, alpha }) {
      for (const [i, agent] of cast.chickens.entries()) {
        if (!root.children[i]) root.add(hatch(FEATHERS[i % FEATHERS.length]));
        const hen = root.children[i];
        const isWalking = pose(hen, agent, alpha) > STILL;
        const peck = Math.max(Math.sin(time * 1.3 + i * 2), 0) * Math.abs(Math.sin(time * 7));
        hen.rotation.set(
          isWalking ? 0.1 : peck * 0.8,
          agent.heading,
          isWalking ? Math.sin(time * 14 + i) * 0.16 : 0,
          'YXZ',
        );
      }
    },
  };
}

function createCow(material: Material, [hide, spots]: string[]): { body: Object3D; head: Object3D } {
  const head = sketchMesh(material, (sketch) => {
    sketch.box(hide, [0.5, 0.5, 0.62], [0, 0.05, 0.28]);
    sketch.box('#f0aaa4', [0.46, 0.32, 0.22], [0, -0.06, 0.66]);
    for (const side of SIDES) {
      sketch.cone(colors.sand, [0.1, 0.24, 0.1], [side * 0.18, 0.4, 0.2]);
      sketch.lump(spots, [0.28, 0.15, 0.1], [side * 0.36, 0.18, 0.15]);
      sketch.box(colors.ink, 0.08, [side * 0.225, 0.16, 0.48]);
    }
  });
  head.position.set(0, 1.1, 0.72);
  const body = sketchMesh(material, (sketch) => {
    sketch.box(hide, [0.86, 0.78, 1.6], [0, 0.92, 0]);
    sketch.box(spots, [0.89, 0.5, 0.45], [0, 1.08, -0.35]);
    sketch.box(spots, [0.55, 0.38, 0.38], [0.17, 1.14, 0.35]);
    sketch.box(spots, [0.89, 0.28, 0.3], [0, 0.7, 0.25]);
    sketch.box(spots, [0.07, 0.65, 0.07], [0, 0.92, -0.87], [0.2, 0, 0]);
    sketch.ball('#f0aaa4', 0.34, [0, 0.5, -0.25]);
    for (const x of SIDES) {
      for (const z of SIDES) {
        sketch.box(hide, [0.2, 0.5, 0.2], [x * 0.29, 0.35, z * 0.6]);
        sketch.box(colors.iron, [0.22, 0.12, 0.22], [x * 0.29, 0.06, z * 0.6]);
      }
    }
  });
  return { body: body.add(head), head };
}

/** Cows that graze in a scene's paddocks. They are scenery: the sim does not know them. */
export function createCows(scene: SceneId, { plain }: Materials): Layer {
  const root = new Group();
  const heads = scenes[scene].props
    .filter(({ kind }) => kind === 'paddock')
    .flatMap(({ x, z, width }) =>
      spread(width - 2, HIDES.length).map((offset, i) => {
        const { body, head } = createCow(plain, HIDES[i]);
        body.position.set(x + offset, 0, z + (i % 2 ? -1.2 : 0.5));
        body.rotation.y = [1.1, -0.7, -1.3][i];
        root.add(body);
        return head;
      }),
    );
  return {
    root,
    update({ time }) {
      for (const [i, head] of heads.entries())
        head.rotation.set(
          MathUtils.smoothstep(Math.sin(time * 0.45 + i * 2.2), -0.3, 0.3) * 1.05 +
            Math.sin(time * 5 + i) * 0.03,
          Math.sin(time * 0.6 + i) * 0.2,
          0,
        );
    },
  };
}

/** Ducks that paddle around a scene's ponds. */
export function createDucks(scene: SceneId, { plain }: Materials): Layer {
  const root = new Group();
  const ducks = scenes[scene].props
    .filter(({ kind }) => kind === 'pond')
    .flatMap((pond) =>
      [
        [colors.white, colors.white],
        ['#a98c6c', colors.pine],
      ].map(([feathers, head]) => {
        const duck = sketchMesh(plain, (sketch) => drawBird(sketch, feathers, head));
        root.add(duck);
        return { duck, pond };
      }),
    );
  return {
    root,
    update({ time }) {
      for (const [i, { duck, pond }] of ducks.entries()) {
        const angle = time * 0.14 + i * 0.9;
        duck.position.set(
          pond.x + Math.sin(angle) * pond.width * 0.28,
          Math.sin(time * 2 + i) * 0.02 - 0.03,
          pond.z + Math.cos(angle) * pond.depth * 0.24,
        );
        duck.rotation.y = Math.atan2(Math.cos(angle) * pond.width, -Math.sin(angle) * pond.depth);
      }
    },
  };
}
