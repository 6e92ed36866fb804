import { STEP } from '@tickwork/demo-kit/sim';
import { BEDSIDE, Player } from './player/player';
import { FORMAT, readSave, VERSION } from './save';
import { settings } from './settings';
import type { SavedGame, SimInput } from './sim-types';
import type { Timetables } from './timetables';
import { createVillage, type Village } from './village';

/** A village with the player in it, from a new game or a load until the next load. */
export class Session {
  readonly village: Village;
  readonly player: Player;

  /** @param from - A seed for a new game, or a save, which is checked. */
  constructor(timetables: Timetables, from: { seed: number } | { saved: unknown }) {
    const saved = 'saved' in from ? readSave(from.saved) : undefined;
    this.village = createVillage(timetables, 'seed' in from ? from.seed : (saved?.seed as number), saved);
    this.player = new Player(this.village, saved?.player ?? BEDSIDE);
  }

  step(input: SimInput): void {
    const { clock, map } = this.village;
    if (input.lock) map[input.lock.locked ? 'close' : 'open'](input.lock.door);
    this.player.act(input);
    clock.speed = input.fast ? settings.fastSpeed : 1;
    clock.update(STEP);
    this.player.walk(input);
  }

  save(): SavedGame {
    const saved = {
      format: FORMAT,
      version: VERSION,
      ...this.village.save(),
      player: this.player.cast.stance,
    } as const;
    return saved;
  }

  dispose(): void {
    this.player.cast.dispose();
    this.village.dispose();
  }
}
