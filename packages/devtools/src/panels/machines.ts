import type { WatchOptions } from '../api';
import type { Journal } from '../time/journal';
import { fits } from '../ui/format';
import type { Sheet } from '../ui/sheet';
import type { Things } from '../watching/kinds';
import { Subscriptions } from '../watching/subscriptions';
import { GroupPanel } from './group-panel';

type Machine = Things['machine'];

const FEW = 12;

/** A machine's diagram and changes; or those of many, with a count in each state. */
export class MachinePanel extends GroupPanel<Machine> {
  readonly #outer = new Subscriptions<Machine>((machine, index) => this.#subscribe(machine, index));
  readonly #nested = new Subscriptions<Machine>((machine, i) =>
    this.#subscribe(machine, this.#ownerOfNested[i]),
  );
  #ownerOfNested: number[] = [];
  #filter = '';

  constructor(journal: Journal, options: WatchOptions) {
    super(journal, options, true);
  }

  protected override listen(): void {
    const { things } = this.group;
    const nested: Machine[] = [];
    this.#ownerOfNested = [];
    for (let index = 0; index < things.length; index++)
      for (let inner = things[index].nested; inner; inner = inner.nested) {
        nested.push(inner);
        this.#ownerOfNested.push(index);
      }
    this.#outer.follow(things);
    this.#nested.follow(nested);
  }

  #subscribe(machine: Machine, index: number): () => void {
    const { isList, labelOf } = this.group;
    const prefix =
      (isList ? `${labelOf(index)} ` : '') + (machine.parent ? `${machine.parent.current}: ` : '');
    return machine.onChange(
      ({ from, to, reason }) => {
        const title = `${prefix}${from} → ${to}`;
        // With a filter, thousands of others cannot push one machine's changes out of the log.
        if (fits(`${title} ${reason}`, this.#filter)) this.log.add(title, reason);
        // One that has just begun may change before the next sync. In a large group that is not worth a pass over all.
        if (machine.nested && this.group.things.length <= FEW) this.listen();
      },
      { priority: Infinity },
    );
  }

  protected drawThing(sheet: Sheet, outer: Machine): void {
    const { things, isList, labelOf } = this.group;
    const counts = new Map<string, number>();
    if (isList) for (const { current } of things) counts.set(current, (counts.get(current) ?? 0) + 1);
    for (let machine: Machine | undefined = outer; machine; machine = machine.nested) {
      const { current, previous, timeInState, stack, parent } = machine;
      const isOuter = machine === outer;
      sheet.diagram(
        machine.outline(),
        { current, previous, counts: isOuter ? counts : undefined },
        this.options.colors,
      );
      let lead = isList ? `${labelOf(this.index)} has been in` : 'In';
      if (!isOuter) lead = `Inside ${parent?.current}, in`;
      const over = stack.length > 0 ? `, over ${stack.slice(-5).reverse().join(', ')}` : '';
      sheet.text(`${lead} ${current} for ${timeInState.toFixed(1)} s${over}.`);
    }
  }

  protected override drawRest(sheet: Sheet): void {
    this.#filter = this.group.things.length > FEW ? sheet.search('Filter changes') : '';
    sheet.log(this.log, this.#filter);
  }
}
