import { createRegistry, type Registry } from '@tickwork/singleton-registry';
import type { GameBus } from './events';
import { createLevel, type Level } from './level';
import { type SeekerMachine, seekerBrain } from './seeker';
import { TheBus, TheControls, TheGold, TheLevel, TheLevelManager, TheScore, TheSeeker } from './singletons';

/** What the rules work on. A load makes a new one on the same bus. */
export interface World {
  seed: number;
  readonly bus: GameBus;
  readonly registry: Registry;
  level: Level;
  seeker: SeekerMachine;
  levelScope: Registry;
}

function prepareLevel(
  { seed, bus, registry }: Pick<World, 'seed' | 'bus' | 'registry'>,
  number: number,
): Pick<World, 'level' | 'seeker' | 'levelScope'> {
  const level = createLevel(number, seed);
  return { level, seeker: seekerBrain.start({ level, bus }), levelScope: registry.scope(`level ${number}`) };
}

/** A world at the start of level `number`. A load may fill it before {@link openLevel}. */
export function createWorld(seed: number, bus: GameBus, number = 1): World {
  const registry = createRegistry();
  registry.provide(TheBus, bus);
  // The score must hear of a touch before the gold cube ends the level.
  registry.get(TheScore);
  registry.get(TheLevelManager);
  const game = { seed, bus, registry };
  return { ...game, ...prepareLevel(game, number) };
}

/** Hands the level and its machine to the level's scope, and starts its listeners. */
export function openLevel({ bus, level, seeker, levelScope }: World): void {
  levelScope.provide(TheLevel, level);
  levelScope.provide(TheSeeker, seeker).onChange((change) => bus.emit('stateChanged', change));
  levelScope.get(TheGold);
  levelScope.get(TheControls);
}

/** Ends the old level's scope, and with it every listener of that level, and opens level `number`. */
export function changeLevel(world: World, number: number): void {
  world.levelScope.dispose();
  openLevel(Object.assign(world, prepareLevel(world, number)));
  world.bus.emit('levelStarted', number);
}
