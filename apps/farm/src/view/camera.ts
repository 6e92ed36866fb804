import type { Stage } from '@tickwork/demo-kit';
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { MathUtils, Vector3 } from 'three';
import { type SceneId, scenes } from '../sim/content/scenes';

/** Follows the player from the south. */
export interface FollowCamera {
  /** The point on the ground in the middle of the picture. */
  readonly focus: Vector3;
  /** Eases toward the player. A `dt` of `Infinity` cuts straight there. */
  follow(scene: SceneId, player: GroundPoint, dt: number): void;
}

/** The least that is in view at the focus, in metres. */
const OUTDOORS = { width: 13, height: 18.5 };
const INDOORS = { width: 12.4, height: 12 };
/** Houses rise up the screen, so the camera looks a little past the player. */
const LOOK_AHEAD = 2.6;

/** Takes over the stage's camera and fog. */
export function createFollowCamera({ camera, fog, renderer }: Stage): FollowCamera {
  const focus = new Vector3();
  const goal = new Vector3();
  return {
    focus,
    follow(scene, player, dt) {
      const aspect = renderer.domElement.clientWidth / renderer.domElement.clientHeight || 1;
      const portrait = 1 - MathUtils.smoothstep(aspect, 0.5, 1.2);
      const least = scene === 'home' ? INDOORS : OUTDOORS;
      const height = Math.max(least.height, least.width / aspect);
      const { width, depth } = scenes[scene];
      const slack = Math.max(width / 2 + 4.5 - (height * aspect) / 2, 0);
      if (scene === 'home') goal.set(0, 0, -0.9);
      else
        goal.set(
          MathUtils.clamp(player.x, -slack, slack),
          0,
          MathUtils.clamp(player.z - LOOK_AHEAD, 3 - depth / 2, depth / 2 - 5),
        );
      focus.lerp(goal, 1 - Math.exp(-6 * dt));

      const fov = MathUtils.lerp(32, 42, portrait);
      const distance = height / 2 / Math.tan(MathUtils.degToRad(fov / 2));
      const pitch = MathUtils.degToRad(MathUtils.lerp(35, 44, portrait));
      camera.position.set(focus.x, distance * Math.sin(pitch), focus.z + distance * Math.cos(pitch));
      camera.lookAt(focus);
      Object.assign(camera, { fov, near: 5, far: 200 }).updateProjectionMatrix();
      Object.assign(fog, { near: distance + 4, far: distance + 85 });
    },
  };
}
