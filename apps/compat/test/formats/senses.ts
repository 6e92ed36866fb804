// One target seen, one half noticed, one felt from behind, one lost, one heard, and ids of both kinds.
import { createSenses } from '@tickwork/perception';
import { at, rounded } from '../scenery';

const eye = { position: at(0), forward: at(0, 1) };
const targets = [
  { id: 'thief', position: at(1, 9), tags: ['foe'] },
  { id: 7, position: at(-2, 6, 1), tags: ['foe'], visibility: 0.2 },
  { id: '7', position: at(0, -1), tags: ['foe'] },
];
const setUp = () =>
  createSenses({
    sight: { range: 15, fieldOfView: 2 },
    hearing: { range: 10 },
    alertRange: 2,
    awareness: { rise: 1, decay: 0.25 },
    memory: 6,
    tags: ['foe'],
  });

export function write() {
  const senses = setUp();
  senses.update(1.5, eye, [...targets, { id: '__proto__', position: at(3, 4), tags: ['foe'] }]);
  senses.hear(eye, { id: 'vase', position: at(4, -5) });
  senses.update(0.75, eye, targets);
  return senses.save();
}

export function read(saved) {
  const senses = setUp();
  const events = [];
  senses.events.onAny((name, { id }) => events.push([name, id]));
  senses.restore(saved, targets);
  const report = () => ({
    memories: senses.memories().map((memory) => ({ ...memory, canSee: senses.canSee(memory.id) })),
    sensed: senses.sensed().map(({ id }) => id),
  });
  const seen = [report()];
  for (const present of [targets, targets, targets.slice(1), []]) {
    senses.update(2, eye, present);
    seen.push(report());
  }
  return rounded({ seen, events });
}
