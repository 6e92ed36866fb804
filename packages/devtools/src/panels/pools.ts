import type { Cell } from '../api';
import type { Panel } from '../ui/section';
import type { Sheet } from '../ui/sheet';
import type { Group } from '../watching/group';
import type { Things } from '../watching/kinds';

type Pools = Group<Things['pool'] | Things['poolSet']>;

/** The counts of all pools of one watch. */
export class PoolPanel implements Panel {
  groups: Pools[] = [];

  draw(sheet: Sheet): void {
    const pools = this.groups.flatMap(({ things, labelOf }) =>
      things.flatMap((thing, i): [string, Things['pool']][] =>
        'tags' in thing ? thing.tags.map((tag) => [tag, thing.get(tag)]) : [[labelOf(i), thing]],
      ),
    );
    sheet.table(
      ['Pool', 'Live', 'Free', 'Made', 'Peak'],
      pools.map(([name, { active, free, made, peak }]): Cell[] => [name, active, free, made, peak]),
    );
  }

  release(): void {
    this.groups = [];
  }
}
