// Logs and graphs hold only text and numbers, so that they keep nothing of the game alive.
import { checkNumber, mustBe } from '@tickwork/internal';
import type { Graph, GraphOptions, Log } from '../api';

import { WeakList } from './weak-list';

const MOST_ENTRIES = 200;
const LONGEST_TEXT = 300;
export const MOST_SAMPLES = 180;

/** When something happens. */
export interface Moment {
  readonly tick: number;
  /** Whether playing the step again would bring it about again. */
  readonly isInStep: boolean;
}

export interface Entry extends Moment {
  readonly id: number;
  readonly title: string;
  readonly detail: string;
}

/** What all logs and graphs share. */
export class Journal {
  /** Gives nothing while the panel is shut, or the game is fast-forwarded: nothing is taken in then. */
  readonly now: () => Moment | undefined;
  /** Since which tick the logs have missed nothing. */
  completeSince = Infinity;
  readonly logs = new WeakList<TimedLog>();
  readonly graphs = new WeakList<SampleGraph>();

  constructor(now: () => Moment | undefined) {
    this.now = now;
  }

  forgetAfter(tick: number): void {
    for (const log of this.logs.items) log.entries = log.entries.filter((entry) => entry.tick <= tick);
  }

  /** Forgets what the steps after a tick will tell again. */
  forgetStepsAfter(tick: number): void {
    for (const log of this.logs.items)
      log.entries = log.entries.filter((entry) => entry.tick <= tick || !entry.isInStep);
  }

  clear(): void {
    for (const each of [...this.logs.items, ...this.graphs.items]) each.clear();
  }
}

const clip = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

export class TimedLog implements Log {
  entries: Entry[] = [];
  /** How many of them were last drawn, at most. */
  rows = Infinity;
  /** Whether its entries are marked on the timeline. */
  readonly isMarked: boolean;
  readonly #journal: Journal;
  #count = 0;
  #taken = 0;

  constructor(journal: Journal, isMarked = false) {
    this.#journal = journal;
    this.isMarked = isMarked;
    journal.logs.add(this);
  }

  get now(): Moment | undefined {
    return this.#journal.now();
  }

  add(title: string, detail = '', when = this.now): void {
    const journal = this.#journal;
    if (!when) return;
    const { tick, isInStep } = when;
    const entry = { id: this.#count++, tick, isInStep, title: clip(`${title}`), detail: clip(`${detail}`) };
    if (this.entries.push(entry) <= MOST_ENTRIES) return;
    journal.completeSince = Math.max(journal.completeSince, (this.entries.shift() as Entry).tick);
  }

  /** How many have been added since this was last asked. */
  takeNewCount(): number {
    const count = this.#count - this.#taken;
    this.#taken = this.#count;
    return count;
  }

  clear(): void {
    this.entries = [];
  }
}

export class SampleGraph implements Graph {
  readonly label: string;
  readonly unit: string;
  /** Each series keeps its own latest values too, so that a rare one can be compared with a common one. */
  readonly series: Map<string, { color: string; values: number[] }>;
  samples: { series: string; value: number }[] = [];
  readonly #journal: Journal;

  constructor(journal: Journal, options: GraphOptions) {
    const { label, unit, series } = { ...options };
    if (typeof series !== 'object' || !series) throw mustBe('series', 'an object of colours by name', series);
    this.label = String(label);
    this.unit = String(unit ?? '');
    this.series = new Map(Object.entries(series).map(([name, color]) => [name, { color, values: [] }]));
    this.#journal = journal;
    journal.graphs.add(this);
  }

  add(series: string, value: number): void {
    const values = this.series.get(series)?.values;
    if (!values) throw mustBe('The series', `one of ${[...this.series.keys()].join(', ')}`, series);
    checkNumber('A sample', value);
    if (!this.#journal.now()) return;
    if (this.samples.push({ series, value }) > MOST_SAMPLES) this.samples.shift();
    if (values.push(value) > MOST_SAMPLES) values.shift();
  }

  clear(): void {
    this.samples = [];
    for (const { values } of this.series.values()) values.length = 0;
  }
}
