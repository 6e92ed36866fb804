import './recordings.css';
import {
  createRecorder,
  createReplay,
  type Recorder,
  type RecorderOptions,
  type Replay,
  type Sim,
} from '@tickwork/replay';
import { downloadFile } from '@tickwork/save-game/browser';
import type { FixedLoop } from '@tickwork/time-tracker';
import type { Action } from '../input/input';
import type { Demo } from '../launch';
import { problemReport } from '../saves/problem-report';
import type { Problem } from '../saves/refusal';
import { stepsIn } from '../sim';
import { pickFile, readText, routeFiles } from '../ui/files';
import type { Panel, Panels } from '../ui/panels';
import { PlainMenu } from './plain-menu';
import { Playback } from './playback';
import { wordsFor } from './words';

/** How a demo is recorded. `keep` is ten minutes by default. */
export interface RecordOptions extends RecorderOptions {
  name: string;
  /** Raise it when the rules change. */
  version: number | string;
  /** Brings the views up to date after the sim has jumped, in a seek or a load.  */
  resync?(): void;
  /** Those of a demo that has its own menu, and adds {@link Recordings.choices} to it. Any other gets the kit's. */
  panels?: Panels;
}

/** Plays one step: with what `take` gives or, while a recording is watched, with that recording's next input. */
export type RecordedStep<Input> = (take: () => Input) => void;

type Page = Pick<Demo, 'hud' | 'inspector' | 'overlay'> & { input: Pick<Demo['input'], 'move' | 'discard'> };

/** In seconds: about the longest that a view takes to ease to a new value. */
const SETTLING = 0.75;
const IS_RECORDING = /"format"\s*:\s*"tickwork\/recording"/;

/** Records a demo's sim all the time, and plays recordings on it. */
export class Recordings {
  readonly #page: Page;
  readonly #loop: FixedLoop;
  readonly #actions: Action[];
  // Nothing reads these three before `record`.
  #sim!: Sim;
  #options!: RecordOptions;
  #panels!: Panels;
  #recorder: Recorder | undefined;
  #menu: PlainMenu | undefined;
  /** While a recording is watched: that, the player's own game, and what puts back the screen that was over it. */
  #watched: { playback: Playback; replay: Replay; own: unknown; uncover(): void } | undefined;
  /** While the inspector shows the player's own past: what puts back the screen that was over the game. */
  #uncoverPresent: ((putBack: boolean) => void) | undefined;
  /** The tick at which the end screen came up. */
  #endedAt: number | undefined;
  #isJumping = false;
  /** The seconds that the views may still need after the last jump. */
  #unsettled = 0;
  /** The kit's own panel, while one shows. */
  #problem: { panel: Panel; uncover(): void } | undefined;

  constructor(page: Page, loop: FixedLoop, actions: Action[]) {
    this.#page = page;
    this.#loop = loop;
    this.#actions = actions;
    page.hud.isQuiet = () => this.seeking;
    addEventListener('keydown', (event) => this.#onKey(event), { capture: true });
  }

  /** Whether the sim is showing a recording, or its own past in the inspector. It must then be neither changed nor saved. */
  get playing(): boolean {
    return this.#watched !== undefined || this.#isInPast;
  }

  /** Whether the sim is being hurried through its past, when views should make no sounds or effects. The HUD makes none. */
  get seeking(): boolean {
    return this.#isJumping || this.#tape?.seeking === true;
  }

  get #tape(): Recorder | Replay | undefined {
    return this.#watched?.replay ?? this.#recorder;
  }

  get #isInPast(): boolean {
    const recorder = this.#recorder;
    return this.#page.inspector.paused && recorder !== undefined && recorder.tick < recorder.length;
  }

  /** For a menu. */
  get choices(): Panel['choices'] {
    if (!this.#recorder) return {};
    if (this.playing) return { 'Back to your game': () => this.leave() };
    return { 'Save a recording': () => void this.#save(), 'Play a recording': pickFile };
  }

  /** Starts to record a sim, in place of any other. From now on, change it only by the returned function and {@link load}. */
  record<Input>(sim: Sim<Input>, options: RecordOptions): RecordedStep<Input> {
    this.leave();
    const { overlay, hud, inspector } = this.#page;
    if (!options.panels) this.#menu ??= new PlainMenu(overlay, this.#actions, () => this.choices);
    this.#panels = options.panels ?? (this.#menu as PlainMenu).panels;
    this.#sim = sim;
    this.#options = { keep: stepsIn(10 * 60), ...options };
    this.#recorder = createRecorder(sim, this.#options);
    this.#endedAt = undefined;
    inspector.watch('Timeline', () => this.#tape, { onSeek: () => this.#followSeek() });
    hud.end.choices = { 'Save a recording': () => void this.#save() };
    routeFiles((files, otherwise) => void this.#open(files, otherwise));
    return (take) => this.#step(take);
  }

  /** Restarts or loads the player's game, and begins a new recording. If the sim refuses the save, this throws. */
  load(saved: unknown): void {
    this.leave();
    this.#jump(() => this.#sim.restore(saved as never));
    this.#recorder = createRecorder(this.#sim, this.#options);
    this.#endedAt = undefined;
  }

  /** The kit calls it on each frame, with the gamepad's buttons that have just gone down. */
  poll(pressed: number[]): void {
    if (!this.#recorder) return;
    if (!this.#isInPast) this.#leavePast();
    const playback = this.#panels.current ? undefined : this.#watched?.playback;
    if (!playback) this.#menu?.poll(this.#page.input, pressed);
    else if (pressed.some((button) => playback.press(button))) this.#page.input.discard();
    // A demo's own menu can take the place of a problem.
    if (this.#problem && this.#problem.panel !== this.#panels.current) this.#problem = undefined;
    if (this.#problem || this.#menu?.panels.current || this.#watched?.playback.paused)
      this.#loop.pause('recordings');
    else this.#loop.resume('recordings');
  }

  /** The part of a frame's seconds that views get even in a pause, so that what they ease, such as a door, catches up with a jump. */
  settle(seconds: number): number {
    const taken = Math.min(seconds, this.#unsettled);
    this.#unsettled -= taken;
    return taken;
  }

  #step(take: () => unknown): void {
    const recorder = this.#recorder as Recorder;
    if (this.#watched) {
      this.#watched.playback.step();
      return;
    }
    const input = take();
    try {
      recorder.step(input);
      if (this.#page.hud.end.open) this.#endedAt ??= recorder.tick;
    } catch (error) {
      reportError(error);
      this.#loop.pause('recordings');
      const problem =
        'This is a fault in the game. A recording shows how it came about: please send one with your report.';
      // The recorder holds the fatal input until the next step, which first undoes the one that threw.
      this.#showProblem('The game has stopped', { problem, detail: String(error) }, 'Try to go on', {
        'Save a recording': () => void this.#save(),
      });
    }
  }

  async #save(): Promise<void> {
    try {
      await downloadFile(`${this.#options.name}.recording.json.gz`, this.#recorder?.save());
    } catch (error) {
      this.#showProblem('The recording was not saved', wordsFor(error));
    }
  }

  /** Plays a recording, and leaves any other file to the demo if that takes files. */
  async #open(files: File[], otherwise: ((files: File[]) => void) | undefined): Promise<void> {
    const [file] = files;
    let isOurs = !otherwise || file.name.includes('.recording.');
    try {
      const text = await readText(file);
      isOurs = !otherwise || IS_RECORDING.test(text);
      if (isOurs) this.#play(text);
    } catch (error) {
      if (isOurs)
        this.#showProblem(`${file.name} was not played`, wordsFor(error), 'Close', {
          'Choose another file': pickFile,
        });
    }
    if (isOurs) return;
    this.leave();
    otherwise?.(files);
  }

  /** Follows the inspector's timeline. */
  #followSeek(): void {
    if (this.#isInPast && !this.#watched && !this.#uncoverPresent) {
      this.#closeProblem();
      this.#uncoverPresent = this.#cover();
      this.#panels.close();
    }
    this.#jump(() => this.#watched?.playback.refresh());
  }

  /** Follows a return to the present, or the player's going on from the past. */
  #leavePast(): void {
    const { tick, length } = this.#recorder as Recorder;
    const isStillOver = tick >= (this.#endedAt ?? length);
    this.#uncoverPresent?.(isStillOver);
    this.#uncoverPresent = undefined;
    if (!isStillOver) this.#endedAt = undefined;
  }

  #play(text: string): void {
    if (!this.#watched) this.leave();
    const before = this.#watched;
    const own = before ? before.own : this.#sim.save();
    const { name, version } = this.#options;
    const replay = this.#jump(() => createReplay(this.#sim, text, { name, version }));
    this.#closeProblem();
    before?.playback.element.remove();
    const uncover = before?.uncover ?? this.#cover();
    this.#panels.close();
    const hooks = { jump: (work: () => void) => this.#jump(work), leave: () => this.leave() };
    this.#watched = { playback: new Playback(this.#page.overlay, replay, hooks), replay, own, uncover };
  }

  /** Goes back from any recording, or from the past, to the player's own game. */
  leave(): void {
    if (this.#isInPast) {
      const recorder = this.#recorder as Recorder;
      this.#page.inspector.resume();
      this.#jump(() => recorder.seek(recorder.length));
      this.#leavePast();
    }
    if (!this.#watched) return;
    const { playback, own, uncover } = this.#watched;
    this.#closeProblem();
    this.#watched = undefined;
    playback.element.remove();
    this.#jump(() => this.#sim.restore(own as never));
    this.#page.input.discard();
    uncover();
  }

  #jump<T>(work: () => T): T {
    this.#isJumping = true;
    try {
      const result = work();
      this.#unsettled = SETTLING;
      this.#options.resync?.();
      return result;
    } finally {
      this.#isJumping = false;
    }
  }

  /** Holds back the end screen, and returns what puts that and the present panel back: with false, only what the player had opened. */
  #cover(): (putBack?: boolean) => void {
    const panel = this.#panels.current;
    const showEnd = this.#page.hud.end.hold();
    return (putBack = true) => {
      showEnd(putBack);
      if (panel && (putBack || !panel.unasked)) this.#panels.open(panel);
      else this.#panels.close();
    };
  }

  #showProblem(title: string, problem: Problem, leave = 'Close', remedies: Panel['choices'] = {}): void {
    const back = (): void => this.#closeProblem();
    const choices = { ...remedies, [leave]: back };
    const panel = { name: 'problem', title, body: [problemReport(problem)], choices, back, unasked: true };
    this.#problem = { panel, uncover: this.#problem?.uncover ?? this.#cover() };
    this.#panels.open(panel);
  }

  #closeProblem(): void {
    this.#problem?.uncover();
    this.#problem = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    const { code, target, repeat } = event;
    if (!this.#watched || this.#panels.current || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest(code === 'Space' ? 'button, .inspector' : '.inspector'))
      return;
    if ((repeat && code === 'Space') || !this.#watched.playback.press(code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
