import type { Unsubscribe } from '@tickwork/event-bus';
import type { GameBus } from './events';
import type { CubeColor } from './level';
import { settings } from './settings';

/** Listens for touches, through all levels. */
export class Score {
  readonly dispose: Unsubscribe;
  total = 0;

  constructor(bus: GameBus) {
    const count = (color: CubeColor): void => {
      const before = this.total;
      this.total = Math.max(before + settings.points[color], 0);
      bus.emit('scored', { change: this.total - before, total: this.total });
    };
    this.dispose = bus.on('touched', count, { label: 'score' });
  }
}
