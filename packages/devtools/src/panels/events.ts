import type { Moment } from '../time/journal';
import { describe, fits } from '../ui/format';
import type { Sheet } from '../ui/sheet';
import { isKind, type Things } from '../watching/kinds';
import { GroupPanel } from './group-panel';

type Source = Things['bus'] | Things['signal'];

const LABEL = 'devtools';
/** It goes first, so that it sees the listeners before any of them unsubscribes. */
const LISTENING = { label: LABEL, priority: Infinity };
/** Of one name in one step. The rest are only counted, so that a flood neither costs time nor hides rarer events. */
const MOST_IN_STEP = 4;
const MOST_NAMES = 100;

const isBus = (source: Source): source is Things['bus'] => isKind(source, 'bus');

const listenersOf = (bus: Things['bus'], name: string): string =>
  bus
    .listeners(name)
    .filter((label) => label !== LABEL)
    .map((label) => label || 'anonymous')
    .fill('…', 8)
    .slice(0, 9)
    .join(', ');

/** The events of a bus or a signal as they pass, and who listens. */
export class EventPanel extends GroupPanel<Source> {
  readonly #totals = new Map<string, number>();
  readonly #inStep = new Map<string, number>();
  #lastHeard: Moment | undefined;
  #filter = '';
  #end: (() => void) | undefined;

  /** It subscribes afresh each time, since the game may have cleared the listeners. */
  protected override listen(): void {
    const source: Source | undefined = this.thing;
    this.#end?.();
    this.#end = undefined;
    for (const [name, count] of this.#inStep)
      if (count > MOST_IN_STEP && fits(name, this.#filter))
        this.log.add(name, `and ${count - MOST_IN_STEP} more like it`, this.#lastHeard);
    this.#inStep.clear();
    if (!source) return;
    const own = this.group.labelOf(this.index);
    this.#end = isBus(source)
      ? source.onAny((name, payload) => this.#hear(name, payload, source), LISTENING)
      : source.on((payload) => this.#hear(own, payload), LISTENING);
  }

  #hear(name: string, payload: unknown, bus?: Things['bus']): void {
    const { now } = this.log;
    if (!now) return;
    this.#lastHeard = now;
    const total = this.#totals.get(name);
    if (total !== undefined || this.#totals.size < MOST_NAMES) this.#totals.set(name, (total ?? 0) + 1);
    const count = (this.#inStep.get(name) ?? 0) + 1;
    if (count > 1 || this.#inStep.size < MOST_NAMES) this.#inStep.set(name, count);
    if (count > MOST_IN_STEP || !this.#inStep.has(name)) return;
    let title = name;
    try {
      if (payload !== undefined) title += ` ${describe(payload)}`;
    } catch {
      // A proxy may refuse to be read, which is no fault of the game's emit.
    }
    const detail = bus ? `→ ${listenersOf(bus, name) || 'nobody listens'}` : '';
    if (fits(`${title} ${detail}`, this.#filter)) this.log.add(title, detail);
  }

  protected drawThing(sheet: Sheet, source: Source): void {
    this.#filter = sheet.search('Filter events');
    sheet.log(this.log, this.#filter);
    if (!isBus(source)) return;
    sheet.fold('Who listens', (inner) => {
      const names = [...new Set([...source.names, ...this.#totals.keys()])]
        .filter((name) => fits(name, this.#filter))
        .slice(0, MOST_NAMES)
        .sort();
      inner.table(
        ['Event', 'Seen', 'Listeners'],
        names.map((name) => [name, this.#totals.get(name) ?? 0, listenersOf(source, name) || 'nobody']),
      );
    });
  }
}
