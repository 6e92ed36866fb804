import type { Unsubscribe } from '@tickwork/event-bus';
import type { GameBus } from './events';
import type { CubeColor, Level } from './level';

/** The gold cube appears when it has heard of blue and red, and ends the level when it is touched itself. */
export function watchForGold({ cubes, number }: Level, bus: GameBus): Unsubscribe {
  const hear = (color: CubeColor): void => {
    cubes[color].touched = true;
    if (color === 'gold') {
      cubes.gold.visible = false;
      bus.emit('levelEnded', number);
    } else if (cubes.blue.touched && cubes.red.touched && !cubes.gold.touched && !cubes.gold.visible) {
      cubes.gold.visible = true;
      bus.emit('goldAppeared');
    }
  };
  return bus.on('touched', hear, { label: 'gold cube' });
}
