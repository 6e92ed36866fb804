import { type Animator, box, createAnimator, createClip, palette, part } from '@tickwork/demo-kit';
import { ConeGeometry, CylinderGeometry, Group, IcosahedronGeometry, type Object3D } from 'three';

const swing = (reach: number): number[] => [reach, 0, -reach, 0, reach];
const clips = {
  run: createClip('run', 0.45, {
    'body.position[y]': [0.1, 0, 0.1, 0, 0.1],
    'leftLeg.rotation[x]': swing(0.9),
    'rightLeg.rotation[x]': swing(-0.9),
    'leftArm.rotation[x]': swing(-1),
    'rightArm.rotation[x]': swing(1),
  }),
  cheer: createClip('cheer', 0.6, {
    'body.position[y]': [0, 0.35, 0.5, 0.35, 0],
    'leftArm.rotation[z]': [2, 2.7, 2],
    'rightArm.rotation[z]': [-2, -2.7, -2],
  }),
  puzzle: createClip('puzzle', 1.6, { 'body.rotation[y]': swing(0.7) }),
};

function limb(name: string, x: number, y: number, color: string): Object3D {
  const joint = Object.assign(new Group().add(box([0.16, 0.5, 0.18], color, [0, -0.25, 0])), { name });
  joint.position.set(x, y, 0);
  return joint;
}

/** The tall gnome in gold who walks the path. */
export function createScout(): { object: Object3D; animator: Animator<keyof typeof clips> } {
  const body = Object.assign(new Group(), { name: 'body' }).add(
    part(new CylinderGeometry(0.22, 0.38, 0.7, 7), palette.gold, [0, 0.8, 0]),
    part(new IcosahedronGeometry(0.28, 1), palette.sand, [0, 1.35, 0]),
    part(new ConeGeometry(0.2, 0.45, 5).rotateX(Math.PI), palette.white, [0, 1.05, 0.22]),
    part(new ConeGeometry(0.34, 0.7, 7), palette.gold, [0, 1.82, -0.03]),
    box([0.4, 0.45, 0.25], palette.wood, [0, 0.9, -0.35]),
    limb('leftLeg', 0.15, 0.5, palette.ink),
    limb('rightLeg', -0.15, 0.5, palette.ink),
    limb('leftArm', 0.36, 1.1, palette.gold),
    limb('rightArm', -0.36, 1.1, palette.gold),
  );
  const object = new Group().add(body);
  return { object, animator: createAnimator(object, clips) };
}
