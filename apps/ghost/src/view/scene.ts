import type { Stage } from '@tickwork/demo-kit';
import { Vector3 } from 'three';
import type { GameEvent } from '../sim/protocol';
import { FollowCamera } from './camera';
import type { Frame } from './frame';
import { showGhost } from './ghost/ghost-view';
import { showPrints } from './ghost/prints';
import { showHouse } from './house/house-view';
import { LightMap } from './house/light-map';
import { showPlayers } from './players';
import { Sparks } from './sparks';

/** A part of the view. It hears each event once, and is drawn on every frame. */
export interface Layer {
  hear?(event: GameEvent): void;
  draw(frame: Frame): void;
}

/** Builds all that is in three dimensions. After `cut`, the camera jumps to its place. */
export function showScene(stage: Stage): Layer & { cut(): void } {
  const { scene } = stage;
  const lights = new LightMap();
  const house = showHouse(stage, lights);
  const ghostHand = new Vector3();
  const drawPlayers = showPlayers(scene, lights, ghostHand);
  const drawGhost = showGhost(scene, lights, ghostHand);
  const drawPrints = showPrints(scene, house.doors);
  const camera = new FollowCamera(stage);
  const sparks = new Sparks();
  scene.add(sparks.mesh);
  scene.onBeforeRender = () => lights.paint();
  return {
    cut: () => camera.cut(),
    hear(event) {
      if (event.type === 'machineHit') sparks.burst(event.position, 12);
      if (event.type === 'machineDestroyed') sparks.burst(event.position, 70);
      if (event.type === 'machineDestroyed' || event.type === 'hurt') camera.shake(0.3);
      if (event.type === 'machineHit' || event.type === 'pinned') camera.shake(0.06);
    },
    draw(frame) {
      camera.draw(frame);
      house.draw(frame);
      drawGhost(frame);
      drawPlayers(frame);
      drawPrints(frame.now);
      sparks.draw(frame.dt);
    },
  };
}
