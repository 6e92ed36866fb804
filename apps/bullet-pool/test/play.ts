import { createSim } from '../src/sim/sim';
import { bestShot } from './aim';

export function newGame(seed = 1) {
  const sim = createSim({ seed });
  const heard = [];
  sim.events.onAny((name, payload) => heard.push({ name, payload }));
  return {
    sim,
    heard: (name) => heard.filter((event) => event.name === name).map(({ payload }) => payload),
    live: (tag) => sim.save().parts.live[tag],
    run(steps, input = {}) {
      for (let i = 0; i < steps; i++) sim.step(input);
    },
  };
}

/** A round in play, in which the lanes send nothing more. */
export function quietGame({ target = [], bullet = [], options = {}, round = {} } = {}) {
  const game = newGame();
  const saved = game.sim.save();
  Object.assign(saved.parts.state.options, options);
  Object.assign(saved.parts.state.round, { phase: 'playing' }, round);
  saved.parts.state.waits.fill(1e6);
  Object.assign(saved.parts.live, {
    bullet,
    target: target.map((each) => ({ kind: 'duck', lane: 0, x: 0, fallen: 0, ...each })),
  });
  game.sim.restore(saved, { ignoreChecksum: true });
  return game;
}

/** The input of a player who takes one careful shot every two thirds of a second. */
export function carefulInput(sim, step) {
  const shot = step % 40 === 0 && bestShot([...sim.pools.target]);
  return shot ? { aim: Math.atan2(shot.x, -shot.z), fire: true } : {};
}
