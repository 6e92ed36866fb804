import { createSim } from '../src/sim/sim';
import { routeOf } from './routes';

/** A sim with a log of its events, and ways to play it. */
export function newGame(seed = 1) {
  const sim = createSim({ seed });
  const log = [];
  sim.events.onAny((name, payload) => log.push([name, payload]), { priority: 1 });
  const run = (steps, input?) => {
    for (let i = 0; i < steps; i++) sim.step(input);
  };
  /** Steps until `done`, with `input()` for each step. */
  const until = (done, input = () => ({})) => {
    for (let i = 0; !done(); i++) {
      if (i === 1200) throw new Error(`Stuck at ${JSON.stringify(sim.level.player)}`);
      sim.step(input());
    }
  };
  /** Clicks on a point or a cube, and waits for the search to end. */
  const goTo = (goal) => {
    sim.step({ click: sim.level.cubes[goal]?.position ?? goal });
    until(() => sim.seeker.current !== 'search');
  };
  const finishLevel = () => {
    for (const goal of routeOf(sim.level)) goTo(goal);
    until(() => sim.progress.countdown === 0);
  };
  /** Changes the game through a save. */
  const edit = (change) => {
    const saved = sim.save();
    change(saved.parts);
    sim.restore(saved, { ignoreChecksum: true });
  };
  const payloads = (name) => log.filter(([each]) => each === name).map(([, payload]) => payload);
  return { sim, log, run, until, goTo, finishLevel, edit, payloads };
}
