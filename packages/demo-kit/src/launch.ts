import './ui/hud.css';
import './ui/fold.css';
import type { Devtools } from '@tickwork/devtools';
import { createFixedLoop } from '@tickwork/time-tracker';
import { type Action, GAMEPAD_CONFIRM, Input } from './input/input';
import { PressGuard } from './input/press-guard';

import { Recordings } from './recordings/recordings';
import { STEP } from './sim';
import { adaptResolution } from './stage/resolution';
import { Stage } from './stage/stage';
import { element } from './ui/dom';
import { returnKeysToGame } from './ui/focus';
import { type Briefing, Hud } from './ui/hud';
import { dockInspector } from './ui/inspector';

/** What a demo tells the kit about itself. */
export interface DemoOptions<Name extends string> extends Briefing {
  /** Its buttons, beside moving and pointing. */
  actions?: Record<Name, Action>;
  /** The most real seconds that one frame catches up on. With few, a heavy sim slows down instead of stuttering. */
  catchUp?: number;
  /** Keeps the inspector shut until it is asked for, in a game that it would give away. */
  inspectorSpoils?: boolean;
  /** Leaves pause, step and speed out of the inspector, since a server sets the pace. */
  isOnline?: boolean;
}

/** What the kit gives a demo. */
export interface Demo<Name extends string = never> {
  stage: Stage;
  input: Input<Name>;
  hud: Hud;
  inspector: Devtools;
  recordings: Recordings;
  /** What holds the canvas. A demo's own interface goes in it. */
  overlay: HTMLElement;
  /** The page's `?seed=`, or a new one on each visit. */
  seed: number;
}

/** What a demo gives the kit to run. */
export interface Game {
  /** Shown to browser tests and the console as `tickwork.game.sim`. */
  sim: unknown;
  /** Called before each frame's steps, with real seconds, for input that works during a pause, such as a camera's. */
  poll?(seconds: number): void;
  /** Reads the input and steps the sim once. */
  step(): void;
  /** Brings the scene and the HUD up to date, `alpha` of the way into the next step. */
  draw(dt: number, alpha: number): void;
}

const LONGEST_FRAME = 0.25;

/**
 * Builds the page and runs the game that `build` returns, at a fixed 60 Hz. With `?manual` in the address nothing runs until
 * `tickwork.run(steps)` is called, which is how browser tests cope with slow software WebGL.
 */
export function launchDemo<Name extends string = never>(
  options: DemoOptions<Name>,
  build: (demo: Demo<Name>) => Game,
): void {
  const canvas = element('canvas', { ariaLabel: options.title });
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
  if (!context) {
    const message =
      'This game needs WebGL 2, which your browser has turned off or does not have. Turn on graphics acceleration, or try another browser.';
    document.body.append(element('p', { className: 'card unsupported', role: 'alert' }, message));
    return;
  }
  const overlay = document.body.appendChild(element('main', { className: 'viewport' }, canvas));
  const query = new URLSearchParams(location.search);
  const loop = createFixedLoop({ step: STEP, fixedUpdate: () => game.step(), update: draw });
  // These two must hear each event before the game does.
  returnKeysToGame();
  const guard: PressGuard = new PressGuard(() => demo.input.pointer.cancel());
  const actions = options.actions ?? ({} as Record<Name, Action>);
  const page = {
    stage: new Stage(canvas, context),
    hud: new Hud(overlay, options),
    input: new Input(canvas, overlay, actions, guard),
    inspector: dockInspector(overlay, options.inspectorSpoils),
    overlay,
    seed: Number(query.get('seed') ?? Date.now()) >>> 0,
  };
  const demo: Demo<Name> = { ...page, recordings: new Recordings(page, loop, Object.values(actions)) };
  const game = build(demo);
  if (!options.isOnline) demo.inspector.watch('Steps', loop, { note: 'The time of each, without drawing.' });

  let settling = 0;
  function poll(seconds: number): void {
    settling = demo.recordings.settle(seconds);
    const pressed = demo.input.poll();
    if (pressed.includes(GAMEPAD_CONFIRM) && demo.hud.confirm()) {
      // Read again with the screen gone, the button counts as up, so it does not fire in the new game.
      demo.input.poll();
      demo.input.discard();
    }
    demo.recordings.poll(pressed);
    game.poll?.(seconds);
  }

  function draw(dt: number, alpha: number): void {
    game.draw(loop.paused ? settling : dt, alpha);
    overlay.classList.toggle('held', demo.inspector.paused);
    demo.stage.render();
  }

  function run(steps: number): void {
    poll(steps * STEP);
    guard.skip(steps * STEP);
    for (let i = 0; i < steps && !loop.paused; i++) {
      loop.stepOnce();
      game.draw(STEP, 1);
    }
    draw(0, 1);
  }

  Object.assign(window, { tickwork: { game, stage: demo.stage, loop, run } });
  if (query.has('manual')) run(0);
  else {
    const adapt = adaptResolution(demo.stage.renderer);
    let last: number | undefined;
    demo.stage.renderer.setAnimationLoop((now) => {
      const seconds = Math.max(now - (last ?? now), 0) / 1000;
      adapt(seconds);
      poll(Math.min(seconds, LONGEST_FRAME));
      loop.advance(Math.min(seconds, options.catchUp ?? seconds));
      last = now;
    });
  }
}
