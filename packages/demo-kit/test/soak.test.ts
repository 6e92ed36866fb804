import { soak, survivesSave } from '@tickwork/demo-kit/soak';
import { expect, test } from 'vitest';

/** A counter with a flaw. */
function subjectWith({ step = (_sim) => {}, restore = (sim, saved) => Object.assign(sim.state, saved) }) {
  return {
    start() {
      const sim = {
        state: { steps: 0, log: '' },
        kept: [],
        step() {
          sim.state.steps++;
          step(sim);
        },
        save: () => ({ ...sim.state }),
        restore: (saved) => restore(sim, saved),
      };
      return sim;
    },
    bot: () => () => ({}),
    visible: () => [],
  };
}

test.each([
  ['a NaN', { step: ({ state }) => (state.steps *= Number.NaN) }, 'save.steps is NaN'],
  ['a leak', { step: ({ kept, state }) => kept.push({ at: state.steps }) }, 'The heap grew'],
  ['a growing save', { step: ({ state }) => (state.log = '.'.repeat(state.steps / 1000)) }, 'The save grew'],
  ['a lossy reload', { restore: ({ state }) => (state.steps = 0) }, 'A reload changed the save'],
])('a soak finds %s', (_, flaw, message) => {
  expect(() => soak(subjectWith(flaw), () => {})).toThrow(message);
});

test('a refusal that changes the game is found', () => {
  const refusing = (work) => {
    work();
    return true;
  };
  expect(() => survivesSave(subjectWith({}), refusing)({ steps: 5 })).toThrow('changed the game');
});
