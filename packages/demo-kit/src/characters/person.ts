import { Group, type Material, type Object3D } from 'three';
import { palette } from '../stage/palette';
import { type Sketch, sketchMesh, type Triple } from '../stage/sketch';
import { type Animator, createAnimator } from './animator';
import { type PersonClip, personClips } from './person-clips';

/** What sets one person apart from another. */
export interface PersonLook {
  skin: string;
  hair: string;
  shirt: string;
  trousers: string;
  /** Scales the whole person, who is 1.75 m tall at the default of 1. */
  size?: number;
  /** Scales the width of the torso. Default 1. */
  girth?: number;
  /** Draws a hat, a beard or more hair, about the centre of a head 0.62 m wide. */
  head?(sketch: Sketch): void;
  /** Draws an apron or a skirt, with the origin at the hips and the shoulders 0.55 m above. */
  torso?(sketch: Sketch): void;
}

/** A jointed figure that stands on the origin and looks along +Z. */
export interface Person extends Animator<PersonClip> {
  readonly root: Group;
  /** The right hand, to which to add what is held. */
  readonly hand: Object3D;
}

/** Builds a person from six meshes. `material` should use vertex colours. */
export function createPerson(look: PersonLook, material: Material): Person {
  const { skin, hair, shirt, trousers, size = 1, girth = 1 } = look;
  const joint = (name: string, at: Triple, draw: (sketch: Sketch) => void): Object3D => {
    const mesh = Object.assign(sketchMesh(material, draw), { name });
    mesh.position.set(...at);
    return mesh;
  };
  const leg = (sketch: Sketch): void => {
    sketch.box(trousers, [0.2, 0.5, 0.22], [0, -0.22, 0]);
    sketch.box('#4d382e', [0.22, 0.15, 0.32], [0, -0.505, 0.04]);
  };
  const arm = (sketch: Sketch): void => {
    sketch.box(shirt, [0.16, 0.38, 0.18], [0, -0.13, 0]);
    sketch.lump(skin, 0.18, [0, -0.4, 0]);
  };
  const head = joint('head', [0, 0.58, 0], (sketch) =>
    sketch.within([0, 0.27, 0], () => {
      sketch.ball(skin, [0.62, 0.58, 0.58]);
      sketch.ball(hair, [0.68, 0.56, 0.6], [0, 0.08, -0.08]);
      sketch.lump(skin, 0.09, [0, -0.05, 0.29]);
      for (const side of [-1, 1]) {
        sketch.box(palette.ink, [0.06, 0.1, 0.04], [side * 0.115, 0.02, 0.265]);
        sketch.lump('#ee9484', [0.1, 0.07, 0.05], [side * 0.18, -0.08, 0.215]);
      }
      look.head?.(sketch);
    }),
  );
  const torso = joint('torso', [0, 0.58, 0], (sketch) =>
    sketch.within(
      [0, 0, 0],
      () => {
        sketch.drum(shirt, [0.54, 0.48, 0.4], [0, 0.33, 0]);
        sketch.drum(trousers, [0.55, 0.18, 0.41], [0, 0.03, 0]);
        look.torso?.(sketch);
      },
      [0, 0, 0],
      [girth, 1, girth],
    ),
  );
  const shoulder = 0.26 * girth + 0.08;
  const hand = new Group();
  hand.position.y = -0.4;
  torso.add(
    head,
    joint('leftArm', [shoulder, 0.5, 0], arm),
    joint('rightArm', [-shoulder, 0.5, 0], arm).add(hand),
  );
  const body = Object.assign(new Group(), { name: 'body' });
  body.add(torso, joint('leftLeg', [0.13, 0.58, 0], leg), joint('rightLeg', [-0.13, 0.58, 0], leg));
  const root = new Group().add(body);
  root.scale.setScalar(size);
  return { root, hand, ...createAnimator(root, personClips) };
}
