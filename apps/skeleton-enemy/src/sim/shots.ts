import { type GroundPoint, STEP } from '@tickwork/demo-kit/sim';
import { createPool } from '@tickwork/object-pool';
import { cos, sin } from '@tickwork/replay/math';
import { takeHit } from './brain';
import { settings } from './settings';
import type { Shot } from './state';
import { firstWall } from './walls';
import type { Skeleton, World } from './world';

const { speed, range, height } = settings.shot;
const TOUCH = settings.radius + settings.shot.radius;

/** The pool of shots. */
export function createShotPool(): World['shots'] {
  const blank: Shot = { x: 0, z: 0, heading: 0, flown: 0 };
  return createPool({
    max: settings.poolSizes.shot,
    create: () => ({ ...blank }),
    reset: (shot) => void Object.assign(shot, blank),
  });
}

/** How far a shot flies along `way` until it touches a living skeleton; `Infinity` if it never does. */
function flightTo(skeleton: Skeleton, shot: Shot, way: GroundPoint): number {
  if (!skeleton.agent || skeleton.y + settings.skeleton.height < height) return Infinity;
  const [x, z] = [skeleton.x - shot.x, skeleton.z - shot.z];
  const along = x * way.x + z * way.z;
  const aside = x * way.z - z * way.x;
  if (along < 0 || Math.abs(aside) > TOUCH) return Infinity;
  return Math.max(0, along - Math.sqrt(TOUCH * TOUCH - aside * aside));
}

/** Sweeps each shot over its step, so that it stops at the first wall or skeleton on its way. */
export function moveShots({ shots, skeletons, bus }: World): void {
  shots.forEach((shot) => {
    const way = { x: sin(shot.heading), z: cos(shot.heading) };
    const ahead = (metres: number) => ({ x: shot.x + way.x * metres, y: height, z: shot.z + way.z * metres });
    const stride = speed * STEP;
    const toWall = firstWall(ahead(0), ahead(stride)) * stride;
    let flight = Math.min(stride, toWall);
    let struck: Skeleton | undefined;
    skeletons.forEach((skeleton) => {
      const metres = flightTo(skeleton, shot, way);
      if (metres < flight) [flight, struck] = [metres, skeleton];
    });
    const { x, z } = ahead(flight);
    Object.assign(shot, { x, z, flown: shot.flown + flight });
    if (struck) {
      takeHit(struck);
      // It turns to where the shot came from, so a shot in the back works only once.
      struck.agent?.face(shot.heading + Math.PI);
    }
    const stopped = struck !== undefined || toWall <= stride;
    if (stopped) bus.enqueue('hit', { id: struck?.id, x, z });
    if (stopped || shot.flown >= range - 1e-9) shots.release(shot);
  });
}
