import { checkFunction, checkOptions, mustBe } from '@tickwork/internal';
import { render } from 'preact';
import type {
  Devtools,
  DevtoolsOptions,
  Graph,
  GraphOptions,
  Log,
  SectionOptions,
  WatchOptions,
  Widgets,
} from './api';
import { Board, type Item } from './board';
import { SampleGraph, TimedLog } from './time/journal';
import { drawTransport } from './time/transport';
import type { Section } from './ui/section';
import { Shell } from './ui/shell';
import { Watch } from './watching/watch';

const MOST_ITEMS = 200;
/** In milliseconds: the least and the most time between two drawings of a section. */
const PERIOD = { least: 100, most: 250 };
/** Within those bounds, a section waits this many times as long as its script took. Layout and painting take as long again twice over. */
const PATIENCE = 500;

function readOptions<Options extends object>(options: Options): Options {
  const copy: WatchOptions = { ...checkOptions(options) };
  if (copy.note !== undefined && typeof copy.note !== 'string') throw mustBe('note', 'a string', copy.note);
  for (const name of ['ground', 'markers', 'onSeek'] as const)
    if (copy[name] !== undefined) checkFunction(name, copy[name]);
  return copy as Options;
}

class PageDevtools implements Devtools {
  readonly #shell: Shell;
  readonly #board: Board;
  /** The request for the next frame, while it is open. */
  #frame: number | undefined;
  /** Whether the user has done something, which must show at once and in all sections. */
  #isStale = true;
  #lastFrameAt = 0;
  readonly #transport: Pick<Section, 'dueAt' | 'draw'> = {
    dueAt: 0,
    draw: (time) => render(drawTransport(time), this.#shell.transport),
  };
  #isDisposed = false;

  constructor({ open = false, container }: DevtoolsOptions) {
    if (container !== undefined && !(container instanceof Element))
      throw mustBe('container', 'an Element', container);
    const toggle = (): void => {
      this.open = !this.open;
    };
    this.#shell = new Shell(container, toggle, () => {
      this.#isStale = true;
    });
    this.#board = new Board(this.#shell.host);
    this.open = open;
  }

  get open(): boolean {
    return this.#frame !== undefined;
  }

  set open(open: boolean) {
    if (Boolean(open) === this.open) return;
    if (open) {
      this.#checkAlive();
      this.#frame = requestAnimationFrame(this.#onFrame);
      this.#isStale = this.#board.isOpen = true;
      this.#board.sync();
    } else {
      cancelAnimationFrame(this.#frame as number);
      this.#frame = undefined;
      this.#board.release();
      render(null, this.#shell.transport);
    }
    this.#shell.show(this.open, this.paused);
  }

  get paused(): boolean {
    return this.#board.time.paused;
  }

  watch(name: string, thing: object, options: WatchOptions = {}): () => void {
    this.#checkName('The name of a watch', name);
    if (Object(thing) !== thing)
      throw mustBe(`What "${name}" watches`, 'an object, or a function that gives one', thing);
    return this.#add(new Watch(name, thing, readOptions(options)));
  }

  addSection(title: string, draw: (widgets: Widgets) => void, options: SectionOptions = {}): () => void {
    this.#checkName("A section's title", title);
    checkFunction("A section's draw", draw);
    return this.#add({ name: title, draw, options: readOptions(options) });
  }

  resume(): void {
    this.#board.time.resume();
    this.#shell.show(this.open, this.paused);
  }

  createLog(): Log {
    return new TimedLog(this.#board.time.journal);
  }

  createGraph<Series extends string>(options: GraphOptions<Series>): Graph<Series> {
    return new SampleGraph(this.#board.time.journal, options);
  }

  dispose(): void {
    this.open = false;
    this.#isDisposed = true;
    this.#board.time.resume();
    for (const name of this.#board.items.keys()) this.#board.remove(name);
    this.#shell.host.remove();
  }

  #add(item: Item): () => void {
    const board = this.#board;
    const { name } = item;
    if (board.items.size >= MOST_ITEMS)
      for (const each of board.items.values())
        if (each instanceof Watch && each.isOver) board.remove(each.name);
    if (board.items.size >= MOST_ITEMS && !board.items.has(name))
      throw new RangeError(
        `"${name}" would be more than ${MOST_ITEMS} watches and sections. Watch many of a kind as one list.`,
      );
    board.remove(name);
    board.items.set(name, item);
    this.#changed();
    // A game may keep this function long after the watch is over.
    const own = new WeakRef(item);
    return this.#remover(name, own);
  }

  #remover(name: string, item: WeakRef<Item>): () => void {
    return () => {
      if (this.#board.items.get(name) !== item.deref()) return;
      this.#board.remove(name);
      this.#changed();
    };
  }

  #changed(): void {
    this.#isStale = true;
    this.#board.sync();
  }

  readonly #onFrame = (now: number): void => {
    this.#frame = requestAnimationFrame(this.#onFrame);
    const board = this.#board;
    const { time } = board;
    const isStale = time.continueSeek() || this.#isStale;
    // The game's own code has run, and may have shut the panel.
    if (!this.open) return;
    this.#isStale = false;
    board.syncIfIdle();
    this.#shell.arrange(board.sections.map(({ element }) => element));
    for (const section of board.sections) if (!section.isFolded) section.guard(() => section.panel.work?.());

    // They take turns, so that no frame pays for all of them.
    const all = [this.#transport, ...board.sections];
    const share = isStale ? all.length : Math.ceil((all.length * (now - this.#lastFrameAt)) / PERIOD.most);
    const due = all.filter(({ dueAt }) => isStale || now >= dueAt).sort((a, b) => a.dueAt - b.dueAt);
    this.#lastFrameAt = now;
    for (const part of due.slice(0, share)) {
      if (!this.open) return;
      const began = performance.now();
      part.draw(time);
      part.dueAt =
        now + Math.min(Math.max(PATIENCE * (performance.now() - began), PERIOD.least), PERIOD.most);
    }
  };

  #checkName(what: string, name: unknown): void {
    this.#checkAlive();
    if (typeof name !== 'string') throw mustBe(what, 'a string', name);
  }

  #checkAlive(): void {
    if (this.#isDisposed) throw new Error('These devtools have been disposed. Create new ones.');
  }
}

/**
 * Adds a panel to the page.
 *
 * @throws Where there is no page, as in Node or a worker.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createDevtools(options: DevtoolsOptions = {}): Devtools {
  if (typeof document === 'undefined')
    throw new Error(
      'The devtools need a page. Create them in the code that draws the game, and not in a worker or on a server.',
    );
  return new PageDevtools(readOptions(options));
}
