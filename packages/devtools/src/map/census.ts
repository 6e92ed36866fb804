import type { NpcStatus, NpcWorld } from '@tickwork/npc-schedule';

/** How many NPCs are asked where they are in one frame. */
const AT_ONCE = 250;

/** Where every NPC is. Of thousands it asks a few in each frame, so each answer may be some frames old. */
export class Census {
  npcs: string[] = [];
  /** Each one's place in {@link tallies}. */
  readonly scenes: number[] = [];
  readonly statuses: NpcStatus[] = [];
  readonly xs: number[] = [];
  readonly zs: number[] = [];
  readonly tallies: { scene: string; count: number }[] = [];
  readonly #tallyOf = new Map<string, number>();
  #next = 0;

  /** Makes it exact, if there are few enough NPCs. */
  refresh(world: NpcWorld): void {
    if (this.npcs.length <= AT_ONCE) this.#ask(world);
  }

  /** Does a frame's share, if there are too many for {@link refresh}. */
  advance(world: NpcWorld): void {
    if (this.npcs.length > AT_ONCE) this.#ask(world);
  }

  /** Whether the NPC at a place of the list is in the world now. */
  isAround(world: NpcWorld, index: number): boolean {
    return index < this.npcs.length && this.#note(world, index);
  }

  clear(): void {
    this.npcs = [];
    this.#next = this.scenes.length = this.xs.length = this.tallies.length = 0;
    this.#tallyOf.clear();
  }

  #ask(world: NpcWorld): void {
    if (this.#next >= this.npcs.length) {
      this.npcs = world.npcs;
      this.#next = 0;
      while (this.scenes.length > this.npcs.length) this.#count(this.scenes.pop(), -1);
      this.xs.length = this.scenes.length;
    }
    const end = Math.min(this.#next + AT_ONCE, this.npcs.length);
    while (this.#next < end) if (!this.#note(world, this.#next++)) this.#next = Infinity;
  }

  #note(world: NpcWorld, index: number): boolean {
    let found: ReturnType<NpcWorld['where']>;
    try {
      found = world.where(this.npcs[index]);
    } catch {
      // It has been removed since the list was read.
      return false;
    }
    const { scene } = found;
    if (!this.#tallyOf.has(scene)) this.#tallyOf.set(scene, this.tallies.push({ scene, count: 0 }) - 1);
    this.#count(this.scenes[index], -1);
    this.scenes[index] = this.#tallyOf.get(scene) as number;
    this.#count(this.scenes[index], 1);
    this.statuses[index] = found.status;
    this.xs[index] = found.position.x;
    this.zs[index] = found.position.z;
    return true;
  }

  #count(tally: number | undefined, change: number): void {
    if (tally !== undefined) this.tallies[tally].count += change;
  }
}
