import {
  angleBetween,
  distance,
  type GroundPoint,
  headingOf,
  limitLength,
  stepsIn,
} from '@tickwork/demo-kit/sim';
import { throwDecoy } from './decoy';
import { settings } from './settings';
import { isBlocked } from './walls';
import type { World } from './world';

/** What the player's body does in one step. */
export interface PlayerInput {
  /** Where to walk. A length of 1 is full speed. */
  move?: GroundPoint;
  /** The heading to shoot or throw along. Without it, the nearest skeleton in the open is aimed at. */
  aim?: number;
  fire?: boolean;
  decoy?: boolean;
}

const { speed, firingSpeed, reloadSeconds } = settings.player;

function headingToNearest({ skeletons, state: { player } }: World): number | undefined {
  const y = settings.shot.height;
  let nearest: number = settings.shot.range + settings.radius;
  let heading: number | undefined;
  skeletons.forEach(({ x, z, agent }) => {
    const metres = distance(player, { x, z });
    if (!agent || metres >= nearest || isBlocked({ x: player.x, y, z: player.z }, { x, y, z })) return;
    nearest = metres;
    heading = headingOf({ x: x - player.x, z: z - player.z });
  });
  return heading;
}

/** Walks, shoots and throws. Reloading slows the player to below a running skeleton's speed. */
export function workPlayer(world: World, { move = { x: 0, z: 0 }, aim, fire, decoy }: PlayerInput): void {
  const { player } = world.state;
  player.reload = Math.max(0, player.reload - 1);
  player.decoyWait = Math.max(0, player.decoyWait - 1);
  const way = limitLength(move);
  if ((way.x || way.z) && !player.reload) player.heading = headingOf(way);
  if (fire || decoy) player.heading = angleBetween(0, aim ?? headingToNearest(world) ?? player.heading);

  if (fire && !player.reload && world.shots.active < settings.poolSizes.shot) {
    Object.assign(world.shots.acquire(), { x: player.x, z: player.z, heading: player.heading });
    player.reload = stepsIn(reloadSeconds);
    world.bus.enqueue('fired', undefined);
  }
  if (decoy && !player.decoyWait) throwDecoy(world);
  const pace = player.reload ? firingSpeed : speed;
  world.playerAgent.moveBy({ x: way.x * pace, y: 0, z: way.z * pace });
}
