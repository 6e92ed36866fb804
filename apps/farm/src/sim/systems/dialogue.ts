import type { NpcWorld } from '@tickwork/npc-schedule';
import { ERRAND, type VillagerId } from '../content/villagers';

/** A talk in progress. */
export interface Conversation {
  villager: VillagerId;
  pages: string[];
  page: number;
  /** Whether the last page asks a question, to which `use` says yes. */
  offersErrand: boolean;
}

/** Whether a talk has come to its offer of an errand. */
export function isAsking({
  offersErrand,
  page,
  pages,
}: Omit<Conversation, 'pages'> & { pages: readonly string[] }): boolean {
  return offersErrand && page === pages.length - 1;
}

/** Holds a villager for as long as they are spoken to. Every talk ends through `end`, so they always walk on. */
export class Dialogue {
  current: Conversation | undefined;
  readonly #world: Pick<NpcWorld<VillagerId>, 'hold' | 'release'>;

  constructor(world: Pick<NpcWorld<VillagerId>, 'hold' | 'release'>) {
    this.#world = world;
  }

  begin(villager: VillagerId, pages: string[], offersErrand = false): void {
    this.end();
    this.current = {
      villager,
      pages: offersErrand ? [...pages, ERRAND.offer] : pages,
      page: 0,
      offersErrand,
    };
    this.#world.hold(villager, 'talk');
  }

  turnPage(): void {
    if (this.current && ++this.current.page === this.current.pages.length) this.end();
  }

  end(): void {
    const { current } = this;
    this.current = undefined;
    if (current) this.#world.release(current.villager, 'talk');
  }
}
