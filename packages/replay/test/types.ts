import { checkDeterminism, createRecorder } from '@tickwork/replay';

const create = () => ({
  hp: 3,
  step(_input: { jump: boolean }) {},
  save: () => 1,
  restore(_saved: number) {},
});

createRecorder(create()).step({ jump: true });
// @ts-expect-error A misspelt input.
createRecorder(create()).step({ jupm: true });
checkDeterminism({ create, input: (_tick, random, sim) => ({ jump: random() < sim.hp }), steps: 1 });
// @ts-expect-error A misspelt input.
checkDeterminism({ create, input: () => ({ jupm: true }), steps: 1 });
