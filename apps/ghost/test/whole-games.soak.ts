import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceTo } from '../src/sim/boxes';
import { DOORS } from '../src/sim/house';
import { SOLIDS } from '../src/sim/obstacles';
import { PLAYER_IDS } from '../src/sim/protocol';
import { createSim } from '../src/sim/sim';
import { careful, careless, play } from './bots';

describe.each(['widow', 'lurker'])('whole games against the %s', (kind) => {
  const SEEDS = [1, 2, 3, 4];

  test('a careful player is hunted, mostly wins, and sees only declared transitions', () => {
    const games = SEEDS.map((seed) => play({ seed, kind }, [careful(1)]));
    expect(games.filter(({ end }) => end.phase === 'won').length).toBeGreaterThan(SEEDS.length / 2);
    const { transitions } = games[0].sim.kinds.find(({ id }) => id === kind).outline;
    const declared = transitions.map(({ from, to }) => `${from} to ${to}`);
    for (const { events } of games) {
      expect(events.some(({ type }) => type === 'hunted')).toBe(true);
      const taken = events
        .filter(({ type }) => type === 'stateChanged')
        .map(({ from, to }) => `${from} to ${to}`);
      expect(taken.filter((change) => !declared.includes(change))).toEqual([]);
    }
  });

  test('a careless player loses', () => {
    expect(SEEDS.map((seed) => play({ seed, kind }, [careless(1)]).end.phase)).toEqual(
      SEEDS.map(() => 'lost'),
    );
  });
});

test('no commands put anyone inside a wall, or make a game that cannot be saved', () => {
  const axis = fc.integer({ min: -2, max: 2 });
  const order = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({
        type: fc.constant('move'),
        direction: fc.record({ x: axis, z: axis }),
        run: fc.boolean(),
      }),
    },
    { weight: 8, arbitrary: fc.record({ type: fc.constant('use'), down: fc.boolean() }) },
    { weight: 2, arbitrary: fc.constantFrom({ type: 'join' }, { type: 'leave' }) },
  );
  const orders = fc.array(fc.tuple(fc.constantFrom(...PLAYER_IDS), order), {
    minLength: 100,
    maxLength: 120,
  });
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('widow', 'lurker'), orders, (seed, kind, list) => {
      const sim = createSim({ seed, kind });
      sim.step(PLAYER_IDS.map((player) => ({ from: player, command: { type: 'join', player } })));
      for (const [player, each] of list) {
        sim.step([{ from: player, command: { ...each, player } }]);
        for (let i = 0; i < 20; i++) sim.step();
        const { players, ghost, doors } = sim.snapshot();
        const boxes = [...SOLIDS, ...DOORS.filter((_, i) => !doors[i].open)];
        const gaps = [...players, ghost].flatMap(({ position }) =>
          boxes.map((box) => distanceTo(box, position)),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(0.15);
      }
      sim.restore(sim.save());
    }),
    { numRuns: 8 },
  );
});
