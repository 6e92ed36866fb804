import { compare } from '../../harness/report';
import { guard, speedTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { type Emitter, EVENTS, emitters } from './emitters';
import { createListeners } from './listeners';

const EMITS = 2000;
/** By case. */
const REACHED = [0.91, 0.77, 0.91, 0.93];

function emitWork(emitter: Emitter, perEvent: number): Work {
  const { listeners, takeChecksum } = createListeners(EVENTS.length * perEvent);
  for (const [index, listener] of listeners.entries()) emitter.on(Math.floor(index / perEvent), listener);
  const hit = { damage: 0, source: 0 };
  return {
    run() {
      for (let i = 0; i < EMITS; i++) {
        hit.damage = i & 63;
        hit.source = i & 7;
        emitter.emit((i * 7) % 20, hit);
      }
      return takeChecksum();
    },
  };
}

const cases = [1, 3, 10, 100].map(
  (count): Case => ({
    title: count === 1 ? '1 listener' : `${count} listeners`,
    operations: EMITS,
    contenders: emitters.map(({ name, role, create }) => ({
      name,
      role,
      setUp: async () => emitWork(await create(), count),
    })),
  }),
);

/**
 * Emitting over twenty events.
 *
 * The listeners are made from twelve different functions, so that none is inlined into the emitter.
 */
export const emit: Suite = {
  name: 'emit',
  operation: 'one emit',
  cases,
  judge: (results) =>
    cases.map(({ title }, index) =>
      speedTarget(results, title, index === 0 ? 'Tickwork signal' : 'Tickwork bus', guard(REACHED[index])),
    ),
  report: (results) => ({
    comparisons: [
      compare(results, cases[0].title, 'Tickwork signal', 'A signal to 1 listener'),
      ...cases.map(({ title }) => compare(results, title, 'Tickwork bus', `An event to ${title}`)),
    ],
  }),
};
