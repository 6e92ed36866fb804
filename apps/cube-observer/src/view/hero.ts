import { type Animator, box, createAnimator, createClip, type Part, palette, part } from '@tickwork/demo-kit';
import { Group, type Object3D } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';

const clips = {
  idle: createClip('idle', 3, {
    'body.scale[y]': [1, 1.05, 1, 1.05, 1],
    'body.rotation[y]': [0, 0.15, 0, -0.15, 0],
  }),
  walk: createClip('walk', 0.36, {
    'body.position[y]': [0.2, 0.32, 0.2, 0.32, 0.2],
    'body.rotation[z]': [0, 0.1, 0, -0.1, 0],
    'body.rotation[x]': [0.12, 0.12],
    'leftFoot.position[z]': [0.28, 0, -0.28, 0, 0.28],
    'rightFoot.position[z]': [-0.28, 0, 0.28, 0, -0.28],
  }),
  cheer: createClip('cheer', 0.55, {
    'hop.position[y]': [0, 0.5, 0.7, 0.5, 0],
    'body.scale[y]': [0.8, 1.12, 1, 1.05, 0.8],
  }),
};

/** The player's cube. */
export interface Hero {
  object: Object3D;
  /** The part that takes the colour of the state. */
  skin: Part;
  animator: Animator<keyof typeof clips>;
}

function joint(name: string, [x, y]: [number, number], ...children: Object3D[]): Group {
  const group = Object.assign(new Group().add(...children), { name });
  group.position.set(x, y, 0);
  return group;
}

/** A cube with eyes, feet and a sprout, which tell it from the cubes that it is after. */
export function createHero(): Hero {
  const skin = part(new RoundedBoxGeometry(0.92, 0.86, 0.92, 1, 0.1), palette.yellow, [0, 0.43, 0]);
  const eyes = [-0.2, 0.2].flatMap((x) => [
    box([0.26, 0.32, 0.04], palette.white, [x, 0.52, 0.46]),
    box([0.13, 0.2, 0.04], palette.ink, [x, 0.52, 0.48]),
  ]);
  const sprout = [
    box([0.06, 0.24, 0.06], palette.pine, [0, 0.96, 0]),
    box([0.3, 0.06, 0.18], palette.leaf, [0.13, 1.1, 0]),
  ];
  const foot = (name: string, x: number): Group =>
    joint(name, [x, 0], box([0.28, 0.18, 0.42], palette.ink, [0, 0.09, 0.1]));
  const object = new Group().add(
    joint(
      'hop',
      [0, 0],
      joint('body', [0, 0.2], skin, ...eyes, ...sprout),
      foot('leftFoot', 0.24),
      foot('rightFoot', -0.24),
    ),
  );
  return { object, skin, animator: createAnimator(object, clips) };
}
