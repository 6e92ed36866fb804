// What the tests' page has in `window`.
import { createDevtools } from '@tickwork/devtools';
import * as events from '@tickwork/event-bus';
import { defineMachine } from '@tickwork/interface-fsm';
import { createCrowd } from '@tickwork/navmesh-movement';
import { createPoolSet } from '@tickwork/object-pool';
import * as replay from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import * as village from './village';

const sim = village.createSim();
const recorder = replay.createRecorder(sim, { name: 'village', keyframeEvery: 100 });
let input = {};
const loop = createFixedLoop({ fixedUpdate: () => recorder.step(input) });

/** Lets so many frames pass, with one input. */
function play(frames, held = {}) {
  input = held;
  for (let i = 0; i < frames; i++) loop.advance(1 / 60);
}

function watchAll(options) {
  const devtools = createDevtools(options);
  devtools.watch('game', sim);
  devtools.watch('loop', loop);
  devtools.watch('recorder', recorder);
  Object.assign(window, { devtools });
}

const packages = { ...events, ...replay, createDevtools, defineMachine, createCrowd, createPoolSet };
Object.assign(window, { ...packages, ...village, sim, recorder, loop, play, watchAll });
