import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';

const Dice = defineSingleton('dice', () => ({ roll: () => 1 + Math.floor(Math.random() * 6) }));
const Combat = defineSingleton('combat', (get) => {
  const dice = get(Dice);
  return { damage: () => dice.roll() * 2 };
});

const registry = createRegistry(); // a fresh one for each test
registry.provide(Dice, { roll: () => 6 });
console.log(registry.get(Combat).damage()); // => 12
