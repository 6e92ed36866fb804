import { createSenses, createTargetIndex } from '@tickwork/perception';

// Each guard is both an eye and a target. The id in its eye keeps it from sensing itself.
const guards = Array.from({ length: 1000 }, (_, id) => ({
  id,
  position: { x: 4 * id, y: 0, z: 0 },
  forward: { x: 1, y: 0, z: 0 },
  senses: createSenses({ sight: { range: 10, fieldOfView: 2 } }),
}));
const index = createTargetIndex();

index.update(guards); // once a step
for (const guard of guards) guard.senses.update(1 / 60, guard, index);
console.log(guards[7].senses.sensed().map(({ id }) => id)); // => [ 8, 9 ]
