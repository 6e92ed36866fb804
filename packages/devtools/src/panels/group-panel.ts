import type { WatchOptions } from '../api';
import { type Journal, TimedLog } from '../time/journal';
import { formatCount } from '../ui/format';
import type { Panel } from '../ui/section';
import type { Sheet } from '../ui/sheet';
import { type Group, NOBODY } from '../watching/group';
import { isObject } from '../watching/kinds';

/** A panel for one or many things of a kind, with a log. Of many it shows one, which the user picks. */
export abstract class GroupPanel<T> implements Panel {
  protected group: Group<T> = NOBODY;
  protected readonly options: WatchOptions;
  protected readonly log: TimedLog;
  /** By its label, which outlasts a load. */
  #picked: string | undefined;
  #index = 0;

  constructor(journal: Journal, options: WatchOptions, isMarked = false) {
    this.log = new TimedLog(journal, isMarked);
    this.options = options;
  }

  /** The place of the picked thing or, while that is not there, of the first. */
  protected get index(): number {
    const { things, labelOf } = this.group;
    if (this.#picked === undefined) return 0;
    if (this.#index >= things.length || labelOf(this.#index) !== this.#picked)
      this.#index = Math.max(
        things.findIndex((_, i) => labelOf(i) === this.#picked),
        0,
      );
    return this.#index;
  }

  /** The picked thing. It is there whenever `drawThing` or one of its controls runs. */
  protected get thing(): T {
    return this.group.things[this.index];
  }

  /** Takes the things as they are now. */
  follow(group: Group<T>): void {
    this.group = group;
    this.listen();
  }

  pick(index: number): void {
    this.#picked = this.group.labelOf(index);
  }

  /** Picks the thing of the character that has an agent in its fields, if there is one, and gives its label. */
  pickHolderOf(agent: object): string | undefined {
    const { things, holdersOf } = this.group;
    const holds = (holder: unknown): boolean =>
      holder === agent ||
      (isObject(holder) &&
        Object.values(Object.getOwnPropertyDescriptors(holder)).some(({ value }) => value === agent));
    const index = things.findIndex((_, i) => holdersOf?.(i).some(holds));
    if (index < 0) return undefined;
    this.pick(index);
    return this.#picked;
  }

  draw(sheet: Sheet): void {
    const { things, labelOf } = this.group;
    if (things.length > 1) {
      const labels = sheet.narrow('Find one', things.length, labelOf).map(labelOf);
      const first = `first: ${labelOf(0)}`;
      const choices = [...new Set([first, ...labels, this.#picked ?? first])];
      sheet.select(`One of ${formatCount(things.length)}`, choices, this.#picked ?? first, (label) => {
        this.#picked = label === first ? undefined : label;
      });
    }
    if (things.length > 0) this.drawThing(sheet, this.thing);
    else sheet.text('There is none now.', 'muted');
    this.drawRest(sheet);
  }

  release(): void {
    this.follow(NOBODY);
  }

  dispose(): void {
    this.log.clear();
  }

  /** Brings its subscriptions up to date with the group. */
  protected listen(): void {}

  protected abstract drawThing(sheet: Sheet, thing: T): void;

  /** Draws what is there with or without a thing. */
  protected drawRest(_sheet: Sheet): void {}
}
