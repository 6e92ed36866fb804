import { palette, type Sketch, sketchMesh, type Triple } from '@tickwork/demo-kit';
import { Group, type Material, type Object3D } from 'three';
import { night } from './look';

const { bone, oldBone, hollow } = night;
const SIDES = [-1, 1];

/** A long bone that hangs from its joint, with knuckles at the far end. */
function longBone(sketch: Sketch, length: number, width: number): void {
  sketch.lump(oldBone, width * 1.9);
  sketch.drum(bone, [width, length, width], [0, -length / 2, 0]);
  for (const side of SIDES) sketch.lump(bone, width * 1.3, [side * width * 0.45, 0.04 - length, 0]);
}

function pelvis(sketch: Sketch): void {
  sketch.lump(oldBone, [0.16, 0.2, 0.14], [0, 0.02, -0.04]);
  for (const side of SIDES) {
    sketch.ball(bone, [0.24, 0.2, 0.13], [side * 0.13, 0.07, 0], [0, side * -0.5, side * 0.6]);
    sketch.box(bone, [0.16, 0.05, 0.06], [side * 0.06, -0.07, 0.05], [0, 0, side * 0.6]);
  }
}

function ribCage(sketch: Sketch): void {
  for (let i = 0; i < 9; i++)
    sketch.drum(i % 2 ? bone : oldBone, [0.09, 0.055, 0.09], [0, 0.03 + i * 0.07, -0.08]);
  for (const [i, width] of [0.17, 0.225, 0.24, 0.2].entries()) {
    // Each rib is an arc of short pieces from the spine. The lower ones stop short of the breastbone.
    const point = (angle: number): Triple => [
      Math.sin(angle) * width,
      0.2 + i * 0.1 + Math.cos(angle) * 0.025,
      0.04 - Math.cos(angle) * width * 0.66,
    ];
    for (const side of SIDES) {
      for (let piece = 0; piece < (i < 2 ? 5 : 6); piece++) {
        const angle = (side * (piece + 0.5) * Math.PI) / 6;
        const turn = -Math.atan2(Math.sin(angle) * 0.66, Math.cos(angle));
        sketch.box(bone, [width * 0.56, 0.042, 0.035], point(angle), [0, turn, 0]);
      }
    }
  }
  sketch.box(bone, [0.06, 0.22, 0.035], [0, 0.43, 0.19], [-0.15, 0, 0]);
  for (const side of SIDES) {
    sketch.box(bone, [0.3, 0.045, 0.05], [side * 0.15, 0.56, 0.05], [0, side * 0.3, 0]);
    sketch.lump(oldBone, [0.15, 0.18, 0.04], [side * 0.15, 0.48, -0.12]);
  }
}

function skull(sketch: Sketch): void {
  sketch.ball(bone, [0.46, 0.41, 0.46], [0, 0.23, 0]);
  sketch.box(bone, [0.23, 0.12, 0.2], [0, 0.08, 0.115]);
  sketch.spike(hollow, [0.08, 0.08, 0.06], [0, 0.125, 0.215]);
  for (const side of SIDES) {
    sketch.ball(hollow, [0.155, 0.155, 0.1], [side * 0.095, 0.22, 0.18], [0, side * 0.4, 0]);
    sketch.box(bone, [0.17, 0.04, 0.07], [side * 0.095, 0.295, 0.185], [0, side * 0.35, side * 0.3]);
    sketch.lump(bone, 0.11, [side * 0.14, 0.12, 0.13]);
  }
  sketch.box(hollow, [0.2, 0.06, 0.17], [0, 0.005, 0.11]);
  for (let i = -2; i <= 2; i++) sketch.box(palette.white, [0.034, 0.045, 0.03], [i * 0.045, 0.005, 0.2]);
}

function jaw(sketch: Sketch): void {
  sketch.box(bone, [0.22, 0.05, 0.08], [0, -0.115, 0.19]);
  for (const side of SIDES) sketch.box(bone, [0.04, 0.06, 0.22], [side * 0.11, -0.07, 0.08], [0.4, 0, 0]);
  for (let i = -1.5; i <= 1.5; i++) sketch.box(palette.white, [0.034, 0.04, 0.03], [i * 0.047, -0.075, 0.21]);
}

function forearm(sketch: Sketch): void {
  sketch.lump(oldBone, 0.1);
  for (const side of SIDES) sketch.drum(bone, [0.036, 0.3, 0.036], [side * 0.024, -0.15, 0]);
  sketch.lump(bone, [0.11, 0.1, 0.07], [0, -0.33, 0]);
  for (let i = -1; i <= 1; i++)
    sketch.box(bone, [0.022, 0.12, 0.025], [i * 0.036, -0.41, 0.02], [-0.4, 0, i * 0.2]);
}

function shin(sketch: Sketch): void {
  longBone(sketch, 0.42, 0.062);
  sketch.box(oldBone, [0.11, 0.06, 0.14], [0, -0.44, 0.02]);
  for (let i = -1; i <= 1; i++)
    sketch.box(bone, [0.03, 0.035, 0.15], [i * 0.044, -0.45, 0.15], [0, i * 0.15, 0]);
}

function sword(sketch: Sketch): void {
  sketch.box(palette.wood, [0.045, 0.045, 0.24]);
  sketch.lump(palette.gold, 0.08, [0, 0, -0.13]);
  sketch.box(palette.gold, [0.06, 0.3, 0.045], [0, 0, 0.12]);
  sketch.box('#8496bd', [0.06, 0.11, 0.72], [0, 0, 0.5]);
  sketch.cone('#8496bd', [0.06, 0.2, 0.12], [0, 0, 0.96], [Math.PI / 2, 0, 0]);
  sketch.box('#a4653c', [0.066, 0.06, 0.14], [0, 0.028, 0.36]);
}

/** Marks a runner. */
function helmet(sketch: Sketch): void {
  sketch.ball('#b23c3c', [0.49, 0.3, 0.49], [0, 0.355, -0.03]);
  for (const side of SIDES)
    sketch.cone(oldBone, [0.11, 0.32, 0.11], [side * 0.29, 0.48, 0], [0, 0, side * -0.7]);
}

/** Builds a skeleton that stands on the origin and looks along +Z. Clips find its joints by name, all at rest at zero. */
export function createSkeletonRig(material: Material, eyeMaterial: Material): Group {
  const joint = (
    name: string,
    at: Triple,
    draw?: (sketch: Sketch) => void,
    ...children: Object3D[]
  ): Object3D => {
    const moving = Object.assign(draw ? sketchMesh(material, draw) : new Group(), { name });
    if (children.length > 0) moving.add(...children);
    const socket = new Group().add(moving);
    socket.position.set(...at);
    return socket;
  };
  const eyes = sketchMesh(eyeMaterial, (sketch) => {
    for (const side of SIDES) sketch.lump('white', 0.06, [side * 0.098, 0.215, 0.222]);
  });
  const arm = (side: string, x: number, ...held: Object3D[]): Object3D =>
    joint(
      `${side}Arm`,
      [x, 0.54, 0],
      (sketch) => longBone(sketch, 0.34, 0.06),
      joint(`${side}Elbow`, [0, -0.34, 0], forearm, ...held),
    );
  const leg = (side: string, x: number): Object3D =>
    joint(
      `${side}Leg`,
      [x, -0.04, 0],
      (sketch) => longBone(sketch, 0.42, 0.072),
      joint(`${side}Knee`, [0, -0.42, 0], shin),
    );
  const head = joint(
    'skull',
    [0, 0.05, 0],
    skull,
    eyes,
    joint('jaw', [0, 0.04, 0], jaw),
    joint('helmet', [0, 0, 0], helmet),
  );
  const spine = joint(
    'spine',
    [0, 0.08, 0],
    ribCage,
    joint('neck', [0, 0.63, -0.02], undefined, head),
    arm('left', 0.31),
    arm('right', -0.31, joint('sword', [0, -0.36, 0], sword)),
  );
  return new Group().add(joint('hips', [0, 0.93, 0], pelvis, spine, leg('left', 0.13), leg('right', -0.13)));
}
