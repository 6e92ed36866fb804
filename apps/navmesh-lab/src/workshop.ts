import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import { Baker } from './baking/baker';
import type { Baked, Failure, Job } from './baking/job';
import { retriesFor } from './baking/retries';
import { TUNING, type Tuning } from './baking/tuning';
import { type Bench, createBench, type Layout } from './bench';
import { type Axes, DEFAULT_AXES } from './files/units';
import type { Level } from './levels/level';
import { LevelList, type UnreadLevel } from './levels/level-list';
import { levelOfModel } from './levels/model';

/** A level, and the settings to bake it with. */
interface Order {
  level: Level | UnreadLevel;
  tuning: Readonly<Tuning>;
}

/** What becomes of a bake. One that is superseded or cancelled ends in `stopped`, or in the next one's `progress`. */
export interface WorkshopEvents {
  progress: { name: string; fraction: number };
  /** The bench is about to be read for what the next one keeps. */
  replacing: undefined;
  ready: Bench;
  failed: {
    name: string;
    message: string;
    isFile: boolean;
    /** How the file's numbers were taken, if it could be read. */
    readAs?: Axes;
    /** Other ways to try the file, by their labels. */
    remedies: Record<string, () => void>;
  };
  stopped: undefined;
}

/** A file that is exported again keeps what was placed on it. In other units or on its side, the places would mean nothing. */
const layoutKey = ({ name, origin }: Level): string =>
  JSON.stringify([name, origin?.axes.units, origin?.axes.up]);

/**
 * Decides what is baked. The bench is replaced only by a bake that has worked. What the controls show is read from the
 * running bake or else from the bench, so a bake that comes to nothing leaves nothing behind.
 */
export class Workshop {
  readonly #bus = createEventBus<WorkshopEvents>();
  readonly events: EventBusView<WorkshopEvents> = this.#bus.view;
  /** Missing until the first bake ends. */
  bench: Bench | undefined;
  /** What is being baked. */
  pending: Order | undefined;
  readonly #baker = new Baker();
  readonly #levels = new LevelList();
  /** Of each level that has been on show, by {@link layoutKey}. */
  readonly #layouts = new Map<string, Layout>();
  readonly #seed: number;
  /** What was set for the next file while a built-in level was on show. It serves one file. */
  #nextAxes = DEFAULT_AXES;
  /** A listed level that has just failed, which `chooseNext` must get past. */
  #failed: string | undefined;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** The levels to choose from. */
  get names(): string[] {
    return this.#levels.names;
  }

  /** The name of the present level. */
  get name(): string | undefined {
    return this.#present?.level.name;
  }

  /** The present settings. */
  get tuning(): Readonly<Tuning> {
    return this.#present?.tuning ?? TUNING;
  }

  /** How the present level's file is read or, if it is built in, how the next file will be. */
  get axes(): Readonly<Axes> {
    return this.#present?.level.origin?.axes ?? this.#nextAxes;
  }

  get #present(): Order | undefined {
    return this.pending ?? this.bench;
  }

  /** Bakes a listed level. */
  choose(name: string): void {
    const entry = this.#levels.get(name);
    if (!entry) return;
    const shown = this.bench?.level.name === name ? this.bench : undefined;
    const cellSize = shown?.tuning.cellSize ?? entry.cellSize;
    this.#bake({ level: shown?.level ?? entry.build(), tuning: { ...this.tuning, cellSize } });
  }

  /** Bakes the level after the present one. */
  chooseNext(): void {
    this.choose(this.#levels.after(this.#failed ?? this.name));
  }

  /** Reads and bakes a file. */
  open(file: File): void {
    this.#read(file, this.#nextAxes, this.tuning);
  }

  /** Changes {@link axes}, and reads the present level's file again if it has one. */
  setAxes(change: Partial<Axes>): void {
    const axes = { ...this.axes, ...change };
    const file = this.#present?.level.origin?.file;
    if (file) this.#read(file, axes, this.tuning);
    else this.#nextAxes = axes;
  }

  /** Changes settings, and bakes again. */
  tune(change: Partial<Tuning>): void {
    if (!this.#present) this.chooseNext();
    if (this.#present) this.#bake({ level: this.#present.level, tuning: { ...this.tuning, ...change } });
  }

  /** Gives up the running bake. */
  cancel(): void {
    this.#baker.cancel();
    if (this.pending) this.#levels.withdraw(this.pending.level.name);
    this.pending = undefined;
    this.#bus.emit('stopped', undefined);
  }

  #read(file: File, axes: Axes, tuning: Readonly<Tuning>): void {
    this.#bake({ level: this.#levels.receive({ file, axes }, tuning.cellSize), tuning });
  }

  #bake(order: Order): void {
    const { level, tuning } = order;
    const { name } = level;
    const job: Job =
      'triangles' in level
        ? { source: level.triangles, marks: level.marks, tuning }
        : { source: level.origin, tuning };
    this.pending = order;
    this.#failed = undefined;
    this.#bus.emit('progress', { name, fraction: 0 });
    this.#baker.start(job, (reply) => {
      if (reply.status === 'working') {
        this.#bus.emit('progress', { name, fraction: reply.fraction });
        return;
      }
      this.pending = undefined;
      if (reply.status === 'done') this.#mount(order, reply.baked);
      else this.#fail(order, reply);
    });
  }

  #mount({ level: ordered, tuning }: Order, baked: Baked): void {
    const level =
      'triangles' in ordered ? ordered : levelOfModel(ordered.name, baked.triangles, ordered.origin);
    this.#bus.emit('replacing', undefined);
    if (this.bench) this.#layouts.set(layoutKey(this.bench.level), this.bench.layout());
    this.bench = createBench(
      this.#seed,
      level,
      baked,
      tuning,
      this.bench,
      this.#layouts.get(layoutKey(level)),
    );
    this.#levels.keep(level, tuning.cellSize);
    if (level.origin) this.#nextAxes = DEFAULT_AXES;
    this.#bus.emit('ready', this.bench);
  }

  #fail({ level, tuning }: Order, { message, footprint }: Failure): void {
    const { name } = level;
    if ('triangles' in level) {
      this.#failed = name;
      this.#bus.emit('failed', { name, message, isFile: false, remedies: {} });
      return;
    }
    this.#levels.withdraw(name);
    const { file, axes } = level.origin;
    const remedies: Record<string, () => void> = {};
    for (const retry of footprint ? retriesFor(footprint, axes, tuning.cellSize) : [])
      remedies[retry.label] = () => this.#read(file, retry.axes, { ...tuning, cellSize: retry.cellSize });
    this.#bus.emit('failed', { name, message, isFile: true, readAs: footprint && axes, remedies });
  }
}
