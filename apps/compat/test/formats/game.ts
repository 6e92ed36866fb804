// A whole game with each kind of part, a generator and a stream that was split from it, and a recording that was cut at the
// front, rewound, and ends in a step that threw.
import { defineMachine } from '@tickwork/interface-fsm';
import { createPool } from '@tickwork/object-pool';
import { createRecorder, createReplay, hashState } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import { dataPart, defineSave, machinePart, poolPart, referencePart } from '@tickwork/save-game';
import { fieldsOf } from '../scenery';

const GAME = { name: 'archery', version: 2 };
const MARKS = new Map(['near', 'far'].map((id) => [id, { id }]));
const brain = defineMachine({
  initial: 'draw',
  states: { draw: {}, rest: {} },
  transitions: [
    { from: 'draw', to: 'rest', after: 1 },
    { from: 'rest', to: 'draw', after: 0.75 },
  ],
});

const saves = defineSave({
  ...GAME,
  create() {
    const random = createRandom('butts');
    const arrows = createPool({ create: () => ({ x: 0 }), max: 3, whenFull: 'recycle-oldest' });
    return {
      random,
      wind: random.split('wind'),
      arrows,
      calls: [],
      mark: undefined,
      archer: brain.start({}),
    };
  },
  parts: (game) => ({
    streams: [game.random, game.wind],
    arrows: poolPart(game.arrows),
    player: { calls: dataPart(game.calls), mark: referencePart(game, 'mark', MARKS) },
    archer: machinePart(game, 'archer', brain),
  }),
});

function step(game, input) {
  game.archer.update(0.25);
  for (const arrow of game.arrows) arrow.x += game.wind();
  if (input?.snap) throw new RangeError('The string snapped.');
  if (input?.aim) game.mark = MARKS.get(input.aim);
  if (input?.shoot) game.arrows.acquire().x = game.random.int(1, 100);
  if (input?.call) game.calls.push(input.call);
}

const stateOf = ({ arrows, calls, mark, archer }) => ({
  arrows: Array.from(arrows, ({ x }) => x),
  calls: [...calls],
  mark: mark?.id,
  archer: fieldsOf(archer, 'current timeInState'),
});

export function write() {
  const sim = saves.createSim(step);
  const recorder = createRecorder(sim, { ...GAME, keyframeEvery: 5, keep: 12 });
  const shoot = { shoot: true };
  const inputs = [shoot, shoot, undefined, { aim: 'far' }, null, { call: ['é😀', 1e-7, { hit: null }] }, 3];
  const snap = () => {
    try {
      recorder.step({ snap: true });
    } catch {}
  };
  for (let i = 0; i < 21; i++) recorder.step(inputs[i % inputs.length]);
  recorder.rewind(17);
  snap();
  for (const input of inputs) recorder.step(input);
  recorder.change(() => sim.game.random());
  for (const input of inputs) recorder.step(input);
  const game = sim.save();
  snap();
  return { game, recording: recorder.save() };
}

export function read(saved) {
  const game = saves.load(saved.game);
  const loaded = stateOf(game);
  step(game, { shoot: true });

  const sim = saves.createSim(step);
  const replay = createReplay(sim, saved.recording, GAME);
  const verdict = replay.verify();
  const ticks = [];
  while (replay.tick < replay.length - 1 && replay.step()) ticks.push(stateOf(sim.game));
  return {
    loaded,
    later: stateOf(game),
    stream: game.random.split('loot')(),
    hash: hashState(saved.game),
    replay: { ...fieldsOf(replay, 'firstTick length failures'), verdict, ticks },
  };
}
