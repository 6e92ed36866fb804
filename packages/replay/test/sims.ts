export const viaJson = (data) => JSON.parse(JSON.stringify(data));

/** A sim whose state tells every input that it has had, and that does half a step before it throws at `boom`. */
export function createTally() {
  const sim = {
    state: { steps: 0, sum: 0, last: null },
    calls: 0,
    step(input) {
      sim.calls++;
      sim.state.steps++;
      if (input?.boom) throw new Error('boom');
      sim.state.last = input === undefined ? 'none' : JSON.stringify(input);
      for (const letter of sim.state.last)
        sim.state.sum = (sim.state.sum * 31 + letter.charCodeAt(0)) % 1000003;
    },
    save: () => sim.state,
    restore(saved) {
      if (!Number.isInteger(saved?.steps)) throw new Error('No steps.');
      sim.state = saved;
    },
  };
  return sim;
}

/** What a tally holds after some inputs. */
export function tallyOf(inputs) {
  const sim = createTally();
  for (const input of inputs) sim.step(input);
  return sim.state;
}
