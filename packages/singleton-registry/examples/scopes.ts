import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';

const Score = defineSingleton('score', () => ({ points: 0 }));
const Spawner = defineSingleton('spawner', (get) => ({ score: get(Score) }), { perScope: true });

const game = createRegistry();
const level = game.scope('level 1');
level.get(Spawner).score.points += 10;

const alive = (): string[] => game.list().map(({ name, scope }) => `${name} in ${scope}`);
console.log(alive()); // => [ 'score in root', 'spawner in level 1' ]
await level.dispose();
console.log(alive()); // => [ 'score in root' ]
