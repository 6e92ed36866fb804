import { dataPart, defineSave } from '@tickwork/save-game';
import { createClock } from '@tickwork/time-tracker';

const createGame = () => ({ clock: createClock({ start: '06:00' }), purse: { coins: 0 } });
const saves = defineSave({
  name: 'market-day',
  version: 1,
  create: createGame,
  parts: (game) => ({ clock: game.clock, purse: dataPart(game.purse) }),
});

const game = createGame();
game.clock.skipTo('09:00');
game.purse.coins = 12;
const file = JSON.stringify(saves.save(game));

const loaded = saves.load(file); // a new game; or it throws, and `game` is as it was
console.log(loaded.clock.minutes, loaded.purse); // => 540 { coins: 12 }
