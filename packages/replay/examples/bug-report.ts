import { createRecorder, createReplay } from '@tickwork/replay';

function createSim() {
  let bag = ['apple'];
  return {
    step(input: { eat?: boolean }) {
      if (input.eat && !bag.pop()) throw new Error('The bag is empty.');
    },
    save: () => bag,
    restore: (saved: string[]) => (bag = saved),
  };
}

// #region report
const recorder = createRecorder(createSim(), { keep: 5 * 60 * 60 }); // five minutes at 60 Hz
let report = '';
try {
  for (const input of [{ eat: true }, {}, { eat: true }]) recorder.step(input);
} catch {
  report = JSON.stringify(recorder.save()); // offer this to the player as a file
}

const replay = createReplay(createSim(), report);
const [{ tick, input, message }] = replay.failures;
console.log(tick, input, message); // => 2 { eat: true } Error: The bag is empty.
replay.seek(tick); // the next replay.step() throws, under your debugger
// #endregion report
