import { reachableBytes } from '../../harness/memory';
import { compare } from '../../harness/report';
import { round } from '../../harness/statistics';
import { find, guard, limitTarget, speedTarget } from '../../harness/targets';
import type { Contender, Suite, Work } from '../../harness/types';
import {
  type Brain,
  delegateBrain,
  interfaceBrain,
  robotBrain,
  switchBrain,
  xstateBrain,
  yukaBrain,
} from './brains';
import { type Enemy, STATES, TICKS_IN_STATE } from './enemy';

const COUNT = 10_000;
const TICKS = 10;
const TITLE = '10,000 machines';
const BYTES = 'B a machine';

function crowdWork(brain: Brain): Work {
  const enemies = Array.from(
    { length: COUNT },
    (): Enemy => ({ timer: 0, x: 0, stamina: 0, changes: 0, machine: undefined }),
  );
  for (const [index, enemy] of enemies.entries()) {
    enemy.machine = brain.start(enemy);
    // A scattered head start, so that neighbours are in different states.
    const headStart = (Math.imul(index, 0x9e3779b1) >>> 8) % (STATES.length * TICKS_IN_STATE);
    for (let i = 0; i < headStart; i++) brain.tick(enemy.machine, enemy);
  }
  let runs = 0;
  return {
    run() {
      for (let tick = 0; tick < TICKS; tick++) {
        for (let i = 0; i < COUNT; i++) brain.tick(enemies[i].machine, enemies[i]);
      }
      return runs++ < 3
        ? enemies.reduce(
            (sum, { x, stamina, changes }) => (Math.imul(sum, 31) + x + stamina * 7 + changes) | 0,
            0,
          )
        : 0;
    },
    figures() {
      const withMachines = reachableBytes();
      for (const enemy of enemies) enemy.machine = undefined;
      return { [BYTES]: (withMachines - reachableBytes()) / COUNT };
    },
  };
}

const contender = (name: string, role: Contender['role'], create: () => Promise<Brain>): Contender => ({
  name,
  role,
  setUp: async () => crowdWork(await create()),
});

const contenders = [
  contender('delegate-fsm', 'ours', delegateBrain),
  contender('interface-fsm', 'ours', interfaceBrain),
  contender('yuka', 'peer', yukaBrain),
  contender('robot3', 'peer', robotBrain),
  contender('xstate', 'peer', xstateBrain),
  contender('hand-written switch', 'floor', switchBrain),
];

/**
 * Ten thousand five-state machines, of which 2% change in each tick.
 *
 * robot3 and xstate have no update hook, so their game loop switches on the state and sends an event only to change it.
 */
export const machines: Suite = {
  name: 'machines',
  operation: 'one update',
  showGarbage: true,
  cases: [{ title: TITLE, operations: COUNT * TICKS, contenders }],
  judge: (results) => [
    speedTarget(results, TITLE, 'delegate-fsm', guard(1.12)),
    speedTarget(results, TITLE, 'interface-fsm', guard(0.93)),
    ...['delegate-fsm', 'interface-fsm'].map((name) =>
      limitTarget(`Size of a machine: ${name}`, find(results, TITLE, name).figures[BYTES], 160, ' B'),
    ),
  ],
  report(results) {
    const names = ['delegate-fsm', 'interface-fsm', 'yuka', 'robot3', 'xstate'];
    const sizes = names.map((name) => `${round(find(results, TITLE, name).figures[BYTES])} B in ${name}`);
    return {
      comparisons: names.slice(0, 2).map((name) => compare(results, TITLE, name, `An update in ${name}`)),
      notes: [`A state machine takes ${sizes.join(', ')}.`],
    };
  },
};
