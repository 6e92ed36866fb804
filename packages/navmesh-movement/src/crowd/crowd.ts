import { createEventBus } from '@tickwork/event-bus';
import { checkNumber, checkPoint, combineErrors, refuse } from '@tickwork/internal';
import type {
  Agent,
  AgentOptions,
  Crowd,
  CrowdEvents,
  CrowdOptions,
  LinkCrossing,
  SavedCrowd,
} from '../api/crowd';
import type { NavMesh } from '../api/nav-mesh';
import { checkRecord } from '../checks';
import { internalsOf } from '../nav-mesh';
import { AgentHandle } from './agent';
import { Body } from './body';
import { catchUp } from './edits';
import { Layer, layerNamed } from './layer';
import { wrap } from './motion/heading';
import { SEED_MASK } from './orders/wander';
import { snap } from './places';
import { readSave } from './saving/read';
import { writeSave } from './saving/write';
import { applySetting, checkSigned, SETTINGS } from './settings';
import { runStep } from './step';
import { blockersOf } from './traffic/blockers';
import { present } from './view';
import { World } from './world';

/** In seconds: the longest `dt`. */
const LONGEST = 3600;
/** In seconds: frames that add up to a whole step but for rounding count as one. */
const ROUNDING = 1e-9;

class SteppedCrowd implements Crowd {
  readonly #bus = createEventBus<CrowdEvents>();
  readonly events = this.#bus.view;
  readonly mesh: NavMesh;
  readonly meshes: Crowd['meshes'];
  readonly #world: World;
  #isUpdating = false;
  #isDisposed = false;
  #errors: unknown[] | undefined;

  constructor(world: World, mesh: NavMesh, meshes: Crowd['meshes']) {
    this.mesh = mesh;
    this.meshes = Object.freeze({ ...meshes });
    this.#world = world;
  }

  get size(): number {
    return this.#world.byId.size;
  }

  get searchCount(): number {
    return this.#world.searchCount;
  }

  get disposed(): boolean {
    return this.#isDisposed;
  }

  add(options: AgentOptions): Agent {
    this.#checkAlive();
    const world = this.#world;
    const layer = layerNamed(world.layers, "An agent's mesh", options?.mesh);
    const body = new Body(layer);
    checkPoint('The position', options?.position);
    catchUp(world);
    body.access = layer.accessFor(options);
    body.copy(snap(world, body, 'The position', options.position));
    for (const name of SETTINGS) if (options[name] !== undefined) applySetting(body, name, options[name]);
    body.heading = wrap(checkSigned('The heading', options.heading ?? 0));
    body.setOut();
    body.id = world.nextId++;
    body.seed = body.id & SEED_MASK;
    AgentHandle.attach(world, body);
    body.index = world.bodies.push(body) - 1;
    world.byId.set(body.id, body);
    return body.agent;
  }

  remove(agent: Agent): void {
    const body = AgentHandle.bodyOf(this.#world, agent);
    if (body.removed) return;
    retire(body);
    if (body.isObstacle) this.#world.obstaclesChanged = this.#world.tick + 1;
    this.#world.byId.delete(body.id);
  }

  get(id: number): Agent | undefined {
    return this.#world.byId.get(id)?.agent;
  }

  forEach(visit: (agent: Agent) => void): void {
    if (typeof visit !== 'function') refuse('visit', 'a function', visit);
    const { bodies } = this.#world;
    for (let i = 0, count = bodies.length; i < count; i++) if (!bodies[i].removed) visit(bodies[i].agent);
  }

  *[Symbol.iterator](): Iterator<Agent> {
    for (const body of [...this.#world.bodies]) if (!body.removed) yield body.agent;
  }

  update(dt: number): void {
    this.#checkAlive();
    checkNumber('dt', dt, 0, LONGEST);
    if (this.#isUpdating)
      throw new Error("A crowd's listener cannot call its update, which is still running.");
    const world = this.#world;
    this.#isUpdating = true;
    try {
      // A save made by a listener may have brought the rest of its step's events.
      if (world.hasEvents) this.#report();
      world.ahead -= dt;
      while (world.ahead < -ROUNDING) {
        runStep(world);
        const ahead = world.ahead + world.step;
        // Listeners act at the end of this step, however far the frame has got.
        world.ahead = 0;
        if (world.hasEvents) this.#report();
        world.ahead = ahead;
      }
      if (world.ahead < ROUNDING) world.ahead = 0;
      this.#present();
    } finally {
      this.#isUpdating = false;
    }
    const errors = this.#errors;
    this.#errors = undefined;
    if (errors) throw combineErrors(errors, 'listeners');
  }

  save(): SavedCrowd {
    return writeSave(this.#world);
  }

  restore(saved: SavedCrowd): void {
    this.#checkAlive();
    const world = this.#world;
    const { state, byId, roster } = readSave(world, saved);
    Object.assign(world, state, {
      roster,
      revision: -1,
      hasEvents: true,
      queue: [...byId.values()],
      queueLength: byId.size,
    });
    for (const layer of world.layers) layer.see();
    for (const body of byId.values()) {
      body.isQueued = true;
      AgentHandle.attach(world, body, world.byId.get(body.id));
    }
    this.#replace(byId);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#bus.dispose();
    this.#replace(new Map());
  }

  #replace(byId: Map<number, Body>): void {
    const world = this.#world;
    world.bodies.forEach(retire);
    world.bodies = [...byId.values()];
    world.byId = byId;
  }

  #present(): void {
    const world = this.#world;
    catchUp(world);
    for (let i = 0; i < world.bodies.length; i++)
      if (!world.bodies[i].removed) present(world, world.bodies[i]);
  }

  #report(): void {
    this.#world.hasEvents = false;
    if (this.#bus.size > 0) this.#present();
    const { bodies } = this.#world;
    for (let i = 0; i < bodies.length; i++) {
      // An earlier listener may have removed the gate that an event is about.
      if (bodies[i].pendingEvent !== undefined) catchUp(this.#world);
      const event = bodies[i].pendingEvent;
      if (event === undefined) continue;
      bodies[i].pendingEvent = undefined;
      try {
        if (this.#bus.size > 0) this.#emit(event, bodies[i]);
      } catch (error) {
        this.#errors ??= [];
        this.#errors.push(error);
      }
    }
  }

  #emit(event: keyof CrowdEvents, body: Body): void {
    const world = this.#world;
    const { agent } = body;
    if (event === 'blocked') this.#bus.emit(event, { agent, gate: body.layer.surface.gateNames[body.gate] });
    else if (event === 'linkStarted') this.#bus.emit(event, { agent, link: agent.link as LinkCrossing });
    else if (event === 'stuck')
      this.#bus.emit(event, { agent, by: blockersOf(world, body).map((other) => other.agent) });
    else this.#bus.emit(event, { agent });
  }

  #checkAlive(): void {
    if (this.#isDisposed) throw new Error('This crowd has been disposed. Create a new one.');
  }
}

/** Takes a body out of play. It stays in the lists until the next step. */
function retire(body: Body): void {
  body.removed = true;
  body.pendingEvent = undefined;
}

/**
 * Creates a crowd on a mesh, or with {@link CrowdOptions.meshes} on one for each size of agent. Several crowds may share one; their agents do not see each other.
 *
 * @example
 * {@includeCode ../../examples/crowd-start.ts}
 */
export function createCrowd(mesh: NavMesh, options: CrowdOptions = {}): Crowd {
  const layers = [new Layer(undefined, 0, internalsOf(mesh))];
  const {
    step = 1 / 60,
    within = 2,
    searchesPerStep = Infinity,
    meshes = {},
  } = checkRecord('The options', options);
  checkNumber('step', step, 0.001, 0.1);
  checkNumber('within', within, 0, Infinity);
  if (!(searchesPerStep === Infinity || (Number.isInteger(searchesPerStep) && searchesPerStep > 0))) {
    refuse('searchesPerStep', 'a whole number above 0', searchesPerStep);
  }
  for (const name of Object.keys(checkRecord('meshes', meshes)).sort())
    layers.push(new Layer(name, layers.length, internalsOf(meshes[name])));
  if (!('speed' in AgentHandle.prototype)) AgentHandle.defineSettings();
  return new SteppedCrowd(new World(layers, { step, within, searchesPerStep }), mesh, meshes);
}
