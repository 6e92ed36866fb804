import { atan2, createRandom, hypot, pow } from '@tickwork/replay/math';

const world = createRandom('daily-42');
const loot = world.split('loot');
const ai = world.split('ai');

const saved = loot.save();
console.log(loot.int(1, 100)); // => 44

loot.restore(saved);
ai.pick(['wait', 'chase', 'flee']); // Draws from one stream never shift another.
console.log(loot.int(1, 100)); // => 44

console.log(hypot(3, 4), pow(2, 10), atan2(1, 0)); // => 5 1024 1.5707963267948966
