import type { NpcStatus, NpcWorld } from '@tickwork/npc-schedule';

/** How many NPCs are asked where they are in one frame. */
const AT_ONCE = 250;

/** Where every NPC is. Of thousands it asks a few in each frame, so each answer may be some frames old. */
export class Census {
  npcs: string[] = [];
  readonly scenes: (string | undefined)[] = [];
  readonly statuses: NpcStatus[] = [];
  readonly xs: number[] = [];
  readonly zs: number[] = [];
  /** By scene. */
  readonly counts = new Map<string, number>();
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
    this.#next = this.scenes.length = 0;
    this.counts.clear();
  }

  #ask(world: NpcWorld): void {
    if (this.#next >= this.npcs.length) {
      this.npcs = world.npcs;
      this.#next = 0;
      while (this.scenes.length > this.npcs.length) this.#count(this.scenes.pop(), -1);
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
    if (found.scene !== this.scenes[index]) {
      this.#count(this.scenes[index], -1);
      this.#count(found.scene, 1);
    }
    this.scenes[index] = found.scene;
    this.statuses[index] = found.status;
    this.xs[index] = found.position.x;
    this.zs[index] = found.position.z;
    return true;
  }

  #count(scene: string | undefined, change: number): void {
    if (scene !== undefined) this.counts.set(scene, (this.counts.get(scene) ?? 0) + change);
  }
}
