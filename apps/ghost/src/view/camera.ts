import type { Stage } from '@tickwork/demo-kit';
import { Box3, MathUtils, Vector3 } from 'three';
import { BOUNDS } from '../sim/house';
import type { Frame } from './frame';

const PITCH = MathUtils.degToRad(52);
const FIELD_OF_VIEW = 35;
/** The metres of house that always show about a player, across the screen and up it. */
const ROOM_TO_SEE = { across: 5.6, up: 7.8 };

/** Looks north and down at the players, and draws back to keep them all in view. */
export class FollowCamera {
  readonly #stage: Stage;
  readonly #focus = new Vector3();
  #distance = 0;
  #shake = 0;
  #round = -1;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Jolts the camera by some metres. */
  shake(amount: number): void {
    this.#shake = Math.max(this.#shake, amount);
  }

  /** Makes the next frame jump to the players. */
  cut(): void {
    this.#round = -1;
  }

  /** Eases toward the players, or cuts to them in a new round. */
  draw({ now, watched, dt, time, calm }: Frame): void {
    const { camera, renderer, fog } = this.#stage;
    const { clientWidth, clientHeight } = renderer.domElement;
    if (watched.length === 0 || clientWidth === 0 || clientHeight === 0) return;
    const box = new Box3().setFromPoints(
      watched.map(({ position }) => new Vector3(position.x, 0, position.z)),
    );
    const [centre, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
    const [slope, aspect] = [Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)), clientWidth / clientHeight];
    const distance = Math.max(
      (size.z * 0.5 * Math.sin(PITCH) + ROOM_TO_SEE.up) / slope,
      (size.x * 0.5 + ROOM_TO_SEE.across) / (slope * aspect) + size.z * 0.5 * Math.cos(PITCH),
    );
    // Near an outer wall, look into the house and not at the lawn.
    const sideways = Math.max(BOUNDS.width / 2 - distance * slope * aspect * 0.62, 0);
    // On a short screen that would put a corner room under the HUD.
    if (clientHeight > 500) centre.x = MathUtils.clamp(centre.x, -sideways, sideways);
    centre.z = MathUtils.clamp(centre.z - 0.8, 4.2 - BOUNDS.depth / 2, BOUNDS.depth / 2 - 6.2);
    const ease = now.round === this.#round ? 1 - Math.exp(-5 * dt) : 1;
    this.#round = now.round;
    this.#focus.lerp(centre, ease);
    this.#distance = MathUtils.lerp(this.#distance, distance, ease);
    this.#shake = calm ? 0 : MathUtils.damp(this.#shake, 0, 5, dt);

    camera.position.set(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(this.#distance).add(this.#focus);
    camera.lookAt(this.#focus);
    camera.translateX(Math.sin(time * 61) * this.#shake).translateY(Math.sin(time * 47) * this.#shake);
    Object.assign(camera, { fov: FIELD_OF_VIEW, aspect, near: this.#distance / 3, far: this.#distance * 3 });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    Object.assign(fog, { near: this.#distance * 1.02, far: this.#distance * 1.75 });
  }
}
