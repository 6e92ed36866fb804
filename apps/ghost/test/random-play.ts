import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { PLAYER_IDS, type Sim } from '../src/sim/protocol';
import { createSim } from '../src/sim/sim';
import { careful, careless } from './bots';

const NULLABLE = ['hidingIn', 'prompt', 'previousState', 'target', 'attack', 'door', 'hit'];

/** Four seats come and go, and mix a bot's commands with random ones. The game's own command begins each new round. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed }),
  // A snapshot has been through JSON, which writes a number that is not finite as null.
  visible: (sim) =>
    JSON.parse(JSON.stringify(sim.snapshot()), (key, value) =>
      value === null && !NULLABLE.includes(key) ? Number.NaN : value,
    ),
  bot(sim, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const bots = sometimes(random, 300, () =>
      PLAYER_IDS.slice(0, pick([1, 1, 2, 4])).map((id) => pick([careful, careless])(id)),
    );
    const order = () =>
      pick([
        { type: 'torch', on: random() < 0.5 },
        { type: 'use', down: random() < 0.5 },
        { type: 'move', direction: { x: random() * 3 - 1.5, z: random() * 3 - 1.5 }, run: random() < 0.5 },
        { type: 'move', direction: { x: 0, z: 0 }, facing: random() * 20 - 10 },
        { type: pick(['join', 'join', 'dance', 'leave']) },
      ]);
    let step = 0;
    return () => {
      const commands = random() < 0.01 ? [{ ...order(), player: pick(PLAYER_IDS) }] : [];
      if (step++ % 20 === 0) {
        const now = sim.snapshot();
        commands.push(...bots().flatMap((bot) => bot(now)));
        if (now.phase !== 'playing' && random() < 0.2)
          commands.push({ type: 'restart', player: 1, kind: pick(sim.kinds).id, difficulty: random() });
      }
      return commands.map((command) => ({ from: command.player, command }));
    };
  },
};
