import type { DeepReadonly } from '@tickwork/demo-kit/sim';
import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import type { Agent, Crowd, NavMesh, Path, Vec3 } from '@tickwork/navmesh-movement';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import { createEmptyWorld } from './create-world';
import type { Outcome } from './edits';
import { defineWorldSave } from './save';
import { sendScout } from './scout';
import { settings } from './settings';
import { readInput, type SimInput, type State, type Thing } from './state';
import { stepWorld } from './step';
import { survey } from './survey';
import type { ThingsView } from './things';
import { agentOf, type LabEvents, pathOf, type Venue } from './world';

/** What a lab starts from. */
export interface SimOptions {
  seed: number;
  /** The level's name, for saves to carry. */
  level?: string;
  /** The lab edits it, opens and closes its gates, and sets its costs. */
  mesh: NavMesh;
  /** Of every agent. */
  size: Pick<Agent, 'radius' | 'height'>;
  /** The first path's ends. If there are none, or they are off the mesh, it runs across the mesh's main part. */
  ends?: readonly [Vec3, Vec3];
  /** What was placed on an earlier bake. */
  things?: readonly Thing[];
}

/** The rules of the lab, with no drawing and no clock. A restore replaces the state, the mesh, the crowd and the things. */
export interface Sim {
  readonly events: EventBusView<LabEvents>;
  readonly state: DeepReadonly<State>;
  /** It is the same object for as long as saves are of the same place. */
  readonly venue: Readonly<Venue>;
  readonly mesh: NavMesh;
  readonly crowd: Pick<Crowd, 'size' | 'forEach' | 'get'>;
  readonly things: ThingsView;
  /** The agent that walks the path. */
  readonly scout: Agent;
  /** From the start to the flag. It is a new object whenever it was found anew. */
  readonly path: Path;
  /** The most agents that the mesh has room for. */
  readonly capacity: number;
  /** Plays one input, and returns what came of it if it is an edit. A bad one throws and changes nothing. */
  step(input?: SimInput): Outcome | undefined;
  save(): SavedGame;
  /** Goes on from a save, on the mesh that it carries, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}

/** Starts a lab with a scout on its first path, and no crowd yet. */
export function createSim({ seed, level = '', mesh, size, ends, things = [] }: SimOptions): Sim {
  const venue = { level, size: { radius: size.radius, height: size.height }, mesh: mesh.save() };
  const home = { venue, survey: survey(mesh), bus: createEventBus<LabEvents>() };
  const first = createEmptyWorld(seed, home, mesh);
  const [start, flag] = home.survey.ends.map(
    (far, i) => (ends && mesh.nearest(ends[i], { within: settings.clickReach })) ?? far,
  );
  const scout = first.crowd.add({ ...size, position: start, speed: settings.speed.scout, priority: 1 }).id;
  Object.assign(first.state, { start, flag, scout });
  // Only now, so that the survey and the ends are those of the level itself.
  first.things.replace(things);
  sendScout(first);
  const sim = defineWorldSave(home).createSim(stepWorld, first);

  return {
    events: home.bus.view,
    get state() {
      return sim.game.state;
    },
    get venue() {
      return sim.game.venue;
    },
    get mesh() {
      return sim.game.mesh;
    },
    get crowd() {
      return sim.game.crowd;
    },
    get things() {
      return sim.game.things;
    },
    get capacity() {
      return sim.game.capacity;
    },
    get scout() {
      return agentOf(sim.game, sim.game.state.scout);
    },
    get path() {
      return pathOf(sim.game);
    },
    // The package's `step` returns nothing.
    step: (input = {}) => stepWorld(sim.game, readInput(input)),
    save: sim.save,
    restore: sim.restore,
  };
}
