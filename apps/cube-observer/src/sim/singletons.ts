// The game's wiring. The rules know nothing of the registry: only world.ts, sim.ts and save.ts use it.
import { defineSingleton } from '@tickwork/singleton-registry';
import { Controls } from './controls';
import type { GameBus } from './events';
import { watchForGold } from './gold';
import type { Level } from './level';
import { LevelManager } from './level-manager';
import { Score } from './score';
import type { SeekerMachine } from './seeker';

const dispose = (thing: { dispose(): void }): void => thing.dispose();
const provided = (): never => {
  throw new Error('This singleton must be provided before it is used.');
};

/** The bus. It outlives a load, so that the view's listeners do. */
export const TheBus = defineSingleton<GameBus>('bus', provided);
/** The score, for the whole game. */
export const TheScore = defineSingleton('score', (get) => new Score(get(TheBus)), { dispose });
/** The level manager, for the whole game. */
export const TheLevelManager = defineSingleton('level manager', (get) => new LevelManager(get(TheBus)), {
  dispose,
});

/** The level's data: new, or from a save. */
export const TheLevel = defineSingleton<Level>('level', provided);
/** The player cube's machine: started, or restored. */
export const TheSeeker = defineSingleton<SeekerMachine>('seeker', provided, { dispose });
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
