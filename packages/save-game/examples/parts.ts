import { defineMachine, type Machine } from '@tickwork/interface-fsm';
import { createPool } from '@tickwork/object-pool';
import { dataPart, defineSave, machinePart, poolPart } from '@tickwork/save-game';

interface Wolf {
  hunger: number;
  brain?: Machine<Wolf, 'rest' | 'hunt'>;
}
const brain = defineMachine<Wolf, 'rest' | 'hunt'>({ initial: 'rest', states: { rest: {}, hunt: {} } });
const createGame = () => ({
  score: 0,
  arrows: createPool({ create: () => ({ x: 0 }) }),
  wolves: createPool({ create: (): Wolf => ({ hunger: 0 }) }),
});

// #region parts
const saves = defineSave({
  name: 'wolves',
  version: 1,
  create: createGame,
  parts: (game) => ({
    game: dataPart(game, { only: ['score'] }),
    arrows: poolPart(game.arrows),
    wolves: poolPart(game.wolves, (wolf) => ({
      data: dataPart(wolf, { only: ['hunger'] }),
      brain: machinePart(wolf, 'brain', brain),
    })),
  }),
});
// #endregion parts

const game = createGame();
const wolf = game.wolves.acquire();
wolf.brain = brain.start(wolf);
wolf.brain.change('hunt');
const [loaded] = saves.load(saves.save(game)).wolves;
console.log(loaded.brain?.current); // => hunt

wolf.hunger = Number.NaN;
try {
  saves.save(game);
} catch (error) {
  console.log((error as Error).message);
  // => The part "wolves" cannot be saved, at wolves[0].data.hunger. It is NaN, which JSON cannot keep.
}
