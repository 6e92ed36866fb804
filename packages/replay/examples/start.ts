import { createRecorder, createReplay } from '@tickwork/replay';

function createSim() {
  let state = { x: 0, speed: 0 };
  return {
    step(input: { push: number }) {
      state.speed += input.push;
      state.x += state.speed;
    },
    save: () => state,
    restore: (saved: typeof state) => (state = saved),
  };
}

const recorder = createRecorder(createSim(), { name: 'sledge', version: 1 });
for (let i = 0; i < 100; i++) recorder.step({ push: 1 });
recorder.rewind(10);
for (let i = 0; i < 5; i++) recorder.step({ push: -1 });
const file = JSON.stringify(recorder.save());

const sim = createSim();
const replay = createReplay(sim, file, { name: 'sledge', version: 1 });
replay.seek(12);
console.log(sim.save(), replay.length); // => { x: 72, speed: 8 } 15
console.log(replay.verify()); // => { status: 'same' }
