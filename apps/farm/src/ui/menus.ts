import { element, type Panels, readSaveFile, receiveFiles, SaveError, type Saves } from '@tickwork/demo-kit';
import { VILLAGER_IDS } from '../sim/content/villagers';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim-types';
import { createControlsTable } from './controls-table';
import { itemIcon } from './icons';
import { createSaveList } from './save-list';
import type { Session } from './session';
import { dateOf, paragraph, warning } from './words';

type Choices = Record<string, () => void>;

/** The title screen, the menu, the end screen, and all that is asked or said about saves. */
export class Menus {
  /** False until a game has been started or loaded. */
  playing = false;
  readonly #sim: Sim;
  readonly #session: Session;
  readonly #panels: Panels;
  readonly #notify: (text: string) => void;
  readonly #pickFile = receiveFiles(([file]) => void this.#import(file));

  constructor(sim: Sim, session: Session, panels: Panels, notify: (text: string) => void) {
    this.#sim = sim;
    this.#session = session;
    this.#panels = panels;
    this.#notify = notify;
    sim.events.on('slept', () => void this.#save());
    sim.events.on('goalReached', () => this.#showEnd());
  }

  /** Shows the first screen, once the saves have been read. */
  async showTitle(): Promise<void> {
    const { store } = this.#session;
    const problems: unknown[] = [];
    let saves: Saves | undefined;
    try {
      if (!(await store.claim())) problems.push(new SaveError('other-tab'));
      saves = await store.list();
    } catch (error) {
      problems.push(error);
    }
    if (this.playing) return;

    const { latest, previous, setAside = [] } = saves ?? {};
    const choices: Choices = {};
    if (latest?.description) choices.Continue = () => void this.#play(() => this.#session.resume());
    else if (previous?.description)
      choices['Continue from the previous save'] = () => this.#load(previous.data);
    if (latest?.problem)
      problems.push(`The latest save cannot be played, and is kept as it is. ${latest.problem}`);
    choices['New game'] = () => (latest ? this.#confirmNew() : this.#load(this.#session.newGame()));
    choices['Import a save'] = this.#pickFile;
    if (latest?.problem || previous || setAside.length > 0)
      choices['All saves'] = () => void this.#showSaves();

    const description = latest?.description ?? previous?.description;
    const body = [
      element(
        'div',
        { className: 'crest' },
        ...(['turnip', 'carrot', 'pumpkin', 'egg', 'berry'] as const).map(itemIcon),
      ),
      paragraph(
        `Grow crops, keep hens and ship ${settings.goal} coins' worth, among neighbours who keep their own hours whether you watch or not.`,
      ),
      ...problems.map(warning),
      ...(description ? [paragraph(`Saved: ${description}`, 'soft')] : []),
    ];
    this.#panels.open({ name: 'title', title: 'Willowmere Farm', body, choices });
  }

  /** Stops the game and shows its menu. */
  showMenu(): void {
    this.#show('menu', 'Menu', [paragraph('The game also saves whenever you sleep.', 'soft')], {
      Resume: this.#back,
      Save: () => {
        this.#back();
        void this.#save();
      },
      'Export to a file': () => this.#session.exportGame(),
      'Import a save': this.#pickFile,
      'All saves': () => void this.#showSaves(),
      Controls: () => this.#show('wide', 'Controls', [createControlsTable()], { Close: this.#back }),
      'New game': () => this.#confirmNew(),
    });
  }

  readonly #back = (): void => {
    if (this.playing) this.#panels.close();
    else void this.showTitle();
  };

  #show(name: string, title: string, body: Element[], choices: Choices, unasked = false): void {
    this.#panels.open({ name, title, body, choices, back: this.#back, unasked });
  }

  #showEnd(): void {
    const { earned, friends } = this.#sim.state;
    const met = VILLAGER_IDS.filter((id) => friends[id].met).length;
    const text = `By ${dateOf(this.#sim)} you have shipped ${earned} coins' worth, and met ${met} of your ${VILLAGER_IDS.length} neighbours.`;
    const body = [element('div', { className: 'crest' }, itemIcon('pumpkin')), paragraph(text)];
    this.#show(
      'end',
      'The farm is thriving!',
      body,
      { 'Keep farming': this.#back, 'Start again': () => this.#confirmNew() },
      true,
    );
  }

  #confirmNew(): void {
    const text = `${this.playing ? 'What you have not saved will be lost. ' : ''}Your latest save is not overwritten: it stays under “All saves”.`;
    this.#show('question', 'Start a new game?', [paragraph(text)], {
      Cancel: this.#back,
      'Start a new game': () => this.#load(this.#session.newGame()),
    });
  }

  #confirmLoad(data: unknown, description: string): void {
    if (!this.playing) {
      this.#load(data);
      return;
    }
    const body = [
      paragraph(description, 'soft'),
      paragraph('What you have not saved of the present game will be lost.'),
    ];
    this.#show('question', 'Load this game?', body, { Cancel: this.#back, Load: () => this.#load(data) });
  }

  #load(data: unknown): void {
    void this.#play(() => this.#session.load(data));
  }

  async #play(begin: () => Promise<void> | void): Promise<void> {
    try {
      await begin();
      this.playing = true;
      this.#panels.close();
    } catch (error) {
      this.#showProblem('The game was not loaded', error);
    }
  }

  async #save(): Promise<void> {
    try {
      await this.#session.save();
      this.#notify('Game saved');
    } catch (error) {
      const remedies: Choices = { 'Export to a file': () => this.#session.exportGame() };
      const overtaken = error instanceof SaveError && error.reason === 'overtaken';
      remedies[overtaken ? 'Save, and keep both' : 'Try again'] = () => {
        if (overtaken) this.#session.store.branch();
        this.#back();
        void this.#save();
      };
      this.#showProblem('The game was not saved', error, remedies);
    }
  }

  async #import(file: File): Promise<void> {
    try {
      const data = await readSaveFile(file);
      this.#confirmLoad(data, this.#session.describe(data));
    } catch (error) {
      this.#showProblem(`${file.name} was not imported`, error, { 'Choose another file': this.#pickFile });
    }
  }

  async #showSaves(): Promise<void> {
    try {
      const list = createSaveList(await this.#session.store.list(), (data, description) =>
        this.#confirmLoad(data, description),
      );
      this.#show('wide', 'All saves', [list], { Close: this.#back });
    } catch (error) {
      this.#showProblem('The saves cannot be read', error);
    }
  }

  #showProblem(title: string, problem: unknown, remedies: Choices = {}): void {
    // A save can fail during the night that reaches the goal, and must not cost the player the end screen.
    const end = this.#panels.current?.name === 'end';
    const close = end ? () => this.#showEnd() : this.#back;
    this.#show('problem', title, [warning(problem)], { ...remedies, Close: close }, true);
  }
}
