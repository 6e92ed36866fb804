import { type Box3, MathUtils, Sphere, Spherical, Vector3, type Vector3Like } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { GroundPoint } from '../sim';
import type { Stage } from './stage';

/** A camera that the player turns, moves and zooms by dragging, and that a game can steer from keys or sticks. */
export interface Orbit {
  /** Shows all of `bounds` from `direction`, and keeps the camera's target near them. */
  frame(bounds: Box3, direction: Vector3Like): void;
  /** Moves the target over the ground and turns about it, at rates from -1 to 1. A `zoom` above 0 goes closer. */
  steer(seconds: number, move: GroundPoint, turn: GroundPoint, zoom: number): void;
}

const UP = new Vector3(0, 1, 0);
const STEEPEST = 0.05;
const FLATTEST = 1.45;

/** Gives the stage's camera to the player. */
export function createOrbit(stage: Stage): Orbit {
  const { camera, fog, renderer } = stage;
  const controls = new OrbitControls(camera, renderer.domElement);
  const sphere = new Sphere();
  Object.assign(controls, { minPolarAngle: STEEPEST, maxPolarAngle: FLATTEST, screenSpacePanning: false });
  controls.addEventListener('change', () => {
    const distance = controls.getDistance();
    Object.assign(camera, {
      near: distance / 20,
      far: distance + sphere.radius * 20,
    }).updateProjectionMatrix();
    camera.updateMatrixWorld();
    Object.assign(fog, { near: distance + sphere.radius * 0.4, far: distance + sphere.radius * 5 });
    stage.releaseCamera();
  });

  return {
    frame(bounds, direction) {
      const { center, radius } = bounds.getBoundingSphere(sphere);
      Object.assign(controls, {
        minDistance: Math.min(6, radius),
        maxDistance: radius * 12,
        maxTargetRadius: radius,
      });
      controls.cursor.copy(controls.target.copy(center));
      stage.frame(bounds, direction);
    },
    steer(seconds, move, turn, zoom) {
      if (!(move.x || move.z || turn.x || turn.z || zoom)) return;
      const view = new Spherical().setFromVector3(camera.position.clone().sub(controls.target));
      const shift = new Vector3(move.x, 0, move.z).applyAxisAngle(UP, view.theta);
      controls.target.addScaledVector(shift, view.radius * 0.25 * seconds);
      view.theta -= turn.x * 1.5 * seconds;
      view.phi = MathUtils.clamp(view.phi - turn.z * seconds, STEEPEST, FLATTEST);
      view.radius *= 3 ** (-zoom * seconds);
      camera.position.setFromSpherical(view).add(controls.target);
      controls.update();
    },
  };
}
