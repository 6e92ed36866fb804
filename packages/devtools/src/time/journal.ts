// Logs and graphs hold only text and numbers, so that they keep nothing of the game alive.
import { checkNumber, mustBe } from '@tickwork/internal';
import type { Graph, GraphOptions, Log } from '../api';

const MOST_ENTRIES = 200;
const LONGEST_TEXT = 300;
export const MOST_SAMPLES = 180;

export interface Entry {
  readonly id: number;
  readonly tick: number;
  readonly title: string;
  readonly detail: string;
}

/** What all logs and graphs share: the time, and whether to take anything in. */
export class Journal {
  /** False while the panel is shut, and while the game is hurried to a moment. */
  isListening: () => boolean = () => false;
  /** The tick that what happens now belongs to. */
  now: () => number = () => 0;
  /** Since which tick the logs have missed nothing. */
  completeSince = Infinity;
  readonly logs = new Set<TimedLog>();
  readonly graphs = new Set<SampleGraph>();

  forgetAfter(tick: number): void {
    for (const log of this.logs) log.entries = log.entries.filter((entry) => entry.tick <= tick);
  }

  clear(): void {
    for (const each of [...this.logs, ...this.graphs]) each.clear();
  }
}

const clip = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

export class TimedLog implements Log {
  entries: Entry[] = [];
  /** Whether its entries are marked on the timeline. */
  readonly isMarked: boolean;
  readonly #journal: Journal;
  #count = 0;

  constructor(journal: Journal, isMarked = false) {
    this.#journal = journal;
    this.isMarked = isMarked;
    journal.logs.add(this);
  }

  /** Whether it is worth making an entry's text. */
  get isListening(): boolean {
    return this.#journal.isListening();
  }

  add(title: string, detail = '', tick?: number): void {
    const journal = this.#journal;
    if (!journal.isListening()) return;
    const entry = {
      id: this.#count++,
      tick: tick ?? journal.now(),
      title: clip(`${title}`),
      detail: clip(`${detail}`),
    };
    if (this.entries.push(entry) <= MOST_ENTRIES) return;
    journal.completeSince = Math.max(journal.completeSince, (this.entries.shift() as Entry).tick);
  }

  clear(): void {
    this.entries = [];
  }

  dispose(): void {
    this.#journal.logs.delete(this);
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
    if (!this.#journal.isListening()) return;
    if (this.samples.push({ series, value }) > MOST_SAMPLES) this.samples.shift();
    if (values.push(value) > MOST_SAMPLES) values.shift();
  }

  clear(): void {
    this.samples = [];
    for (const { values } of this.series.values()) values.length = 0;
  }
}
