import type { Timestamp } from '../calendar/types';
import type { AlarmKey, ScheduledItem } from './types';

/** An alarm, tracker or timer. */
export interface Entry {
  readonly kind: ScheduledItem['kind'];
  readonly label: string;
  readonly run: (now: Timestamp) => void;
  /** Ticks between runs; 0 if it runs once. */
  readonly period: number;
  /** Ticks into each period. */
  readonly offset: number;
  /** An alarm's data. Only copies of it are handed out. */
  readonly data: unknown;
  readonly key: AlarmKey | undefined;
  /** Breaks ties between entries that are due together. */
  readonly order: number;
  due: number;
  /** Its place in the heap; -1 when it is not queued. */
  index: number;
}

/** Sorts entries into the order in which they run. */
function byRunOrder(a: Entry, b: Entry): number {
  return a.due - b.due || a.order - b.order;
}

function runsBefore(a: Entry, b: Entry): boolean {
  return a.due < b.due || (a.due === b.due && a.order < b.order);
}

/** A binary heap (Williams, 1964) whose entries know their place, so that a cancelled one leaves at once. */
export class DueQueue {
  readonly #heap: Entry[] = [];

  get first(): Entry | undefined {
    return this.#heap.length > 0 ? this.#heap[0] : undefined;
  }

  /** The entries that pass a test, or all, in the order that breaks ties. */
  list(test: (entry: Entry) => boolean = () => true): Entry[] {
    return this.#heap.filter(test).sort((a, b) => a.order - b.order);
  }

  /** The first so many entries, in the order in which they run. */
  earliest(most: number): Entry[] {
    const heap = this.#heap;
    // The search below sorts its frontier for each entry, which only pays for a few.
    if (most * most >= heap.length * 16) return [...heap].sort(byRunOrder).slice(0, most);
    const found: Entry[] = [];
    for (const frontier = heap.slice(0, 1); found.length + 1 <= most && frontier.length > 0; ) {
      const entry = frontier.sort(byRunOrder).shift() as Entry;
      found.push(entry);
      frontier.push(...heap.slice(2 * entry.index + 1, 2 * entry.index + 3));
    }
    return found;
  }

  add(entry: Entry): void {
    entry.index = this.#heap.push(entry) - 1;
    this.move(entry, entry.due);
  }

  /** Any entry that passes the test. */
  find(test: (entry: Entry) => boolean): Entry | undefined {
    return this.#heap.find(test);
  }

  remove(entry: Entry): void {
    if (entry.index < 0) return;
    const last = this.#heap.pop() as Entry;
    if (last !== entry) {
      last.index = entry.index;
      this.move(last, last.due);
    }
    entry.index = -1;
  }

  /** Gives a queued entry another due tick. */
  move(entry: Entry, due: number): void {
    const heap = this.#heap;
    entry.due = due;
    let index = entry.index;
    while (index > 0 && runsBefore(entry, heap[(index - 1) >> 1])) {
      this.#put(heap[(index - 1) >> 1], index);
      index = (index - 1) >> 1;
    }
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && runsBefore(heap[child + 1], heap[child])) child++;
      if (!runsBefore(heap[child], entry)) break;
      this.#put(heap[child], index);
      index = child;
    }
    this.#put(entry, index);
  }

  #put(entry: Entry, index: number): void {
    this.#heap[index] = entry;
    entry.index = index;
  }
}
