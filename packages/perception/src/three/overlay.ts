import {
  BufferGeometry,
  Color,
  type ColorRepresentation,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
} from 'three';
import type { Eye, Senses } from '../api';
import { checkNumber, refuse } from '../checks';
import { checkEye } from '../sight';
import { fan, outline, ring } from './cone';

/** In metres: how far an endless range is drawn. */
const FARTHEST = 1000;
/** In radians: the change of pitch for which the vertical limits are drawn again. */
const PITCH_STEP = 0.01;

/** Options of {@link createSensesOverlay}. */
export interface SensesOverlayOptions {
  /** The colour at an awareness of 0. Default yellow. */
  color?: ColorRepresentation | undefined;
  /** The colour at an awareness of 1. Default red. */
  awareColor?: ColorRepresentation | undefined;
  /** Of the cone's fill. Default 0.15. */
  opacity?: number | undefined;
}

/** A drawing of one observer's cone and ranges. Rays, occluders and navmesh bakes pass over it. */
export interface SensesOverlay {
  /** In world coordinates: add it to the scene itself. */
  readonly object: Object3D;
  /** Moves it to the eye, and follows any change to the ranges. `awareness`, from 0 to 1, sets its colour. */
  update(eye: Eye, awareness?: number): void;
  /** Removes it from its parent, and frees its geometries and materials. */
  dispose(): void;
}

function replaceGeometry(part: Mesh | LineSegments, positions: number[]): void {
  part.geometry.dispose();
  part.geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
}

/**
 * Creates a drawing of a cone, its dashed range for losing, and the alert range. It ignores walls.
 *
 * @param senses - An observer, or any object with its `sight` and `alertRange`, such as a snapshot from a server.
 */
export function createSensesOverlay(
  senses: Pick<Senses, 'sight' | 'alertRange'>,
  { color = 0xffd84d, awareColor = 0xff4d4d, opacity = 0.15 }: SensesOverlayOptions = {},
): SensesOverlay {
  if (typeof senses !== 'object' || senses === null) refuse('The senses', 'an object', senses);
  checkNumber('opacity', opacity, 1);
  const [calm, aware] = [new Color(color), new Color(awareColor)];
  const shared = { transparent: true, depthWrite: false, fog: false };
  const fill = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({ ...shared, opacity, side: DoubleSide, forceSinglePass: true }),
  );
  const lines = new LineSegments(new BufferGeometry(), new LineBasicMaterial(shared));
  const object = new Group().add(fill, lines);
  object.name = 'senses';
  for (const part of [fill, lines]) {
    part.userData.tickworkOverlay = true;
    part.raycast = () => {};
  }

  // What was last drawn. Numbers are compared, since a snapshot may bring a new but equal `sight` every frame.
  const drawn = new Float64Array(6).fill(Number.NaN);
  const wanted = new Float64Array(6);
  function hasChanged({ forward: { x, y, z } }: Eye): boolean {
    const { sight, alertRange } = senses;
    wanted.fill(-1);
    if (alertRange) wanted[0] = alertRange;
    if (sight) {
      wanted[1] = sight.range;
      wanted[2] = sight.loseRange;
      wanted[3] = sight.fieldOfView;
      wanted[4] = sight.verticalFieldOfView;
      if (sight.verticalFieldOfView < 2 * Math.PI)
        wanted[5] = Math.round(Math.atan2(y, Math.sqrt(x * x + z * z)) / PITCH_STEP);
    }
    for (let i = 0; i < wanted.length; i++) if (wanted[i] !== drawn[i]) return true;
    return false;
  }

  function draw(pitch: number): void {
    const { sight, alertRange } = senses;
    drawn.set(wanted);
    const cone = sight && {
      ...sight,
      range: Math.min(sight.range, FARTHEST),
      loseRange: Math.min(sight.loseRange, FARTHEST),
    };
    replaceGeometry(fill, cone ? fan(cone) : []);
    replaceGeometry(lines, [
      ...(cone ? outline(cone, pitch) : []),
      ...(alertRange ? ring(Math.min(alertRange, FARTHEST)) : []),
    ]);
  }

  return {
    object,
    update(eye: Eye, awareness = 0): void {
      checkEye(eye);
      checkNumber('awareness', awareness, 1);
      const { x, y, z } = eye.forward;
      if (hasChanged(eye)) draw(Math.atan2(y, Math.hypot(x, z)));
      object.position.copy(eye.position);
      object.rotation.y = Math.atan2(x, z);
      lines.material.color.copy(fill.material.color.lerpColors(calm, aware, awareness));
    },
    dispose(): void {
      object.removeFromParent();
      for (const { geometry, material } of [fill, lines]) {
        geometry.dispose();
        material.dispose();
      }
    },
  };
}
