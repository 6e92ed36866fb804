import type { Machine } from '@tickwork/delegate-fsm';
import {
  angleBetween,
  distance,
  type GroundPoint,
  headingOf,
  STEP,
  turnToward,
} from '@tickwork/demo-kit/sim';
import { createSenses, type Eye, type Senses, type SightOptions } from '@tickwork/perception';
import { cos, sin } from '@tickwork/replay/math';
import { settings } from './settings';
import type { SkeletonData, SkeletonState, State } from './state';
import { isBlocked } from './walls';
import type { Enemy, Skeleton } from './world';

const { sightRange, fieldOfView, attackDistance, feelMargin, enemyTags, neckLimit, turnRate } =
  settings.skeleton;

/** A skeleton's sight, with the cone or all round. */
export function sightOf(cone: boolean): SightOptions {
  return { range: sightRange, loseRange: sightRange, fieldOfView: cone ? fieldOfView : 2 * Math.PI };
}

/** A skeleton's senses. The alert range lets it feel a target within reach behind its back. */
export function createSkeletonSenses(): Senses<Enemy> {
  return createSenses<Enemy>({
    sight: sightOf(true),
    alertRange: attackDistance,
    alertLoseRange: attackDistance + feelMargin,
    tags: enemyTags,
    blocked: isBlocked,
  });
}

/** Where a skeleton's head is, and where it looks. */
export function eyeOf({
  x,
  y,
  z,
  heading,
  neck,
}: Pick<SkeletonData, 'x' | 'y' | 'z' | 'heading' | 'neck'>): Eye {
  return {
    position: { x, y: y + settings.headHeight, z },
    forward: { x: sin(heading + neck), y: 0, z: cos(heading + neck) },
  };
}

/** The living targets. */
export function enemiesOf({ player, decoy }: Pick<State, 'player' | 'decoy'>): Enemy[] {
  const enemy = (id: Enemy['id'], { x, z }: GroundPoint, y: number): Enemy => ({
    id,
    tags: [id],
    position: { x, y: y + settings.headHeight, z },
  });
  return [
    ...(player.health > 0 ? [enemy('player', player, 0)] : []),
    ...(decoy ? [enemy('decoy', decoy, decoy.y)] : []),
  ];
}

/** Where a skeleton's target stands. */
export function placeOfTarget({ target, world }: Skeleton): GroundPoint | null {
  return target && world.state[target];
}

/** Whether it is after anything. */
export const hasTarget = (skeleton: Skeleton): boolean => skeleton.target !== null;

/** Whether its target is within the attack distance. */
export function inReach(skeleton: Skeleton): boolean {
  const place = placeOfTarget(skeleton);
  return place !== null && distance(skeleton, place) <= attackDistance;
}

/** Takes the nearest sensed enemy as the target, and turns the head toward it. */
export function look(skeleton: Skeleton, machine: Machine<Skeleton, SkeletonState>): void {
  if (machine.finished) return;
  const { senses, world } = skeleton;
  const eye = eyeOf(skeleton);
  senses.update(STEP, eye, enemiesOf(world.state));
  // The alert range reaches through walls, and a sword must not.
  const nearest = senses
    .sensed()
    .find(({ id, position }) => senses.canSee(id) || !isBlocked(eye.position, position));
  skeleton.target = nearest?.id ?? null;

  const place = placeOfTarget(skeleton);
  const bearing = place ? headingOf({ x: place.x - skeleton.x, z: place.z - skeleton.z }) : skeleton.heading;
  const wanted = Math.max(-neckLimit, Math.min(neckLimit, angleBetween(skeleton.heading, bearing)));
  skeleton.neck = turnToward(skeleton.neck, wanted, turnRate * STEP);
}

/** Passes what it sees, and its changes of state, to the game's events. Both subscriptions end with this life. */
export function listen({ id, senses, world }: Skeleton, machine: Machine<Skeleton, SkeletonState>): void {
  machine.onChange((change) => world.bus.enqueue('changed', { id, ...change }));
  machine.untilExit(
    senses.events.on('noticed', ({ id: target, by }) => {
      if (by === 'sight') world.bus.enqueue('noticed', { id, target });
    }),
  );
}
