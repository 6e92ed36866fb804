import { distance, STEP } from '@tickwork/demo-kit/sim';
import { type Agent, type Crowd, createCrowd } from '@tickwork/navmesh-movement';
import { type Bodies, createBodies } from '@tickwork/npc-schedule/bodies';
import { at } from '../content/doors';
import type { SceneId } from '../content/scenes';
import type { VillagerId } from '../content/villagers';
import { settings } from '../settings';
import type { Village } from '../village';

/** In metres: a stand-in that is farther than this from the player is put back. */
const MOST_LAG = 0.25;

/**
 * The villagers of a scene, in a crowd of their own. They give way to a stand-in for the player, but push nobody who is saved, so no
 * rule depends on them and a load can make them anew from the timetable.
 */
export class VillagerBodies {
  readonly bodies: Bodies<VillagerId>;
  readonly #crowd: Crowd;
  readonly #player: Agent;
  readonly #standIn: Agent;

  constructor({ meshes, world }: Village, scene: SceneId, player: Agent) {
    const { radius, run } = settings.player;
    this.#player = player;
    this.#crowd = createCrowd(meshes[scene]);
    try {
      const { position } = player;
      this.#standIn = this.#crowd.add({ position, radius, speed: 2 * run, acceleration: 600, priority: 1 });
      this.bodies = createBodies({ world, scene, crowd: this.#crowd });
    } catch (error) {
      this.#crowd.dispose();
      throw error;
    }
  }

  /** Follows the timetable for a step. The one who is being spoken to faces the player. */
  step(partner: VillagerId | undefined): void {
    const [from, to] = [this.#standIn.position, this.#player.position];
    if (distance(from, to) > MOST_LAG) this.#standIn.warp(to);
    else this.#standIn.moveBy(at((to.x - from.x) / STEP, (to.z - from.z) / STEP));
    if (partner) this.bodies.get(partner)?.face(to);
    this.bodies.update(STEP);
  }

  dispose(): void {
    this.bodies.dispose();
    this.#crowd.dispose();
  }
}
