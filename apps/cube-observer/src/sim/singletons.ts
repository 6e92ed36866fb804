// The game's wiring. Only this file and sim.ts know of the registry.
import { createEventBus } from '@tickwork/event-bus';
import { defineSingleton } from '@tickwork/singleton-registry';
import { Controls } from './controls';
import type { GameEvents } from './events';
import { watchForGold } from './gold';
import type { Level } from './level';
import { LevelManager } from './level-manager';
import { Score } from './score';
import type { SeekerMachine } from './seeker';

const dispose = (thing: { dispose(): void }): void => thing.dispose();
const providedPerLevel = (): never => {
  throw new Error("This singleton must be provided to the level's scope.");
};

/** The bus, for the whole game. */
export const TheBus = defineSingleton('bus', () => createEventBus<GameEvents>(), { dispose });
/** The score, for the whole game. */
export const TheScore = defineSingleton('score', (get) => new Score(get(TheBus)));
/** The level manager, for the whole game. */
export const TheLevelManager = defineSingleton('level manager', (get) => new LevelManager(get(TheBus)));

/** The level's data: new, or from a save. */
export const TheLevel = defineSingleton<Level>('level', providedPerLevel);
/** The player cube's machine: started, or restored. */
export const TheSeeker = defineSingleton<SeekerMachine>('seeker', providedPerLevel, { dispose });
/** The gold cube's listener, which ends with its level. */
export const TheGold = defineSingleton('gold cube', (get) => watchForGold(get(TheLevel), get(TheBus)), {
  perScope: true,
  dispose: (unsubscribe) => unsubscribe(),
});
/** The controls, which end with their level. */
export const TheControls = defineSingleton(
  'controls',
  (get) => new Controls(get(TheLevel), get(TheBus), get(TheSeeker)),
  {
    perScope: true,
    dispose,
  },
);
