import { checkDeterminism } from '@tickwork/replay';

function createSim() {
  let state = { guards: [{ shots: 0 }] };
  let cooldown = 0; // the save leaves this out
  return {
    step(input: { fire: boolean }) {
      if (--cooldown > 0 || !input.fire) return;
      state.guards[0].shots++;
      cooldown = 30;
    },
    save: () => state,
    restore: (saved: typeof state) => (state = saved),
  };
}

const verdict = checkDeterminism({ create: createSim, input: (tick) => ({ fire: tick >= 40 }), steps: 600 });
if (verdict.status === 'diverged') console.log(verdict.tick, verdict.path, verdict.expected, verdict.got);
// => 42 guards[0].shots 1 2
