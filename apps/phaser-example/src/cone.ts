import type { Pixel } from '@tickwork/navmesh-movement/tiles';
import { type GameObjects, Math as Maths } from 'phaser';
import { space } from './level';
import { SIGHT, type Sim } from './sim';

const RAYS = 64;
const HALVINGS = 8;

// #region cone
/** Draws what the guard sees from `eye`. It asks the sim's own line of sight, so the picture cannot lie. */
export function drawCone(graphics: GameObjects.Graphics, sim: Sim, eye: Pixel): void {
  const from = space.toPoint(eye);
  const gaze = new Maths.Vector2(space.fromVector(sim.state.gaze));
  const outline = [new Maths.Vector2(eye)];
  for (let ray = 0; ray <= RAYS; ray++) {
    const angle = gaze.angle() + (ray / RAYS - 0.5) * SIGHT.fieldOfView;
    const along = (pixels: number): Maths.Vector2 => new Maths.Vector2().setToPolar(angle, pixels).add(eye);
    let [clear, tried] = [0, space.fromMetres(SIGHT.range)];
    for (let i = 0; i < HALVINGS; i++) {
      tried /= 2;
      if (!sim.blocked(from, space.toPoint(along(clear + tried)))) clear += tried;
    }
    outline.push(along(clear));
  }
  const colour = sim.senses.canSee('thief') ? 0xe8504f : 0xfff27a;
  graphics.clear().fillStyle(colour, 0.5).fillPoints(outline, true);
  graphics.lineStyle(2, colour).strokePoints(outline, true);
}
// #endregion cone
