import { mustBe } from '@tickwork/internal';
import { type ComponentChildren, Fragment, h } from 'preact';
import type { Cell, DiagramOutline, Graph, Log, SliderRange, Widgets } from '../api';
import { SampleGraph, TimedLog } from '../time/journal';
import type { TimeControl } from '../time/time-control';
import { drawGraph, drawLog, drawTable } from './charts';
import { button, entry, select, slider, toggle } from './controls';
import { type DiagramState, drawDiagram } from './diagram';
import { fits, formatCount } from './format';

/** A longer list gets a box to search it. */
const MOST_LISTED = 24;

/** What lasts from one drawing of a section to the next. */
export interface SheetMemory {
  /** What has been typed into each search box. */
  readonly searches: Map<string, string>;
  readonly unfolded: Set<string>;
  /** Shows an element of the game's own, and gives the name of its slot. */
  slotFor(element: Element): string;
}

/** One drawing of a section: the public widgets, and those that only the panel's own sections use. */
export class Sheet implements Widgets {
  readonly nodes: ComponentChildren[] = [];
  readonly time: TimeControl;
  readonly #memory: SheetMemory;
  readonly #counts = new Map<string, number>();

  /** Runs what a control does. */
  readonly #act: (action: () => void) => void;

  constructor(time: TimeControl, memory: SheetMemory, act = (action: () => void): void => action()) {
    this.#act = act;
    this.time = time;
    this.#memory = memory;
  }

  /** `name` lets a control keep its focus when others come and go above it. */
  add(name: string, node: ComponentChildren): void {
    const count = this.#counts.get(name) ?? 0;
    this.#counts.set(name, count + 1);
    this.nodes.push(h(Fragment, { key: `${count} ${name}` }, node));
  }

  text(text: string, kind = ''): void {
    this.add('text', h('p', { class: kind }, String(text)));
  }

  table(headings: readonly string[], rows: readonly (readonly Cell[])[]): void {
    const textOf = (cell: Cell): string =>
      Number.isInteger(cell) ? formatCount(cell as number) : String(cell ?? '');
    this.add(
      'table',
      drawTable(
        headings.map(String),
        rows.map((cells) => cells.map(textOf)),
      ),
    );
  }

  toggle(label: string, value: boolean, set: (value: boolean) => void): void {
    this.add(
      `toggle ${label}`,
      toggle(String(label), value, (on) => this.#act(() => set(on))),
    );
  }

  select<Value extends string>(
    label: string,
    choices: readonly Value[],
    value: Value,
    set: (value: Value) => void,
  ): void {
    this.add(
      `select ${label}`,
      select(String(label), choices.map(String), value, (index) => this.#act(() => set(choices[index]))),
    );
  }

  slider(label: string, range: SliderRange, value: number, set: (value: number) => void): void {
    this.add(
      `slider ${label}`,
      slider(String(label), range, value, (next) => this.#act(() => set(next))),
    );
  }

  entry(label: string, value: string | number, set: (value: string) => void): void {
    this.add(
      `entry ${label}`,
      entry(label, value, (text) => this.#act(() => set(text))),
    );
  }

  buttons(buttons: Readonly<Record<string, () => void>>): void {
    const row = Object.entries(buttons).map(([label, press]) => button(label, () => this.#act(press)));
    this.add('buttons', h('div', { class: 'buttons' }, row));
  }

  log(log: Log, filter = ''): void {
    if (!(log instanceof TimedLog)) throw mustBe('The log', 'from createLog()', log);
    this.add('log', drawLog(log, filter, this.time));
  }

  graph(graph: Graph<never>): void {
    if (!(graph instanceof SampleGraph)) throw mustBe('The graph', 'from createGraph()', graph);
    this.add('graph', drawGraph(graph));
  }

  diagram(outline: DiagramOutline, state: DiagramState, colors?: DiagramState['colors']): void {
    const { current, previous, counts } = state;
    this.add('diagram', drawDiagram(outline, { current, previous, counts, colors }));
  }

  element(element: Element): void {
    if (!(element instanceof Element)) throw mustBe('The element', 'an Element', element);
    this.add('element', h('slot', { name: this.#memory.slotFor(element) }));
  }

  /** A part that is folded away, and is drawn only while it is open. */
  fold(title: string, draw: (sheet: Sheet) => void, name = title): void {
    const { unfolded } = this.#memory;
    const open = unfolded.has(name);
    const onClick = (event: Event): void => {
      event.preventDefault();
      if (!unfolded.delete(name)) unfolded.add(name);
    };
    this.add(
      `fold ${name}`,
      h('details', { open }, h('summary', { onClick }, title), open && this.#nest(draw)),
    );
  }

  /** Controls that change the game, with words that say so. */
  changing(title: string, draw: (sheet: Sheet) => void): void {
    const { timeline, isReplay, isInPast, isSeeking } = this.time;
    let effect = timeline ? 'changes the game, and is recorded' : 'changes the game';
    if (isInPast) effect = 'changes the game, and forgets what came after';
    if (isReplay) effect = 'a replay cannot be changed';
    const legend = h('legend', null, h('b', null, String(title)), ` ${effect}`);
    this.add(
      `changing ${title}`,
      h(
        'fieldset',
        { disabled: isReplay || isSeeking },
        legend,
        this.#nest(draw, (action) => this.time.change(action)),
      ),
    );
  }

  /** A search box, and what is in it, in lower case. */
  search(label: string): string {
    const { searches } = this.#memory;
    const onInput = ({ target }: Event): unknown => searches.set(label, (target as HTMLInputElement).value);
    const value = searches.get(label) ?? '';
    this.add(
      `search ${label}`,
      h('input', { type: 'search', placeholder: label, 'aria-label': label, value, onInput }),
    );
    return value.trim().toLowerCase();
  }

  /** The places of all of a few things; or of the first of many whose names fit a search box. */
  narrow(label: string, count: number, nameOf: (index: number) => string): number[] {
    const text = count > MOST_LISTED ? this.search(label) : '';
    const found: number[] = [];
    for (let index = 0; index < count && found.length < MOST_LISTED; index++)
      if (!text || fits(nameOf(index), text)) found.push(index);
    return found;
  }

  #nest(draw: (sheet: Sheet) => void, act = this.#act): ComponentChildren {
    const inner = new Sheet(this.time, this.#memory, act);
    draw(inner);
    return inner.nodes;
  }
}
