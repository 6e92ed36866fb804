import { compare } from '../../harness/report';
import { GUARD_MARGIN, growthTarget, guard, speedTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { type Emitter, type EmitterKind, emitters } from './emitters';
import { createListeners } from './listeners';

/** How many times as long an operation takes in the large case as in the small. */
const GROWTH = 4;

/** Subscribes all to one event and unsubscribes them in a scattered order. The emits show who was subscribed. */
function churnWork(emitter: Emitter, count: number): Work {
  const { listeners, takeChecksum } = createListeners(count);
  const tokens: unknown[] = listeners.map(() => undefined);
  const hit = { damage: 3, source: 5 };
  let runs = 0;
  return {
    run() {
      // Only the runs whose checksums are compared emit, so that the rounds time nothing but coming and going.
      const checked = runs++ < 3;
      for (let i = 0; i < count; i++) tokens[i] = emitter.on(0, listeners[i]);
      if (checked) emitter.emit(0, hit);
      for (let i = 0, next = 0; i < count; i++, next = (next + 7919) % count)
        emitter.off(0, listeners[next], tokens[next]);
      if (checked) emitter.emit(0, hit);
      return takeChecksum();
    },
  };
}

function churnCase(count: number, kinds: EmitterKind[]): Case {
  return {
    title: `${count.toLocaleString('en')} listeners`,
    operations: count,
    contenders: kinds.map(({ name, role, create }) => ({
      name,
      role,
      setUp: async () => churnWork(await create(), count),
    })),
  };
}

const small = churnCase(
  10_000,
  emitters.filter(({ role }) => role !== 'aside'),
);
// The other peers search a list to unsubscribe, and would take many minutes.
const large = churnCase(
  100_000,
  emitters.filter(({ name, role }) => role === 'ours' || role === 'floor' || name === 'mini-signals'),
);

/**
 * Many listeners that come and go.
 *
 * The work for each is constant. Its time still grows at 100,000, as the floor's does, because the subscriptions outlive the young
 * generation of the heap and outgrow the caches.
 */
export const subscribe: Suite = {
  name: 'subscribe',
  operation: 'one subscribe and unsubscribe',
  cases: [small, large],
  judge: (results) => [
    speedTarget(results, small.title, 'Tickwork bus', guard(4)),
    growthTarget(results, small.title, large.title, 'Tickwork bus', GROWTH * (1 + GUARD_MARGIN)),
  ],
  report: (results) => ({
    comparisons: [compare(results, small.title, 'Tickwork bus', `On and off, among ${small.title}`)],
  }),
};
