import { STEP } from '@tickwork/demo-kit/sim';
import { BEDSIDE, Player } from './player/player';
import { settings } from './settings';
import type { SimInput } from './sim-types';
import type { Timetables } from './timetables';
import { createVillage, type Village } from './village';

/** A village with the player in it, from a new game or a load until the next load. */
export class Session {
  readonly village: Village;
  readonly player: Player;

  /** Starts a new game. */
  constructor(timetables: Timetables, { seed }: { seed: number }) {
    this.village = createVillage(timetables, seed);
    this.player = new Player(this.village, BEDSIDE);
  }

  step(input: SimInput): void {
    const { clock, map } = this.village;
    if (input.lock) map[input.lock.locked ? 'close' : 'open'](input.lock.door);
    this.player.act(input);
    clock.speed = input.fast ? settings.fastSpeed : 1;
    clock.update(STEP);
    this.player.walk(input);
  }

  dispose(): void {
    this.player.cast.dispose();
    this.village.dispose();
  }
}
