import type { GroundPoint } from '@tickwork/demo-kit/sim';
import {
  type BoxShape,
  createMeshEditor,
  type MeshEditor,
  type NavMesh,
  type Vec3,
} from '@tickwork/navmesh-movement';
import type { NpcWorld } from '@tickwork/npc-schedule';
import { at, exitsOf } from '../content/doors';
import { type Fence, nameOf, postsOf } from '../content/fence-grid';
import { places } from '../content/places';
import { scenes } from '../content/scenes';
import type { VillagerId } from '../content/villagers';
import { DamagedSaveError } from '../damage';
import { settings } from '../settings';
import type { Context } from './context';

const { thickness, height } = settings.fences;
/** By default a query snaps a covered point to ground nearby, and a fence on a doorstep would pass for harmless. */
const EXACTLY = { within: 0.01 };

/** What must stay joined: every door, and every place that a timetable can name. */
const LANDMARKS: readonly { name: string; position: Vec3 }[] = [
  ...exitsOf('farm').map(({ id, fromAt }) => ({ name: `the ${id}`, position: fromAt })),
  ...Object.entries(places)
    .filter(([, { scene }]) => scene === 'farm')
    .map(([name, { position }]) => ({ name: `the ${name}, where your neighbours come`, position })),
];
/** All else is tested against this one. */
const [DOOR] = LANDMARKS;

function shapeOf(fence: Fence): BoxShape {
  const [from, to] = postsOf(fence);
  return {
    centre: { x: (from.x + to.x) / 2, y: height / 2, z: (from.z + to.z) / 2 },
    size: { x: to.x - from.x + thickness, y: height, z: to.z - from.z + thickness },
  };
}

/** Only the middle counts, so that a fence can end in a wall or the pond and leave no gap. */
function isInProp({ x, z }: Fence): boolean {
  return scenes.farm.props.some(
    (prop) =>
      Math.abs(x - prop.x) < prop.width / 2 + thickness && Math.abs(z - prop.z) < prop.depth / 2 + thickness,
  );
}

/** The player's fences, as obstacles on the farm's mesh. The map and the crowd follow that mesh by themselves. */
export class Fences {
  readonly #context: Context;
  readonly #mesh: NavMesh;
  readonly #editor: MeshEditor;
  readonly #world: Pick<NpcWorld<VillagerId>, 'npcs' | 'where'>;
  /** By panel, until the fences change. The view asks on every frame, and each answer is several trial cuts. */
  readonly #cutOff = new Map<string, string | undefined>();

  constructor(context: Context, mesh: NavMesh, world: Pick<NpcWorld<VillagerId>, 'npcs' | 'where'>) {
    this.#context = context;
    this.#world = world;
    this.#mesh = mesh;
    this.#editor = createMeshEditor(mesh);
  }

  /**
   * Puts up a loaded state's fences. Call it before the world is restored, so that saved walks find the ground that they were planned on.
   *
   * @throws If they cut off a door or a place, as only a damaged save's can.
   */
  putUp(): void {
    for (const fence of this.#context.state.fences) this.#editor.setObstacle(nameOf(fence), shapeOf(fence));
    if (LANDMARKS.some(({ position }) => !this.#mesh.isReachable(DOOR.position, position, EXACTLY)))
      throw new DamagedSaveError(
        'its fences cut off a part of the farm',
        'The saved game cannot be read at "state.fences". They cut off a door or a place.',
      );
  }

  /** Whether a panel stands there. */
  has(fence: Fence): boolean {
    return this.#indexOf(fence) >= 0;
  }

  /**
   * Why a panel may not be built, if so. Villagers count where their timetable has them, since their bodies are not saved, and
   * hens not at all.
   */
  whyNot(fence: Fence, player: GroundPoint): string | undefined {
    if (isInProp(fence)) return 'Something stands there already.';
    const shape = shapeOf(fence);
    const separates = (from: Vec3, to: Vec3): boolean => this.#editor.wouldSeparate(shape, from, to, EXACTLY);
    const covers = (point: Vec3): boolean => separates(point, point);

    const cutOff = this.#landmarkCutOffBy(fence);
    if (cutOff) return `A fence there would cut off ${cutOff}.`;

    const you = at(player.x, player.z);
    if (separates(DOOR.position, you))
      return covers(you) ? 'You are standing in the way.' : 'A fence there would shut you in.';
    for (const id of this.#world.npcs) {
      const { scene, position } = this.#world.where(id);
      if (scene === 'farm' && separates(DOOR.position, position))
        return covers(position) ? `${id} is in the way.` : `A fence there would shut ${id} in.`;
    }
    return undefined;
  }

  /** Takes up the panel that stands there, or else builds one, which {@link whyNot} must have allowed. */
  toggle(fence: Fence): void {
    const { state, bus } = this.#context;
    const index = this.#indexOf(fence);
    this.#cutOff.clear();
    if (index >= 0) {
      state.fences.splice(index, 1);
      this.#editor.remove(nameOf(fence));
    } else {
      state.fences.push({ x: fence.x, z: fence.z });
      this.#editor.setObstacle(nameOf(fence), shapeOf(fence));
    }
    bus.emit('fenced', { fence, stands: index < 0 });
  }

  #landmarkCutOffBy(fence: Fence): string | undefined {
    const name = nameOf(fence);
    if (!this.#cutOff.has(name)) {
      const parted = LANDMARKS.slice(1).filter(({ position }) =>
        this.#editor.wouldSeparate(shapeOf(fence), DOOR.position, position, EXACTLY),
      );
      // If all the others are parted from the door, it is the door that is cut off.
      this.#cutOff.set(name, (parted.length === LANDMARKS.length - 1 ? DOOR : parted[0])?.name);
    }
    return this.#cutOff.get(name);
  }

  #indexOf({ x, z }: Fence): number {
    return this.#context.state.fences.findIndex((fence) => fence.x === x && fence.z === z);
  }
}
