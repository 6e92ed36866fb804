import { settings } from '../src/sim/settings';
import { createSim } from '../src/sim/sim';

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

/** Where to shoot for the best prize that has no bomb in the way, if there is one. */
export function bestShot(targets) {
  const ahead = targets
    .filter(({ fallen }) => !fallen)
    .map(({ kind, lane, x }) => {
      const { z, speed, reach } = settings.lanes[lane];
      const at = x + (speed * (Math.hypot(x, z) - 1.8)) / 30;
      return { kind, x: at, z, reach };
    });
  const blocked = (prize) =>
    ahead.some(({ kind, x, z }) => kind === 'bomb' && Math.abs(x - (prize.x * z) / prize.z) < 1.4);
  return ahead.filter((each) => Math.abs(each.x) < each.reach && !blocked(each)).sort((a, b) => a.z - b.z)[0];
}

/** The input of a player who takes one careful shot every two thirds of a second. */
export function carefulInput(sim, step) {
  const shot = step % 40 === 0 && bestShot([...sim.pools.target]);
  return shot ? { aim: Math.atan2(shot.x, -shot.z), fire: true } : {};
}
