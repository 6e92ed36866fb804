import type { Stage } from '@tickwork/demo-kit';
import { MathUtils, Vector3, type Vector3Like } from 'three';

const PITCH = 0.7;
/** The metres of ground that fit across a narrow screen. */
const LEAST_WIDTH = 11.5;

/** Returns the function that follows the player from the south. On a tall screen it backs off, to keep both sides in view. */
export function createCamera(stage: Stage, player: Vector3Like): (dt: number) => void {
  const { camera, renderer, fog } = stage;
  let focus: Vector3 | undefined;
  return (dt) => {
    const { clientWidth, clientHeight } = renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    const goal = new Vector3(player.x, 0.8, player.z - 1);
    focus = (focus ?? goal).lerp(goal, 1 - Math.exp(-6 * dt));
    const slope = Math.tan(MathUtils.degToRad(camera.fov / 2));
    const back = Math.max(22, LEAST_WIDTH / 2 / slope / (clientWidth / clientHeight));
    camera.position.set(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(back).add(focus);
    camera.lookAt(focus);
    camera.updateMatrixWorld();
    Object.assign(fog, { near: back, far: back + 34 });
  };
}
