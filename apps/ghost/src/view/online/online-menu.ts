import { element, type Panel, Panels, setText } from '@tickwork/demo-kit';
import type { Way } from '../../client/enter';
import { LIMITS } from '../../net/contract';
import type { KindInfo } from '../../sim/protocol';
import { createRoundChoices, endingOf, LINGER, type RoundChoices } from '../ui/round';
import { GOAL } from '../ui/status';
import { type OnlineLink, remember } from './online-link';

const NAME = 'ghost-name';

/** The lobby, the room's menu and the end screen. None of them stops the game. */
export class OnlineMenu {
  readonly panels: Panels;
  readonly #link: OnlineLink;
  readonly #round: RoundChoices;
  readonly #name = element('input', { maxLength: LIMITS.name, value: remember(NAME), placeholder: 'Guest' });
  readonly #code = element('input', { maxLength: 12, spellcheck: false, autocapitalize: 'characters' });
  #stepsOver = 0;
  /** Whether the screen that shows was made for the host. */
  #shownToHost = false;

  constructor(link: OnlineLink, kinds: readonly KindInfo[], overlay: HTMLElement) {
    this.panels = new Panels(overlay);
    this.#link = link;
    this.#round = createRoundChoices(kinds, link);
    this.#code.value = link.code;
    const onEnter = (act: () => void) => (event: KeyboardEvent) => void (event.key === 'Enter' && act());
    this.#code.onkeydown = onEnter(() => this.#join());
    this.#name.onkeydown = onEnter(() => (this.#code.value ? this.#join() : this.#make('friends')));
    link.onClosed = (words) => this.#lobby(words);
    // A link that is pasted over this page's address loads nothing by itself.
    addEventListener('hashchange', () => location.reload());
    const { wayBack } = link;
    if (wayBack) void this.#enter(wayBack);
    else this.#lobby();
  }

  /** Opens the room's menu, or goes back from it. */
  toggle(): void {
    if (this.panels.current) this.panels.current.back?.();
    else this.#room();
  }

  /** Shows the end screen a moment after the round is decided, and takes it away when the next begins. Call it after each step. */
  step(): void {
    const { session, now } = this.#link;
    const showing = this.panels.current?.name;
    const showsEnd = showing === 'won' || showing === 'lost';
    this.#stepsOver = !session || now.phase === 'playing' ? 0 : this.#stepsOver + 1;
    if (this.#stepsOver < LINGER) {
      if (showsEnd) this.panels.close();
    } else if (showsEnd ? this.#shownToHost !== this.#isHost : !showing) {
      const { title, text } = endingOf(now);
      this.#open(
        {
          name: now.phase,
          title,
          body: [element('p', {}, `${text} This room's code is ${this.#link.code}.`)],
          choices: {},
          unasked: true,
        },
        'Play again',
      );
    }
  }

  get #isHost(): boolean {
    return this.#link.now.players[0]?.id === this.#link.me;
  }

  #lobby(problem = ''): void {
    const join = { 'Join by code': () => this.#join() };
    const make = { 'Make a room': () => this.#make('friends'), 'Quick match': () => this.#make('quick') };
    const isInvited = this.#link.code !== '';
    this.panels.open({
      name: 'title lobby',
      title: 'Hollow House',
      body: [
        element(
          'p',
          {},
          isInvited ? `You are invited into a haunted house. ${GOAL}` : `For one to four friends. ${GOAL}`,
        ),
        element(
          'div',
          { className: 'fields' },
          element('label', {}, 'Your name', this.#name),
          element('label', {}, 'Room code', this.#code),
        ),
        element('p', { className: 'problem', role: 'status' }, problem),
      ],
      choices: isInvited ? { ...join, ...make } : { ...make, ...join },
    });
  }

  #readName(): string {
    remember(NAME, this.#name.value);
    return this.#name.value.trim() || this.#name.placeholder;
  }

  #make(room: 'friends' | 'quick'): void {
    void this.#enter({ room, name: this.#readName() });
  }

  #join(): void {
    void this.#enter({ code: this.#code.value, name: this.#readName() });
  }

  async #enter(way: Way): Promise<void> {
    this.panels.open({ name: 'title', title: 'Knocking…', choices: {} });
    try {
      await this.#link.enter(way);
    } catch (error) {
      return this.#lobby((error as Error).message);
    }
    if ('room' in way && way.room === 'friends') this.#room(true);
    else this.panels.close();
  }

  /** Whoever has just made the room may take their time here, since they leave by starting afresh. */
  #room(isNew = false): void {
    const back = (): void => this.panels.close();
    const address = element('input', {
      readOnly: true,
      value: location.href,
      ariaLabel: 'Link to this room',
    });
    const copy = element('button', {}, 'Copy');
    copy.onclick = async () => {
      address.select();
      // There is no clipboard API on plain HTTP, as on a home network.
      await (navigator.clipboard?.writeText(address.value) ?? Promise.reject()).catch(() =>
        document.execCommand('copy'),
      );
      address.blur();
      setText(copy, 'Copied');
    };
    const body = [
      element(
        'p',
        {},
        `Send friends this link, or the code. ${isNew ? 'They can join at any time.' : 'The game goes on meanwhile.'}`,
      ),
      element('div', { className: 'invite' }, address, copy),
    ];
    this.#open(
      { name: 'pause', title: `Room ${this.#link.code}`, body, choices: isNew ? {} : { Resume: back }, back },
      isNew ? 'Enter the house' : 'New round',
    );
  }

  /** Adds the choice of a new round, which is the host's, and of leaving. */
  #open(panel: Panel, restartLabel: string): void {
    const restart = (): void => {
      this.#link.session?.restart(this.#round.read());
      this.#stepsOver = 0;
      this.panels.close();
    };
    const leave = (): void => {
      this.#link.leave();
      this.#code.value = '';
      this.#lobby();
    };
    const isHost = this.#isHost;
    const waiting = element(
      'small',
      { className: 'pad-hint' },
      `${this.#link.now.players[0]?.name} starts each round.`,
    );
    this.#shownToHost = isHost;
    this.#round.reset();
    this.panels.open({
      ...panel,
      body: [...(panel.body ?? []), ...(isHost ? this.#round.elements : [waiting])],
      choices: { ...panel.choices, ...(isHost && { [restartLabel]: restart }), 'Leave the room': leave },
    });
  }
}
