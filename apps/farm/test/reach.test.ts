import { describe, expect, test } from 'vitest';
import { plotCentre } from '../src/sim/systems/crops';
import { newGame } from './play';

describe('one more press does not sleep another day away', () => {
  test('in a new game, or after a night', () => {
    const { player, clock, step, sleep } = newGame();
    expect(player.choice).toBeUndefined();
    sleep();
    for (let i = 0; i < 120; i++) step({ interact: true });
    expect([player.choice, clock.now.day]).toEqual([undefined, 2]);
  });

  test('in a save that the first release made on waking, which keeps its spot', () => {
    const stance = { scene: 'home', x: -1.8, z: -1.5, heading: 0 };
    const saved = newGame().save();
    Object.assign(saved.parts, { player: stance, bodies: null });
    const { player } = newGame({ saved });
    expect([player.choice, player.cast.stance]).toEqual([undefined, stance]);
  });
});

describe('picking a thing', () => {
  /** Between Otto and his counter's end, with a pumpkin in hand. */
  function byOtto() {
    const game = newGame();
    game.clock.skipTo('09:00');
    game.standAt('town', { x: -6.8, z: -7.1 });
    game.state.friends.Otto.met = game.state.friends.Mara.met = true;
    game.state.bag.pumpkin = 1;
    game.step({ hold: 'pumpkin' });
    expect(game.player.choice.label).toBe('Give pumpkin to Otto');
    return game;
  }

  test.each([
    ['Otto', 0, false, []],
    ['counter', 1, true, []],
    ['Mara', 1, false, ['That is too far away. Walk closer.']],
    ['bed', 1, false, []],
  ])('acts on %s alone, and not on what is nearest', (pick, pumpkins, shopping, notices) => {
    const { state, player, step, payloads } = byOtto();
    step({ pick });
    expect([state.bag.pumpkin, player.shopping, payloads('notice')]).toEqual([pumpkins, shopping, notices]);
  });

  test('works any plot in reach, and turns the player to it', () => {
    const { player, standAt, step, payloads } = newGame();
    standAt('farm', plotCentre(8));
    for (const plot of [7, 10]) step({ hold: 'hoe', pick: `plot ${plot}` });
    for (let i = 0; i < 30; i++) step();
    expect(payloads('worked')).toEqual([{ plot: 7, work: 'till' }]);
    expect(player.cast.stance.heading).toBeCloseTo(-Math.PI / 2);
  });
});
