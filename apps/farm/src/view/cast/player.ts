import { createPerson, WORK_SECONDS } from '@tickwork/demo-kit';
import { items } from '../../sim/content/items';
import { settings } from '../../sim/settings';
import type { Sim } from '../../sim/sim-types';
import { type Layer, redrawn } from '../layer';
import type { Materials } from '../materials';
import { drawItem } from '../things/items';
import { playerLook } from './looks';
import { pose, STILL } from './pose';

/** The farmer, with what is in hand. It lasts from scene to scene, so it listens to the sim only once. */
export function createPlayer(sim: Sim, materials: Materials): Layer {
  const person = createPerson(playerLook, materials.plain);
  const held = redrawn(
    materials.plain,
    () => sim.state.hand,
    (sketch, item) => {
      if (item)
        sketch.within(
          items[item].tool ? [0, 0, 0] : [0, -0.08, 0.18],
          () => drawItem(sketch, item),
          [0, 0, 0],
          1.1,
        );
    },
  );
  person.hand.add(held.root);
  let swingLeft = 0;
  sim.events.on('swung', () => {
    swingLeft = WORK_SECONDS;
  });
  return {
    root: person.root,
    update(frame) {
      const speed = pose(person.root, sim.cast.player, frame.alpha);
      materials.player.value.copy(person.root.position).setY(1);
      swingLeft -= frame.dt;
      const gait = speed > settings.player.walk * 1.2 ? 'run' : speed > STILL ? 'walk' : 'idle';
      const clip = swingLeft > 0 ? 'work' : gait;
      person.play(clip);
      person.update(frame.dt * (clip === 'walk' ? Math.max(speed / 2.5, 0.7) : 1));
      held.update(frame);
    },
  };
}
