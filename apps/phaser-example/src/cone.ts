import type { Pixel } from '@tickwork/navmesh-movement/tiles';
import { type GameObjects, Math as Maths } from 'phaser';
import { space } from './level';
import { type Game, SIGHT } from './sim';

const RAYS = 64;

// #region cone
/** Draws what the guard sees from `eye`. It asks the sim's own line of sight, so the picture cannot lie. */
export function drawCone(graphics: GameObjects.Graphics, game: Game, eye: Pixel): void {
  const from = space.toPoint(eye);
  const gaze = space.fromHeading(game.guard.heading);
  const outline = [new Maths.Vector2(eye)];
  for (let ray = 0; ray <= RAYS; ray++) {
    const angle = gaze + (ray / RAYS - 0.5) * SIGHT.fieldOfView;
    const end = new Maths.Vector2().setToPolar(angle, space.fromMetres(SIGHT.range)).add(eye);
    outline.push(new Maths.Vector2(space.fromPoint(game.blocked.cast(from, space.toPoint(end)))));
  }
  const colour = game.senses.canSee('thief') ? 0xe8504f : 0xfff27a;
  graphics.clear().fillStyle(colour, 0.5).fillPoints(outline, true);
  graphics.lineStyle(2, colour).strokePoints(outline, true);
}
// #endregion cone
