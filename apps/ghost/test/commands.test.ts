import { expect, test } from 'vitest';
import { receive } from '../src/sim/commands';
import { createSim } from '../src/sim/sim';
import { scene } from './scene';

function twoPlayers() {
  const sim = createSim({ seed: 1 });
  sim.step([1, 2].map((player) => ({ from: player, command: { type: 'join', player } })));
  return sim;
}

const direction = { x: 1, z: 0 };

test.each([
  [1, null, /cannot be read/],
  [1, 'join', /cannot be read/],
  [1, { type: 'fly', player: 1 }, /"type"/],
  [1, { type: 'move', direction }, /"player"/],
  [1, { type: 'move', player: '1', direction }, /"player"/],
  [1, { type: 'move', player: 1 }, /"direction"/],
  [1, { type: 'move', player: 1, direction: { x: Number.NaN, z: 0 } }, /"direction.x"/],
  [1, { type: 'move', player: 1, direction: { x: 0, z: 1e308 } }, /"direction.z"/],
  [1, { type: 'move', player: 1, direction, run: 'yes' }, /"run"/],
  [1, { type: 'move', player: 1, direction, speed: 99 }, /"speed"/],
  [1, { type: 'restart', player: 1, kind: 'poltergeist' }, /"kind"/],
  [1, { type: 'restart', player: 1, kind: 'lurker', difficulty: 1.01 }, /"difficulty"/],
  [1, { type: 'leave', player: 2 }, /Player 1 cannot send a command for player 2/],
  [1, { type: 'join', player: 1 }, /already joined/],
  [2, { type: 'restart', player: 2 }, /Only player 1/],
  [3, { type: 'torch', player: 3, on: false }, /has not joined/],
])('from %i, %j is refused and changes nothing', (from, command, reason) => {
  const [sim, untouched] = [twoPlayers(), twoPlayers()];
  expect(sim.step([{ from, command }])).toEqual([
    { status: 'refused', reason: expect.stringMatching(reason) },
  ]);
  untouched.step();
  expect([sim.save(), sim.snapshot()]).toEqual([untouched.save(), untouched.snapshot()]);
});

test('a pinned player cannot use the wardrobe beside them', () => {
  const s = scene({ at: [15.4, 0], players: [[16.4, 0]] });
  s.untilState('attack');
  expect(receive(s.game, 1, { type: 'use', player: 1, down: true }).status).toBe('refused');
  expect(s.now.players[0].activity).toBe('pinned');
});

test('bad options and bad senders throw before anything changes', () => {
  expect(() => createSim({ seed: Number.NaN })).toThrow(/seed/);
  expect(() => createSim({ seed: 1, kind: 'banshee' })).toThrow(/kind/);
  expect(() => createSim({ seed: 1, difficulty: -0.1 })).toThrow(/difficulty/);
  const sim = twoPlayers();
  const before = sim.save();
  expect(() =>
    sim.step([
      { from: 1, command: { type: 'leave', player: 1 } },
      { from: 0, command: {} },
    ]),
  ).toThrow(/from/);
  expect(sim.save()).toEqual(before);
});
