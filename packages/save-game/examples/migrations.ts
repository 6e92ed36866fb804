import { dataPart, defineSave } from '@tickwork/save-game';

const saves = defineSave({
  name: 'market-day',
  version: 3,
  create: () => ({ purse: { coins: 0 }, bag: ['map'] }),
  parts: (game) => ({ purse: dataPart(game.purse), bag: dataPart(game.bag) }),
  migrations: {
    1: (parts) => ({ purse: { coins: parts.coins } }),
    2: (parts) => ({ ...parts, bag: [] }),
  },
  // What the game wrote before it used this package counts as version 1.
  legacy: (data) => ('coins' in data ? { version: 1, parts: { coins: data.coins } } : undefined),
});

console.log(saves.load('{ "coins": 5 }')); // => { purse: { coins: 5 }, bag: [] }
