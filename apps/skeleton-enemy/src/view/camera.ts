import type { Stage } from '@tickwork/demo-kit';
import { MathUtils, Vector3, type Vector3Like } from 'three';
import { settings } from '../sim/settings';

const PITCH = 0.7;
const FIELD_OF_VIEW = 35;
/** The metres of ground that fit across a narrow screen. */
const LEAST_WIDTH = 12.5;
const { start } = settings.skeleton;
/** The night opens on the first skeleton, which stands far from the player, and then the camera flies over. */
const OPENING = {
  position: new Vector3(start.x + 0.4, 1.5, start.z + 7.5),
  focus: new Vector3(start.x - 0.6, 2.3, start.z),
  fieldOfView: 48,
  holdSeconds: 1.6,
  seconds: 3.2,
};

/**
 * Returns the function that follows the player from the south; `hurry` cuts the opening short. On a tall screen the camera
 * backs off, to keep both sides in view.
 */
export function createCamera(stage: Stage, player: Vector3Like): (dt: number, hurry: boolean) => void {
  const { camera, renderer, fog } = stage;
  let focus: Vector3 | undefined;
  let time = matchMedia('(prefers-reduced-motion: reduce)').matches ? OPENING.seconds : 0;
  return (dt, hurry) => {
    const { clientWidth, clientHeight } = renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    const aspect = clientWidth / clientHeight;
    const goal = new Vector3(player.x, 0.8, player.z - 1);
    focus = (focus ?? goal).lerp(goal, 1 - Math.exp(-6 * dt));
    const back = Math.max(23, LEAST_WIDTH / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / aspect);
    time = hurry ? Math.max(time, OPENING.holdSeconds) + 3 * dt : time + dt;
    const opening = 1 - MathUtils.smootherstep(time, OPENING.holdSeconds, OPENING.seconds);

    camera.position.set(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(back).add(focus);
    camera.position.lerp(OPENING.position, opening);
    camera.lookAt(focus.clone().lerp(OPENING.focus, opening));
    camera.fov = MathUtils.lerp(FIELD_OF_VIEW, OPENING.fieldOfView / Math.min(1, Math.sqrt(aspect)), opening);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    fog.near = MathUtils.lerp(back, 8, opening);
    fog.far = fog.near + 32;
  };
}
