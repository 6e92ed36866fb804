import { distance, type GroundPoint, headingOf, limitLength } from '@tickwork/demo-kit/sim';
import { exitsOf } from '../content/doors';
import { type Fence, nearestFence } from '../content/fence-grid';
import { SPOTS } from '../content/scenes';
import { settings } from '../settings';
import type { SimInput } from '../sim-types';
import { hold } from '../systems/inventory';
import type { Village } from '../village';
import { SceneCast } from './cast';
import { Fader, stepsOf } from './fader';
import { aimedFence, NOT_YOUR_LAND, useMallet } from './fencing';
import type { Doing, Fade, SavedBodies, Stance } from './state';
import { aimedPlot, allChoices, type Choice, nearestChoice, type PlayerActions } from './targets';

const STILL: GroundPoint = { x: 0, z: 0 };
/** Where a day begins. */
export const BEDSIDE: Stance = { scene: 'home', ...SPOTS.wake, heading: 0 };

/** The player's side of the game: turns input into walking, and into commands for the village. */
export class Player {
  cast: SceneCast;
  readonly doing: Doing = { shopping: false, rattling: null, fade: null };
  readonly fader = new Fader(this.doing);
  readonly #village: Village;
  readonly #actions: PlayerActions = {
    sleep: () => this.#sleep(),
    openShop: () => {
      this.doing.shopping = true;
    },
  };

  constructor(village: Village, stance: Stance) {
    this.#village = village;
    this.cast = new SceneCast(village, stance);
  }

  /** Whether the shop's menu is up. */
  get shopping(): boolean {
    return this.doing.shopping;
  }

  /** Whether the player may walk and act. */
  get isFree(): boolean {
    return !this.fader.busy && !this.shopping && !this.#village.dialogue.current;
  }

  /** The nearest thing in reach. */
  get choice(): Choice | undefined {
    return this.isFree ? nearestChoice(this.#village, this.cast.stance, this.#actions) : undefined;
  }

  /** Everything in the scene that could be picked. */
  get choices(): Choice[] {
    return this.isFree ? allChoices(this.#village, this.cast.stance, this.#actions) : [];
  }

  /** Carries out one step's presses. */
  act({ interact, pick, fence, use, stow, hold: item, buy }: SimInput): void {
    const village = this.#village;
    const { dialogue, shop, state, crops, bus } = village;
    if (dialogue.current) {
      if (stow) dialogue.end();
      else if (interact || use) dialogue.turnPage();
    } else if (this.shopping) {
      if (!shop.isOpen) this.#tell(shop.closedNotice);
      else if (buy) this.#tell(shop.buy(buy));
      this.doing.shopping = !interact && !stow && shop.isOpen;
    } else if (this.isFree) {
      if (item || stow) hold(village, item ?? null);
      if (interact) this.#tell(this.choice?.act());
      else if (pick) this.#pick(pick);
      else if (state.hand === 'mallet') {
        if (fence) this.#pickFence(nearestFence(fence));
        else if (use) this.#useMallet();
      } else if (use) {
        const plot = aimedPlot(this.cast.stance);
        if (state.hand) bus.emit('swung', state.hand);
        if (plot !== undefined) crops.work(plot, state.hand);
      }
    }
  }

  /** Moves the bodies for one step, after the clock has. */
  walk({ move = STILL, run }: SimInput): void {
    const direction = this.isFree ? limitLength(move) : STILL;
    const speed = run ? settings.player.run : settings.player.walk;
    this.cast.step({ x: direction.x * speed, z: direction.z * speed });
    this.#tryDoors(direction);
    const darkest = this.fader.step();
    if (darkest) this.#inTheDark(darkest);
  }

  /** Puts the player somewhere else at once. */
  enter(stance: Stance): void {
    this.place(stance);
    this.#village.bus.emit('sceneChanged', stance.scene);
  }

  /** As {@link enter}, but tells nobody, and can go on with saved bodies. */
  place(stance: Stance, bodies?: SavedBodies): void {
    const cast = new SceneCast(this.#village, stance, bodies);
    this.cast.dispose();
    this.cast = cast;
  }

  #pick(id: string): void {
    const choice = this.choices.find((each) => each.id === id);
    if (choice?.inReach) {
      this.cast.lookAt(choice);
      this.#tell(choice.act());
    } else if (choice) this.#tell('That is too far away. Walk closer.');
  }

  #pickFence(fence: Fence): void {
    this.cast.lookAt(fence);
    this.#tell(useMallet(this.#village, this.cast.stance, fence));
  }

  #useMallet(): void {
    const { stance } = this.cast;
    const fence = aimedFence(this.#village, stance);
    this.#tell(fence ? useMallet(this.#village, stance, fence) : NOT_YOUR_LAND);
  }

  /** A door takes those who walk into it, so one can stand in a doorway. */
  #tryDoors({ x, z }: GroundPoint): void {
    const door = exitsOf(this.cast.scene).find(
      ({ fromAt, direction }) =>
        distance(fromAt, this.cast.player.position) <= settings.player.doorReach &&
        x * direction.x + z * direction.z > 0.4,
    );
    const isLocked = door && !this.#village.map.isOpen(door.id);
    if (isLocked && this.doing.rattling !== door.id) this.#tell(`The ${door.id} is locked.`);
    this.doing.rattling = isLocked ? door.id : null;
    if (!door || isLocked) return;
    const to = { scene: door.to, x: door.toAt.x, z: door.toAt.z, heading: headingOf(door.direction) };
    this.doing.fade = { kind: 'door', to, left: stepsOf('door') };
  }

  #sleep(): void {
    this.doing.fade = { kind: 'sleep', mornings: this.#mornings, left: stepsOf('sleep') };
  }

  get #mornings(): number {
    const { minutes, calendar } = this.#village.clock;
    return Math.floor((minutes - calendar.parseTime(settings.wakeAt)) / calendar.minutesPerDay);
  }

  #inTheDark(fade: Fade): void {
    if (fade.kind === 'door') {
      this.enter(fade.to);
      return;
    }
    // Morning can come during the fade, and skipping then would cost a whole day.
    if (this.#mornings === fade.mornings) this.#village.clock.skipTo(settings.wakeAt);
    this.enter(BEDSIDE);
    this.#village.bus.emit('slept');
  }

  #tell(notice: string | undefined | void): void {
    if (notice) this.#village.bus.emit('notice', notice);
  }
}
