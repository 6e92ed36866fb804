import { demand, distance, type GroundPoint, STEP } from '@tickwork/demo-kit/sim';
import { type Agent, type Crowd, createCrowd } from '@tickwork/navmesh-movement';
import type { Bodies } from '@tickwork/npc-schedule/bodies';
import { createRandom } from '@tickwork/replay/math';
import { at } from '../content/doors';
import { type SceneId, SPOTS } from '../content/scenes';
import type { VillagerId } from '../content/villagers';
import { settings } from '../settings';
import type { Cast } from '../sim-types';
import type { Village } from '../village';
import type { SavedBodies, Stance } from './state';
import { VillagerBodies } from './villager-bodies';

const { wanderRadius, speed, restSeconds } = settings.chickens;
/** Each chicken's first rest is this many steps longer than the one before. */
const STAGGER = 50;

/** The bodies in the player's scene. The player's and the hens' are saved; the villagers' only show the timetable. */
export class SceneCast implements Cast {
  readonly scene: SceneId;
  readonly player: Agent;
  readonly chickens: Agent[];
  readonly #village: Village;
  readonly #crowd: Crowd;
  readonly #shown: VillagerBodies;
  #steps: number;
  #lookingAt: GroundPoint | undefined;

  /** @throws If the saved bodies are damaged, or do not fit the stance or the hens. */
  constructor(village: Village, stance: Stance, saved?: SavedBodies) {
    const mesh = village.meshes[stance.scene];
    this.scene = stance.scene;
    this.#village = village;
    this.#crowd = createCrowd(mesh);
    this.#steps = saved?.steps ?? 0;
    this.#lookingAt = saved?.lookingAt ?? undefined;
    try {
      [this.player, ...this.chickens] = saved ? this.#restore(saved, stance) : [this.#addPlayer(stance)];
      if (!saved) this.#mindChickens();
      this.#shown = new VillagerBodies(village, this.scene, this.player);
    } catch (error) {
      // The crowd listens to a mesh that all games may share.
      this.#crowd.dispose();
      throw error;
    }
  }

  get villagers(): Bodies<VillagerId> {
    return this.#shown.bodies;
  }

  get stance(): Stance {
    const { position, heading } = this.player;
    return { scene: this.scene, x: position.x, z: position.z, heading };
  }

  /** Turns the player to a point, until they next walk. */
  lookAt({ x, z }: GroundPoint): void {
    this.#lookingAt = { x, z };
  }

  /** Moves the player at a velocity, and everyone else after the village. */
  step({ x, z }: GroundPoint): void {
    this.player.moveBy(at(x, z));
    if (x !== 0 || z !== 0) this.#lookingAt = undefined;
    if (this.#lookingAt) this.player.face(at(this.#lookingAt.x, this.#lookingAt.z));
    const partner = this.#village.dialogue.current?.villager;
    if (partner) {
      this.player.face(this.#village.world.where(partner).position);
      this.#lookingAt = undefined;
    }
    this.#steps++;
    this.#mindChickens();
    this.#crowd.update(STEP);
    this.#shown.step(partner);
  }

  save(): SavedBodies {
    const agents = [this.player, ...this.chickens].map(({ id }) => id);
    return { crowd: this.#crowd.save(), agents, steps: this.#steps, lookingAt: this.#lookingAt ?? null };
  }

  dispose(): void {
    this.#shown.dispose();
    this.#crowd.dispose();
  }

  #addPlayer({ scene, x, z, heading }: Stance): Agent {
    // The scene may have changed since a save was made.
    const position = this.#village.meshes[scene].nearest(at(x, z), { within: Infinity }) ?? at(0, 0);
    const { radius, run } = settings.player;
    return this.#crowd.add({
      position,
      heading,
      radius,
      speed: run,
      acceleration: 60,
      turnRate: 16,
      priority: 1,
    });
  }

  #restore(saved: SavedBodies, stance: Stance): Agent[] {
    const crowd = this.#crowd;
    crowd.restore(saved.crowd as never);
    const agents = [...new Set(saved.agents)].flatMap((id) => crowd.get(id) ?? []);
    const hens = stance.scene === 'farm' ? this.#village.state.chickens.length : 0;
    const fits = agents.length === saved.agents.length && agents.length === crowd.size;
    demand(fits && agents.length <= hens + 1, 'bodies.agents', 'They are not the player and the hens');
    demand(distance(agents[0].position, stance) < 1e-3, 'bodies.crowd', 'The player stands elsewhere');
    return agents;
  }

  #mindChickens(): void {
    if (this.scene !== 'farm') return;
    const yard = at(SPOTS.yard.x, SPOTS.yard.z);
    while (this.chickens.length < this.#village.state.chickens.length) {
      const position =
        this.#village.meshes.farm.randomPointNear(yard, 2, createRandom(this.chickens.length)) ?? yard;
      this.chickens.push(this.#crowd.add({ position, radius: 0.25, speed, priority: -1 }));
    }
    for (const [index, chicken] of this.chickens.entries()) {
      if (chicken.status === 'idle' && this.#steps >= (index + 1) * STAGGER)
        chicken.wander({ radius: wanderRadius, centre: yard, rest: restSeconds });
    }
  }
}
