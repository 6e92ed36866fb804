import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { MathUtils, MeshBasicMaterial } from 'three';
import { BOUNDS, ROOMS, WALL } from '../../sim/house';
import type { GhostSnapshot } from '../../sim/protocol';

/** The height of a wall that is cut away. */
export const CUT_HEIGHT = 0.85;

/** The Z of each wall that runs across the house, from north to south. */
export const ROWS: readonly number[] = [
  ...new Set(ROOMS.map(({ z, depth }) => z - depth / 2)),
  BOUNDS.depth / 2,
].sort((a, b) => a - b);

/** For what stops the torch but is not drawn: walls and doors at their full height. */
export const SHADOW_ONLY = new MeshBasicMaterial({ colorWrite: false, depthWrite: false });

/** The row that a point rises and falls with: the one that it is on, or the next to the north. */
export function rowOf({ z }: GroundPoint): number {
  return Math.max(
    ROWS.findLastIndex((row) => row <= z + WALL.thickness),
    0,
  );
}

/** How far each row of walls stands. One that is between a player and the camera sinks, as does one that hides the ghost. */
export class Cutaway {
  /** From 0 to 1, for each of {@link ROWS}. */
  readonly raised: number[] = ROWS.map((_, row) => (row < ROWS.length - 1 ? 1 : 0));

  /** Moves the walls toward where they should be for these players and the ghost. */
  update(players: readonly GroundPoint[], ghost: GhostSnapshot, dt: number): void {
    if (players.length === 0) return;
    const near = ghost.opacity > 0.3 && players.some((player) => distance(player, ghost.position) < 9);
    for (const [row, z] of ROWS.entries()) {
      const hidesGhost = near && ghost.position.z < z && ghost.position.z > z - WALL.height;
      const stands = !hidesGhost && players.every((player) => player.z > z);
      this.raised[row] = MathUtils.damp(this.raised[row], Number(stands), 9, dt);
    }
  }
}
