import { checkPlay } from '@tickwork/demo-kit/soak';
import { checkDeterminism } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import { describe, expect, test } from 'vitest';
import { createSim } from '../src/sim/sim';
import { careful, careless, play } from './bots';
import { randomPlay } from './random-play';

const throughJson = (data) => JSON.parse(JSON.stringify(data));

describe.each(['widow', 'lurker'])('a recorded game against the %s', (kind) => {
  const options = { seed: 4, kind };
  const { sim: original, recording, events } = play(options, [careful(1), careless(2)]);
  const end = original.save();

  test.each([30, 60, 144])('ends the same at %i fps', (fps) => {
    const sim = createSim(options);
    const loop = createFixedLoop({ fixedUpdate: () => sim.step(recording[loop.steps - 1]) });
    while (loop.steps < recording.length) loop.advance(1 / fps);
    expect(sim.save()).toEqual(end);
  });

  test('goes on the same from a save in the middle of an attack', () => {
    const middle = events.find(({ type }) => type === 'attackBegan').step + 20;
    const before = createSim(options);
    for (const messages of recording.slice(0, middle)) before.step(messages);
    expect(before.snapshot().ghost.attack.progress).toSatisfy((share) => share > 0 && share < 0.4);

    const after = createSim({ seed: 99 });
    const heard = [];
    after.events.on('event', (event) => heard.push(event));
    after.restore(throughJson(before.save()));
    expect(after.snapshot()).toEqual({ ...before.snapshot(), events: [] });
    for (const messages of recording.slice(middle)) after.step(messages);
    expect(after.save()).toEqual(end);
    expect(heard).toEqual(events.filter(({ step }) => step > middle).map(({ step: _, ...event }) => event));
  });

  test('goes the same, with the same events, when it is reloaded often', () => {
    // The events of the last step count as state, so that one which a reload loses or doubles is found.
    function create() {
      const sim = createSim(options);
      let heard = [];
      return {
        step(input) {
          sim.step(input);
          heard = sim.snapshot().events;
        },
        save: () => ({ game: sim.save(), heard }),
        restore(saved) {
          sim.restore(saved.game);
          heard = saved.heard;
        },
      };
    }
    const play = { create, input: (tick) => recording[tick], steps: recording.length };
    expect(checkDeterminism({ ...play, reloadEvery: 41 })).toEqual({ status: 'same' });
  });
});

test('whatever the players do, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 3600, reloadEvery: 37 })).toEqual({ status: 'same' });
});

test('a snapshot and a save are plain JSON, and share nothing with the game', () => {
  const { sim } = play({ seed: 1 }, [careless(1)]);
  const [snapshot, saved] = [sim.snapshot(), sim.save()];
  const copies = throughJson([snapshot, saved]);
  expect([snapshot, saved]).toStrictEqual(copies);
  snapshot.players[0].position.x = 99;
  expect(sim.snapshot()).toEqual(copies[0]);
  sim.restore(saved);
  saved.parts.world.players[0].position.x = 99;
  expect(sim.save()).toEqual(copies[1]);
});

describe('a damaged save is refused, and changes nothing', () => {
  const good = play({ seed: 2 }, [careless(1)]).sim.save();
  const sim = createSim({ seed: 5 });
  sim.step([{ from: 2, command: { type: 'join', player: 2 } }]);
  const before = [sim.save(), sim.snapshot()];

  test.each([
    ['kind', 'constructor', /kind/],
    ['random', [0, 0, 0, 0], /random/],
    ['random', [1], /random/],
    ['world.difficulty', 2, /difficulty/],
    ['world.damage', [0], /damage/],
    ['world.players', [], /seats 1 to 4/],
    ['world.players.0.sanity', null, /sanity/],
    ['world.players.0.position.x', 500, /outside the house/],
    ['world.players.0.hidingIn', 'attic', /hidingIn/],
    ['doors', {}, /doors/],
    ['ghost.state.target', 7, /target/],
    ['ghost.state.waypoint', 10, /waypoint/],
    ['ghost.state.attack', { kind: 'choke', struck: false }, /ghost.state.attack/],
    ['ghost.body', null, /save/i],
    ['ghost.senses', { format: 'tickwork/senses', version: 1 }, /save/i],
    ['ghost.brain', null, /no brain/],
    ['ghost.brain', 'attack', /save/i],
  ])('%s = %j', (path, value, message) => {
    const saved = throughJson(good);
    const keys = path.split('.');
    keys.slice(0, -1).reduce((part, key) => part[key], saved.parts)[keys.at(-1)] = value;
    expect(() => sim.restore(saved, { ignoreChecksum: true })).toThrow(message);
    expect([sim.save(), sim.snapshot()]).toEqual(before);
  });

  test.each([[undefined], [null], ['text'], [[]], [{}]])('%j', (saved) => {
    expect(() => sim.restore(saved)).toThrow(/save/);
    expect([sim.save(), sim.snapshot()]).toEqual(before);
  });
});
