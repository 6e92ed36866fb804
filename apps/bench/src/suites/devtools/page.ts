/// <reference lib="dom" />
import { createDevtools } from '@tickwork/devtools';
import { createFixedLoop } from '@tickwork/time-tracker';
import { GAMES } from './games';

/** Whether the page has no devtools, shut ones or open ones. */
export type Mode = 'none' | 'shut' | 'open';

/** In milliseconds. */
export interface Frames {
  /** What each frame spent outside the game's step, with the layout that it caused. */
  own: number[];
  /** All of the game's steps, with the listeners that the devtools have in them. */
  steps: number;
}

/** What the page offers the suite. */
export interface Rig {
  start(game: keyof typeof GAMES, mode: Mode): void;
  play(frames: number): Promise<Frames>;
}

const FRAME = 1000 / 60;
const nextFrame = requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] = [];
let now = 0;
let stepped = 0;
let advance = (): unknown => undefined;
// The devtools' frames are run from ours, to be timed, and are told a steady 60 Hz however slowly the machine draws.
window.requestAnimationFrame = (callback) => waiting.push(callback);

const rig: Rig = {
  start(name, mode) {
    const game = GAMES[name]();
    const loop = createFixedLoop({
      fixedUpdate(dt) {
        const began = performance.now();
        game.step(dt);
        stepped = performance.now() - began;
      },
    });
    advance = () => loop.stepOnce();
    if (mode !== 'none') createDevtools({ open: mode === 'open' }).watch('game', { ...game.parts, loop });
  },
  async play(count) {
    const frames: Frames = { own: [], steps: 0 };
    while (frames.own.length < count) {
      await new Promise(nextFrame);
      const began = performance.now();
      const due = waiting;
      waiting = [];
      now += FRAME;
      advance();
      for (const callback of due) callback(now);
      document.body.getBoundingClientRect();
      document
        .querySelector('tickwork-devtools')
        ?.shadowRoot?.querySelector('section')
        ?.getBoundingClientRect();
      frames.own.push(performance.now() - began - stepped);
      frames.steps += stepped;
    }
    return frames;
  },
};
Object.assign(window, { rig });
