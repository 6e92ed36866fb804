import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import { loadNavMesh, type NavMesh } from '@tickwork/navmesh-movement';
import { Baker } from './baking/baker';
import type { Baked, Job } from './baking/job';
import { TUNING, type Tuning } from './baking/tuning';
import type { Axes } from './files/units';
import { BUILT_IN } from './levels/built-in';
import type { Level } from './levels/level';
import { levelOfModel } from './levels/model';
import { createSim, type Sim } from './sim/sim';

/** A baked level, with the sim that runs on it. */
export interface Bench {
  level: Level;
  sim: Sim;
  tuning: Readonly<Tuning>;
  milliseconds: number;
}

/** What becomes of a bake. One that is superseded or cancelled ends in `stopped`, or in the next one's `progress`. */
export interface WorkshopEvents {
  progress: { name: string; fraction: number };
  ready: Bench;
  failed: { name: string; message: string; isFile: boolean };
  stopped: undefined;
}

/** Decides what is baked. The bench is replaced only by a bake that has worked. */
export class Workshop {
  readonly #bus = createEventBus<WorkshopEvents>();
  readonly events: EventBusView<WorkshopEvents> = this.#bus.view;
  readonly tuning: Tuning = { ...TUNING };
  readonly axes: Axes = { units: 'metres', up: 'Y' };
  /** Missing until the first bake ends. */
  bench: Bench | undefined;
  /** What is being baked. */
  pending: Level | File | undefined;
  readonly #baker = new Baker();
  readonly #seed: number;
  #file: File | undefined;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** Bakes a built-in level. */
  choose(name: string): void {
    const entry = BUILT_IN.get(name);
    if (!entry) return;
    this.tuning.cellSize = entry.cellSize;
    this.#file = undefined;
    this.#bake({ name, ...entry.build() });
  }

  /** Bakes the built-in level after the present one. */
  chooseNext(): void {
    const names = [...BUILT_IN.keys()];
    this.choose(names[(names.indexOf((this.pending ?? this.bench?.level)?.name ?? '') + 1) % names.length]);
  }

  /** Reads and bakes a file, or else the last one again, with any change in what its numbers mean. */
  open(file: File | undefined = this.#file, axes: Partial<Axes> = {}): void {
    Object.assign(this.axes, axes);
    this.#file = file;
    if (file) this.#bake(file);
  }

  /** Changes settings, and bakes again. */
  tune(change: Partial<Tuning>): void {
    Object.assign(this.tuning, change);
    const subject = this.pending ?? this.bench?.level;
    if (subject) this.#bake(subject);
  }

  /** Gives up the running bake, and goes back to the settings of the mesh on show. */
  cancel(): void {
    this.#baker.cancel();
    this.pending = undefined;
    Object.assign(this.tuning, this.bench?.tuning);
    this.#bus.emit('stopped', undefined);
  }

  #bake(subject: Level | File): void {
    const { name } = subject;
    const isFile = subject instanceof File;
    const tuning = { ...this.tuning };
    const job: Job = isFile
      ? { source: { file: subject, axes: this.axes }, tuning }
      : { source: subject.triangles, marks: subject.marks, tuning };
    this.pending = subject;
    this.#bus.emit('progress', { name, fraction: 0 });
    this.#baker.start(job, (reply) => {
      if (reply.status === 'working') {
        this.#bus.emit('progress', { name, fraction: reply.fraction });
        return;
      }
      this.pending = undefined;
      if (reply.status === 'done')
        this.#mount(isFile ? levelOfModel(name, reply.baked.triangles) : subject, reply.baked, tuning);
      else {
        // A bad file may have superseded a bake, whose settings the mesh on show does not have.
        if (isFile) Object.assign(this.tuning, this.bench?.tuning);
        this.#bus.emit('failed', { name, message: reply.message, isFile });
      }
    });
  }

  #mount(level: Level, baked: Baked, tuning: Tuning): void {
    // Baking a level again keeps the experiment: its path, gates, costs and crowd.
    const old = this.bench?.level === level ? this.bench.sim : undefined;
    const mesh = loadNavMesh(baked.mesh);
    if (old) copyState(old.mesh, mesh);
    mesh.precompute();
    const ends = old ? ([old.state.start, old.state.flag] as const) : level.ends;
    const sim = createSim({
      seed: this.#seed,
      mesh,
      size: { radius: tuning.agentRadius, height: tuning.agentHeight },
      ends,
    });
    sim.apply({ agents: old?.state.agents ?? level.agents, gather: old?.state.gather });
    this.bench = { level, sim, tuning, milliseconds: baked.milliseconds };
    this.#bus.emit('ready', this.bench);
  }
}

/** Another bake may have lost a gate or an area, so `restoreState` would be too strict. */
function copyState(from: NavMesh, to: NavMesh): void {
  for (const gate of from.gates) if (to.gates.includes(gate) && !from.isOpen(gate)) to.close(gate);
  for (const area of from.areas) if (to.areas.includes(area)) to.setCost(area, from.costOf(area));
}
