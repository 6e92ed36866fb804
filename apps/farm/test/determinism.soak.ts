import { checkPlay } from '@tickwork/demo-kit/soak';
import { checkDeterminism } from '@tickwork/replay';
import { expect, test } from 'vitest';
import { scenes } from '../src/sim/content/scenes';
import { createSim } from '../src/sim/sim';
import type { Sim } from '../src/sim/sim-types';
import version2 from './fixtures/farm-v2.json';
import version3 from './fixtures/farm-v3.json';
import { newGame, sheet } from './play';
import { randomPlay } from './random-play';

/** Plays on from a save with a reload every few steps, and returns the straight run's sim. */
function check(saved, steps, input) {
  let straight: Sim | undefined;
  const verdict = checkDeterminism({
    steps,
    reloadEvery: 7,
    create() {
      const sim = createSim({ seed: 1, sheet });
      sim.restore(saved);
      return sim;
    },
    input(tick, _random, sim) {
      straight = sim;
      return input(tick);
    },
  });
  expect(verdict).toEqual({ status: 'same' });
  return straight;
}

test('reloads change nothing in the fade of a door, nor in the walk among the hens after it', () => {
  const sim = check(newGame().save(), 240, (tick) => ({ move: tick < 28 ? { x: 1, z: 0 } : { x: 0, z: 1 } }));
  expect([sim.cast.scene, sim.fade, sim.cast.chickens.length]).toEqual(['farm', 0, 2]);
});

test('reloads change nothing in the fade of a sleep', () => {
  const game = newGame();
  game.use({ x: -3.8, z: -2.6 }, 'Sleep');
  expect(check(game.save(), 150, () => ({})).clock.now.day).toBe(2);
});

test('reloads leave the shop open', () => {
  const game = newGame();
  game.until(
    () => game.shop.isOpen,
    () => ({ fast: true }),
  );
  const counter = scenes.town.props.find(({ kind }) => kind === 'counter');
  game.standAt('town', { x: counter.x, z: counter.z + 1 });
  game.step({ pick: 'counter' });
  const sim = check(game.save(), 30, (tick) => (tick === 20 ? { buy: 'feed' } : {}));
  expect([sim.shopping, sim.state.bag.feed]).toEqual([true, game.state.bag.feed + 1]);
});

test('reloads change nothing while fences go up and come down', () => {
  const input = (tick) => ({
    hold: 'mallet',
    use: tick % 23 === 0,
    move: { x: tick % 120 < 60 ? 0.5 : -0.5, z: 0.2 },
  });
  expect(check(version2, 300, input).state.fences).not.toEqual(version2.state.fences);
});

test('version 3, saved on the run among the hens, loads whole', () => {
  const sim = createSim({ seed: 9, sheet });
  sim.restore(version3);
  expect(sim.save()).toEqual(version3);
  expect(sim.cast.player.velocity.z).toBeGreaterThan(1);
});

test('random play is the same with reloads', () => {
  expect(checkPlay(randomPlay, { steps: 4000, reloadEvery: 97 })).toEqual({ status: 'same' });
});
