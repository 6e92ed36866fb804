import { type LoadOptions, SaveError } from '@tickwork/save-game';
import { createSaveStore, downloadFile, type SaveStore, StoreError } from '@tickwork/save-game/browser';
import type { Recordings } from '../recordings/recordings';
import { readText, receiveFiles } from '../ui/files';
import type { Panel, Panels } from '../ui/panels';
import { paragraph } from '../ui/paragraphs';
import { problemReport } from './problem-report';
import { type Problem, parseSave, wordsFor } from './refusal';
import { createSaveList, type Saves, type StoredSave } from './save-list';

type Choices = Panel['choices'];

/** What {@link SaveMenus} needs of a game. `describe` must try a save on a spare sim, not on the running one. */
export interface SavedGameOptions {
  /** Names the database. Games on one origin need different ones. */
  name: string;
  /** Returns a few words that describe a save, or throws if it cannot be played. */
  describe(data: unknown, options?: LoadOptions): string;
  /** If they record the sim: the menu offers their choices, a load begins a new one, and one that is playing is never saved. */
  recordings?: Recordings;
  /** The title screen's heading. */
  title: string;
  /** What the title screen shows above its buttons. */
  introduce(): Element[];
  /** The running game. Its `restore` must change nothing when it throws. */
  sim: { save(): unknown; restore(data: unknown): void };
  /** Says in a player's words what an error of `describe`, or its cause, found, to follow "The save is damaged:". */
  nameDamage?(error: unknown): string | undefined;
  /** The save of a game that has not begun. */
  newGame(): unknown;
  /** The name of an export of the running game, without `.json`. */
  fileName(): string;
  /**
   * Sums up what a player would hate to lose, or gives undefined if there is nothing, as in a game that is over. While a
   * summary differs from that of the last save or load, closing the page asks first.
   */
  progress?(): string | undefined;
  /** Called after each save that was stored. */
  onSaved?(): void;
}

/** The title screen, the menu, and all that is asked or said about a game's saves. */
export class SaveMenus {
  /** False until a game has been started or loaded. */
  playing = false;
  readonly #game: SavedGameOptions;
  readonly #panels: Panels;
  readonly #store: SaveStore;
  readonly #pickFile = receiveFiles(([file]) => void this.#import(file));
  #savedProgress: string | undefined;

  constructor(panels: Panels, game: SavedGameOptions) {
    this.#game = game;
    this.#panels = panels;
    this.#store = createSaveStore({ name: game.name });
    addEventListener('beforeunload', (event) => {
      const progress = this.playing ? game.progress?.() : undefined;
      // Behind a recording, the player's own game cannot be looked at.
      const isHidden = this.playing && game.recordings?.playing;
      if (isHidden || (progress !== undefined && progress !== this.#savedProgress)) event.preventDefault();
    });
  }

  /** Shows the first screen, once the saves have been read. */
  async showTitle(): Promise<void> {
    const problems: Problem[] = [];
    let saves: Saves | undefined;
    try {
      if (!(await this.#store.claim())) problems.push(wordsFor(new StoreError('other-tab')));
      saves = await this.#list();
    } catch (error) {
      problems.push(wordsFor(error));
    }
    if (this.playing) return;

    const { latest, previous, setAside = [] } = saves ?? {};
    const choices: Choices = {};
    if (latest?.description) choices.Continue = () => void this.#play(() => this.#resume());
    else if (previous?.description)
      choices['Continue from the previous save'] = () => void this.#load(parseSave(previous.text));
    if (latest?.problem)
      problems.push({
        problem: `The latest save cannot be played, and is kept as it is. ${latest.problem}`,
        detail: latest.detail,
      });
    choices['New game'] = () => (latest ? this.confirmNew() : this.startNew());
    choices['Import a save'] = this.#pickFile;
    if (latest?.problem || previous || setAside.length > 0)
      choices['All saves'] = () => void this.#showSaves();

    const description = latest?.description ?? previous?.description;
    const body = [
      ...this.#game.introduce(),
      ...problems.map(problemReport),
      ...(description ? [paragraph(`Saved: ${description}`, 'soft')] : []),
    ];
    this.#panels.open({ name: 'title', title: this.#game.title, body, choices });
  }

  /** Shows the menu, with a `note` at its top and the game's own choices before the last. */
  showMenu(note: string, more: Choices = {}): void {
    const { playing, choices } = this.#game.recordings ?? {};
    if (playing) {
      this.#show('menu', 'Menu', [], { Resume: () => this.#panels.close(), ...choices });
      return;
    }
    this.#show('menu', 'Menu', [paragraph(note, 'soft')], {
      Resume: this.back,
      Save: () => {
        this.back();
        void this.save();
      },
      'Export to a file': this.#export,
      'Import a save': this.#pickFile,
      'All saves': () => void this.#showSaves(),
      ...choices,
      ...more,
      'New game': () => this.confirmNew(),
    });
  }

  /** Returns to the game or, if none is being played, to the title screen. */
  readonly back = (): void => {
    if (this.playing || this.#game.recordings?.playing) this.#panels.close();
    else void this.showTitle();
  };

  /** Asks whether to start a new game. */
  confirmNew(): void {
    const text = `${this.playing ? 'What you have not saved will be lost. ' : ''}Your latest save is not overwritten: it stays under “All saves”.`;
    this.#show('question', 'Start a new game?', [paragraph(text)], {
      Cancel: this.back,
      'Start a new game': () => this.startNew(),
    });
  }

  /** Starts a new game without asking. */
  startNew(): void {
    void this.#load(this.#game.newGame());
  }

  /** Stores the running game, or shows why not with what can be done. It may be called from inside a step. */
  async save(): Promise<void> {
    if (this.#game.recordings?.playing) return;
    // This lets the step end first.
    await Promise.resolve();
    try {
      const progress = this.#game.progress?.();
      await this.#store.save(this.#game.sim.save());
      this.#savedProgress = progress;
      this.#game.onSaved?.();
    } catch (error) {
      const overtaken = error instanceof StoreError && error.reason === 'overtaken';
      this.#showProblem('The game was not saved', error, {
        'Export to a file': this.#export,
        [overtaken ? 'Save, and keep both' : 'Try again']: () => {
          if (overtaken) this.#store.branch();
          this.back();
          void this.save();
        },
      });
    }
  }

  readonly #export = (): void => void downloadFile(`${this.#game.fileName()}.json`, this.#game.sim.save());

  #describe(data: unknown): string {
    try {
      return this.#game.describe(data);
    } catch (error) {
      // A checksum says only that something has changed. The parts' own checks may say what.
      if (error instanceof SaveError && error.reason === 'damaged' && error.part === undefined)
        this.#game.describe(data, { ignoreChecksum: true });
      throw error;
    }
  }

  async #list(): Promise<Saves> {
    const examine = (text: string): StoredSave => {
      try {
        return { text, description: this.#describe(parseSave(text)) };
      } catch (error) {
        return { text, ...wordsFor(error, this.#game.nameDamage) };
      }
    };
    const { latest, previous, setAside } = await this.#store.read();
    return {
      latest: latest === undefined ? undefined : examine(latest),
      previous: previous === undefined ? undefined : examine(previous),
      setAside: setAside.map(examine),
    };
  }

  #restore(data: unknown): void {
    const { recordings, sim } = this.#game;
    if (recordings) recordings.load(data);
    else sim.restore(data);
  }

  #show(name: string, title: string, body: Element[], choices: Choices, unasked = false): void {
    this.#panels.open({ name, title, body, choices, back: this.back, unasked });
  }

  #confirmLoad(description: string, load: () => void): void {
    if (!this.playing) {
      load();
      return;
    }
    const body = [
      paragraph(description, 'soft'),
      paragraph('What you have not saved of the present game will be lost.'),
    ];
    this.#show('question', 'Load this game?', body, { Cancel: this.back, Load: load });
  }

  async #resume(): Promise<void> {
    const load = (text: string): boolean => {
      this.#restore(parseSave(text));
      return true;
    };
    if (!(await this.#store.load({ load }))) throw new Error('The save is no longer in this browser.');
  }

  /** Plays any other game. The latest save is set aside, not overwritten, when this one is saved. */
  #load(data: unknown): Promise<boolean> {
    return this.#play(async () => {
      this.#restore(data);
      this.#store.branch();
    });
  }

  /** Plays a game from a file, and stores it so that Continue finds it. Until it is stored, it counts as unsaved. */
  async #adopt(data: unknown): Promise<void> {
    if (!(await this.#load(data))) return;
    this.#savedProgress = undefined;
    const isOver = this.#game.progress !== undefined && this.#game.progress() === undefined;
    if (!isOver) await this.save();
  }

  /** Returns whether the game began. */
  async #play(begin: () => Promise<void>): Promise<boolean> {
    try {
      await begin();
      this.playing = true;
      this.#savedProgress = this.#game.progress?.();
      this.#panels.close();
      return true;
    } catch (error) {
      this.#showProblem('The game was not loaded', error);
      return false;
    }
  }

  async #import(file: File): Promise<void> {
    try {
      const data = parseSave(await readText(file));
      this.#confirmLoad(this.#describe(data), () => void this.#adopt(data));
    } catch (error) {
      this.#showProblem(`${file.name} was not imported`, error, { 'Choose another file': this.#pickFile });
    }
  }

  async #showSaves(): Promise<void> {
    try {
      const list = createSaveList(await this.#list(), `${this.#game.name}.json`, (text, description) =>
        this.#confirmLoad(description, () => void this.#load(parseSave(text))),
      );
      this.#show('wide', 'All saves', [list], { Close: this.back });
    } catch (error) {
      this.#showProblem('The saves cannot be read', error);
    }
  }

  #showProblem(title: string, problem: unknown, remedies: Choices = {}): void {
    // A save can fail just as the game ends, and must not cost the player the end screen.
    const end = this.#panels.current?.name === 'end' ? this.#panels.current : undefined;
    const close = end ? () => this.#panels.open(end) : this.back;
    this.#show(
      'problem',
      title,
      [problemReport(wordsFor(problem, this.#game.nameDamage))],
      { ...remedies, Close: close },
      true,
    );
  }
}
