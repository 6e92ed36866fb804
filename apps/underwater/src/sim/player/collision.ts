// The ground is read anew on every step, so an edit counts at once.

import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { cos, hypot, sin } from '@tickwork/replay/math';
import { settings } from '../settings';
import type { Terrain } from '../terrain';
import type { Diver } from '../world';

const { seaLevel } = settings;
const { shoulders, clearance, maxSlope, edgeMargin } = settings.player;

/** The height of the shoulders of a player who stands here. */
export function standingHeight({ body, terrain }: Diver): number {
  return terrain.heightAt(body.x, body.z) + shoulders;
}

/** Whether the ground is high enough to stand on with the shoulders out of the water. */
export function canStand(diver: Diver): boolean {
  return standingHeight(diver) >= seaLevel;
}

/** The lowest that a swimmer can go. In the shallows it rises to the standing height, so that standing up is no jump. */
export function lowestInWater(diver: Diver): number {
  const standing = standingHeight(diver);
  return Math.max(standing - shoulders + clearance, seaLevel + 2 * (standing - seaLevel));
}

/** Brings back a player whose tile has been undone. */
export function keepOnTiles({ body, terrain }: Diver): void {
  if (isWithinEdges(terrain, body)) return;
  const edge = terrain.nearest(body.x, body.z);
  const steps = [0, 2 * edgeMargin, -2 * edgeMargin];
  const around = steps.flatMap((dx) => steps.map((dz) => ({ x: edge.x + dx, z: edge.z + dz })));
  Object.assign(
    body,
    around.find((point) => isWithinEdges(terrain, point)),
  );
}

/** Whether a point is on the tiles, and at least the margin from their end. */
function isWithinEdges(terrain: Terrain, { x, z }: GroundPoint): boolean {
  return (
    terrain.contains(x - edgeMargin, z - edgeMargin) &&
    terrain.contains(x + edgeMargin, z - edgeMargin) &&
    terrain.contains(x - edgeMargin, z + edgeMargin) &&
    terrain.contains(x + edgeMargin, z + edgeMargin)
  );
}

/**
 * Moves the body level, by `right` and `forward` of its heading. It slides along what stops it: a cliff, the wall of a hole
 * or the end of the tiles.
 *
 * @param below - How far the body reaches under its position.
 */
export function slide(diver: Diver, right: number, forward: number, below: number): void {
  const [sine, cosine] = [sin(diver.body.heading), cos(diver.body.heading)];
  const dx = forward * sine - right * cosine;
  const dz = forward * cosine + right * sine;
  if (!tryMove(diver, dx, dz, below) && !tryMove(diver, dx, 0, below)) tryMove(diver, 0, dz, below);
}

function tryMove({ body, terrain }: Diver, dx: number, dz: number, below: number): boolean {
  const length = hypot(dx, dz);
  const to = { x: body.x + dx, z: body.z + dz };
  if (length < 1e-9 || !isWithinEdges(terrain, to)) return false;
  const from = Math.max(terrain.heightAt(body.x, body.z), body.y - below);
  if (terrain.heightAt(to.x, to.z) - from > maxSlope * length) return false;
  Object.assign(body, to);
  return true;
}
