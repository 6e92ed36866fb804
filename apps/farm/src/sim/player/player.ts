import { distance, type GroundPoint, headingOf, limitLength } from '@tickwork/demo-kit/sim';
import { exitsOf } from '../content/doors';
import { SPOTS } from '../content/scenes';
import type { Stance } from '../save';
import { settings } from '../settings';
import type { SimInput } from '../sim-types';
import { hold } from '../systems/inventory';
import type { Village } from '../village';
import { SceneCast } from './cast';
import { Fader } from './fader';
import { aimedPlot, type Choice, findChoice } from './targets';

const STILL: GroundPoint = { x: 0, z: 0 };
/** Where a day begins. */
export const BEDSIDE: Stance = { scene: 'home', ...SPOTS.wake, heading: 0 };

/** The player's side of the game: turns input into walking, and into commands for the village. */
export class Player {
  cast: SceneCast;
  shopping = false;
  readonly fader = new Fader();
  readonly #village: Village;
  /** The locked door that the player is pushing at, so that it is mentioned once. */
  #rattling: string | undefined;

  constructor(village: Village, stance: Stance) {
    this.#village = village;
    this.cast = new SceneCast(village, stance);
  }

  /** Whether the player may walk and act. */
  get isFree(): boolean {
    return !this.fader.busy && !this.shopping && !this.#village.dialogue.current;
  }

  get choice(): Choice | undefined {
    const openShop = (): void => {
      this.shopping = true;
    };
    return this.isFree
      ? findChoice(this.#village, this.cast.stance, { sleep: () => this.#sleep(), openShop })
      : undefined;
  }

  /** Carries out one step's presses. */
  act({ interact, use, stow, hold: item, buy }: SimInput): void {
    const village = this.#village;
    const { dialogue, shop, state, crops, bus } = village;
    if (dialogue.current) {
      if (stow) dialogue.end();
      else if (interact || use) dialogue.turnPage();
    } else if (this.shopping) {
      if (buy) this.#tell(shop.buy(buy));
      this.shopping = !interact && !stow && shop.isOpen;
    } else if (this.isFree) {
      if (item || stow) hold(village, item ?? null);
      if (interact) this.#tell(this.choice?.act());
      else if (use) {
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
    this.fader.step();
  }

  /** Puts the player somewhere else at once. */
  enter(stance: Stance): void {
    this.cast.dispose();
    this.cast = new SceneCast(this.#village, stance);
    this.#village.bus.emit('sceneChanged', stance.scene);
  }

  /** A door takes those who walk into it, so one can stand in a doorway. */
  #tryDoors({ x, z }: GroundPoint): void {
    const door = exitsOf(this.cast.scene).find(
      ({ fromAt, direction }) =>
        distance(fromAt, this.cast.player.position) <= settings.player.doorReach &&
        x * direction.x + z * direction.z > 0.4,
    );
    const isLocked = door && !this.#village.map.isOpen(door.id);
    if (isLocked && this.#rattling !== door.id) this.#tell(`The ${door.id} is locked.`);
    this.#rattling = isLocked ? door.id : undefined;
    if (!door || isLocked) return;
    this.fader.start(settings.fadeSeconds.door, () =>
      this.enter({ scene: door.to, x: door.toAt.x, z: door.toAt.z, heading: headingOf(door.direction) }),
    );
  }

  #sleep(): void {
    const { clock } = this.#village;
    const wakeAt = clock.calendar.parseTime(settings.wakeAt);
    const mornings = (): number => Math.floor((clock.minutes - wakeAt) / clock.calendar.minutesPerDay);
    const atBedtime = mornings();
    this.fader.start(settings.fadeSeconds.sleep, () => {
      // Morning can come during the fade, and skipping then would cost a whole day.
      if (mornings() === atBedtime) clock.skipTo(settings.wakeAt);
      this.enter(BEDSIDE);
      this.#village.bus.emit('slept');
    });
  }

  #tell(notice: string | undefined | void): void {
    if (notice) this.#village.bus.emit('notice', notice);
  }
}
