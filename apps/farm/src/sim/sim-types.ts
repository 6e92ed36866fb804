import type { DeepReadonly, GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBusView } from '@tickwork/event-bus';
import type { Agent, NavMesh } from '@tickwork/navmesh-movement';
import type { NpcWorld } from '@tickwork/npc-schedule';
import type { Bodies } from '@tickwork/npc-schedule/bodies';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { Fence } from './content/fence-grid';
import type { ItemId } from './content/items';
import type { SceneId } from './content/scenes';
import type { VillagerId } from './content/villagers';
import type { GameEvents } from './events';
import type { FarmState } from './state';
import type { Conversation } from './systems/dialogue';

/** What the player does in one step. All but the first three are presses, to be given once. */
export interface SimInput {
  /** X is east and Z is south. */
  move?: GroundPoint;
  run?: boolean;
  /** Runs time fast. */
  fast?: boolean;
  /** Uses what is in hand on the plot ahead, or the mallet on {@link Sim.aimedFence}. In a conversation it says yes to an errand. */
  use?: boolean;
  /** Does what {@link Sim.target} says. In a conversation it turns the page, and in the shop it leaves. */
  interact?: boolean;
  /** Does what the one of {@link Sim.targets} with this `id` says, if it is in reach. */
  pick?: string;
  /** With the mallet in hand, builds or takes up the panel of fence that is nearest to this point. */
  fence?: GroundPoint;
  /** Empties the hand. It also leaves a conversation or the shop. */
  stow?: boolean;
  /** Takes an item from the bag in hand. */
  hold?: ItemId;
  /** Buys one, while {@link Sim.shopping}. */
  buy?: ItemId;
  /** Locks a door, or unlocks it. */
  lock?: { door: string; locked: boolean };
}

/** Something to interact with. */
export interface Target extends GroundPoint {
  /** Unique in its scene. A villager's is their name, and a prop's is its kind. */
  id: string;
  kind: 'villager' | 'prop' | 'plant' | 'plot' | 'fence';
  inReach: boolean;
  /** A few words, such as "Talk to Mara". */
  label: string;
}

/** Who can be seen in the player's scene. A new one is made for each scene, and after a restore. */
export interface Cast {
  readonly scene: SceneId;
  readonly player: Pick<Agent, 'position' | 'velocity' | 'heading'>;
  readonly villagers: Iterable<NonNullable<ReturnType<Bodies<VillagerId>['get']>>> & {
    readonly timeScale: number;
  };
  /** Empty away from the farm. One more appears when an egg hatches. */
  readonly chickens: readonly Pick<Agent, 'position' | 'velocity' | 'heading'>[];
}

/**
 * The rules of the game, with no drawing. The object and its `events` last; all else may be replaced by `restore` and
 * `setSheet`, so read it afresh each frame.
 */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  /** Bag, money, land, animals, bin and friendships. */
  readonly state: DeepReadonly<FarmState>;
  readonly clock: Pick<Clock, 'now' | 'minutes' | 'calendar' | 'speed' | 'scheduled'>;
  readonly world: Pick<
    NpcWorld<VillagerId, string, SceneId>,
    'npcs' | 'where' | 'explain' | 'timeline' | 'motion'
  >;
  readonly map: Pick<SceneGraph<SceneId>, 'doors' | 'isOpen'>;
  readonly meshes: Readonly<Record<SceneId, Pick<NavMesh, 'polygons'>>>;
  readonly raining: boolean;
  /** When the festival is, if it is near. */
  readonly fair: 'today' | 'tomorrow' | undefined;
  readonly shopIsOpen: boolean;
  readonly cast: Cast;
  /** From 0, clear, to 1, black. */
  readonly fade: number;
  /** What interacting would do now. */
  readonly target: Target | undefined;
  /** All that could be picked in the player's scene, near or far, but for fences. Empty while the player is not free to act. */
  readonly targets: Target[];
  /** The plot that `use` would work on. */
  readonly aimedPlot: number | undefined;
  /** The panel that `use` would build or take up. */
  readonly aimedFence: Fence | undefined;
  readonly conversation: DeepReadonly<Conversation> | undefined;
  /** Whether the shop's menu is up. */
  readonly shopping: boolean;
  /** Why the mallet would do nothing to a panel, if so. Asking changes nothing. */
  whyNoFence(fence: Fence): string | undefined;
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws an error that says what is wrong with it and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
  /** Changes the rules, so no recording spans it. Goes on with another schedule sheet, or throws a `ScheduleFileError` with each mistake's line and changes nothing. */
  setSheet(text: string): void;
}
