import type { Vec3 } from '@tickwork/navmesh-movement';
import { type GameObjects, Math as Maths, type Scene } from 'phaser';
import { FEET, frameOf } from './art/people';
import { space } from './level';

/** A sprite that follows someone in the sim. */
export interface Figure {
  sprite: GameObjects.Sprite;
  /** Call it after each step. */
  follow(): void;
  /** Call it in each frame, with how far that is into the next step. */
  draw(alpha: number): void;
}

// #region figure
/** Draws whoever stands at `where()`, smoothly between steps. */
export function addFigure(scene: Scene, texture: string, where: () => Vec3): Figure {
  const sprite = scene.add.sprite(0, 0, texture, 0).setOrigin(0.5, FEET);
  const [before, now] = [new Maths.Vector2(), new Maths.Vector2()];
  space.fromPoint(where(), now);
  before.copy(now);
  let [rotation, walked] = [Math.PI / 2, 0];
  return {
    sprite,
    follow(): void {
      before.copy(now);
      space.fromPoint(where(), now);
      const stride = now.distance(before);
      walked = stride > 0.2 ? walked + stride : 0;
      if (walked > 0) rotation = Maths.Angle.BetweenPoints(before, now);
    },
    draw(alpha: number): void {
      sprite.setPosition(Maths.Linear(before.x, now.x, alpha), Maths.Linear(before.y, now.y, alpha));
      sprite.setDepth(sprite.y).setFrame(frameOf(rotation, walked));
    },
  };
}
// #endregion figure
