import { createCrowd, type NavMesh } from '@tickwork/navmesh-movement';
import { createRandom } from '@tickwork/replay/math';
import { settings } from './settings';
import { Things } from './things';
import type { Setting, World } from './world';

/** A world with no agents, not even the scout. `mesh` is the venue's, and the world's own to change. */
export function createEmptyWorld(seed: number, { venue, survey, bus }: Setting, mesh: NavMesh): World {
  const { radius } = venue.size;
  const [start, flag] = survey.ends;
  return {
    venue,
    bus,
    mesh,
    crowd: createCrowd(mesh),
    things: new Things(mesh, venue.size),
    spots: survey.spots,
    capacity: Math.min(
      Math.floor(survey.area / (settings.roomPerAgent * radius * radius)),
      settings.mostAgents,
    ),
    random: createRandom(seed),
    state: {
      steps: 0,
      start,
      flag,
      agents: 0,
      agentsAsked: 0,
      gather: false,
      walkers: [],
      turn: 0,
      untold: 0,
      scout: 0,
      scoutRested: 0,
    },
    path: undefined,
  };
}
