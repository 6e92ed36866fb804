import { type Camera, Group, MathUtils, type Scene, Vector3 } from 'three';

const HEIGHT = 22;
/** Radians by which a level view tips down. */
const TILT = 0.5;
/** Steps from the eyes to the top. */
const STEPS = 20;

/** Lifts the view above the player, since a brush is hard to judge from the ground. It carries the camera, whose own pose stays. */
export class Crane {
  readonly #camera: Camera;
  readonly #arm = new Group();
  readonly #scratch = new Vector3();
  #steps = 0;

  constructor(scene: Scene, camera: Camera) {
    this.#camera = camera;
    scene.add(this.#arm.add(camera));
  }

  /** Rises or sinks for one step. */
  step(up: boolean): void {
    this.#steps = MathUtils.clamp(this.#steps + (up ? 1 : -1), 0, STEPS);
  }

  /** Follows the camera, once that is in place. A diver's view stays under water. */
  draw(): void {
    const { position, quaternion, rotation } = this.#camera;
    if (position.y < 0) this.#steps = 0;
    const lift = MathUtils.smoothstep(this.#steps, 0, STEPS);
    const arm = this.#arm;
    const right = this.#scratch.set(1, 0, 0).applyQuaternion(quaternion);
    // The tilt fades toward straight down, so the view never turns over.
    arm.quaternion.setFromAxisAngle(right, -TILT * lift * Math.cos(rotation.x));
    arm.position.copy(position).sub(this.#scratch.copy(position).applyQuaternion(arm.quaternion));
    arm.position.y += HEIGHT * lift;
    arm.updateMatrixWorld();
  }
}
