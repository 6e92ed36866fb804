import { checkPlay } from '@tickwork/demo-kit/soak';
import { checkDeterminism, createRecorder, createReplay } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { createSim } from '../src/sim/sim';
import { goodMove, playOut } from './play';
import { randomPlay } from './random-play';

const viaJson = (data) => JSON.parse(JSON.stringify(data));
const swings = (sim) => [...sim.skeletons].flatMap(({ swing }) => swing ?? []);

function logEvents(sim, log = []) {
  sim.events.onAny((name, payload) => log.push(JSON.stringify([name, payload])));
  return log;
}

/** A won game, in which the player first stands and takes some blows, and the cone goes off half-way. */
function recordGame() {
  const sim = createSim({ seed: 4 });
  const events = logEvents(sim);
  let midAttack: unknown;
  const recorder = createRecorder(sim);
  const recorded = { state: sim.state, step: (input) => recorder.step(input) };
  const inputs = playOut(recorded, ({ state }) => {
    if (swings(sim).some(({ step }) => step === 20)) midAttack ??= sim.save();
    return state.waves.begun > 1 && state.player.health > 70
      ? {}
      : { ...goodMove(sim), cone: state.waves.slain < 8 };
  });
  return { inputs, events, midAttack, end: sim.save(), recording: recorder.save() };
}

const { inputs, events, midAttack, end, recording } = recordGame();

test.each([30, 60, 144])('a recorded game ends the same at %i fps', (fps) => {
  const sim = createSim({ seed: 99 });
  const heard = logEvents(sim);
  const replay = createReplay(sim, recording);
  const loop = createFixedLoop({ fixedUpdate: () => replay.step() });
  while (replay.tick < replay.length) loop.advance(1 / fps);
  expect([sim.save(), heard]).toEqual([end, events]);
  expect(sim.state.phase).toBe('won');
  expect(replay.verify()).toEqual({ status: 'same' });
});

test('it goes the same, with the same events, when it is reloaded in every attack', () => {
  // The events of the last step count as state, so that one which a reload loses or doubles is found.
  function create() {
    const sim = createSim({ seed: 4 });
    const heard = logEvents(sim);
    return {
      step(input) {
        heard.length = 0;
        sim.step(input);
      },
      save: () => ({ game: sim.save(), heard }),
      restore(saved) {
        sim.restore(saved.game);
        heard.push(...saved.heard);
      },
    };
  }
  const verdict = checkDeterminism({
    create,
    input: (tick) => inputs[tick],
    steps: inputs.length,
    reloadEvery: 13,
  });
  expect(verdict).toEqual({ status: 'same' });
});

test('a blow that was pending in a save lands once, on time', () => {
  const sim = createSim({ seed: 1 });
  sim.restore(viaJson(midAttack));
  const { data } = midAttack.parts.skeletons.find(({ data }) => data.swing?.step === 20);
  const blows = [];
  let step = 20;
  sim.events.on('blow', ({ id, target }) => id === data.id && blows.push([step, target]));
  while (++step <= 60) sim.step();
  expect(blows).toEqual([[data.swing.kind === 'special' ? 54 : 27, 'player']]);
});

test('whatever the player does, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 2400, reloadEvery: 37 })).toEqual({ status: 'same' });
});

test.each([
  ['random', [1], '"random"'],
  ['state.player.health', 101, 'at state.player.health'],
  ['state.player.x', 3, 'stands elsewhere'],
  ['state.waves.slain', 15, 'do not add up'],
  ['state.waves.begun', 5, 'at state.waves.begun'],
  ['crowd', null, 'crowd'],
  ['playerAgent', 999, '"playerAgent" cannot be loaded. It refers to the id 999'],
  ['skeletons', [], 'belongs to nobody'],
  ['skeletons.1.agent', 1, 'no agent of its own'],
  ['skeletons.1.data.id', 0, 'out of order'],
  ['skeletons.1.data.hits', 5, 'do not fit the state'],
  ['skeletons.1.data.y', null, 'at skeletons[1].data.y'],
  ['skeletons.1.data.target', 'cat', 'at skeletons[1].data.target'],
  ['skeletons.2.machine.previous', 'dance', 'dance'],
  ['skeletons.2.machine', null, 'no brain'],
  ['skeletons.2.senses', {}, 'senses'],
  ['shots', Array(9).fill({ x: 0, z: 0, heading: 0, flown: 0 }), '"shots"'],
])('a save with a bad %s is refused, and nothing changes', (path, value, message) => {
  const [sim, twin] = [createSim({ seed: 1 }), createSim({ seed: 1 })];
  const heard = logEvents(sim);
  const damaged = viaJson(midAttack);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((part, key) => part[key], damaged.parts)[last] = value;
  expect(() => sim.restore(damaged, { ignoreChecksum: true })).toThrow(message);
  for (const each of [sim, twin]) each.step();
  expect([sim.save(), heard]).toEqual([twin.save(), []]);
});

test('what is not a save, a seed or an input is refused', () => {
  const sim = createSim({ seed: 1 });
  const saved = sim.save();
  expect(() => sim.restore(null)).toThrow('not a save');
  expect(() => sim.step({ fire: true, move: { x: Number.NaN, z: 0 } })).toThrow('"move.x"');
  expect(() => sim.step({ jump: true })).toThrow('"jump"');
  expect(() => createSim({ seed: 0.5 })).toThrow('seed');
  expect(sim.save()).toEqual(saved);
});
