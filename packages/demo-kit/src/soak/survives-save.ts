import { createRandom } from '@tickwork/replay/math';
import { stepsIn } from '../sim';
import { checkedSave, playerOf, type SavingSim, type Subject } from './subject';

/**
 * Returns a property for fast-check: a save is either refused and changes nothing, or it is accepted, and the game then plays on,
 * stays finite, and can be saved and loaded again. Its checksum is ignored, so that the parts' own checks are reached.
 *
 * @param isRefused - Runs its argument, and says whether that ended in a clear error.
 */
export function survivesSave<Sim extends SavingSim>(
  subject: Subject<Sim>,
  isRefused: (work: () => void) => boolean,
): (data: unknown) => void {
  const sim = subject.start(1);
  let before = checkedSave(subject, sim);
  return (data) => {
    if (isRefused(() => sim.restore(data, { ignoreChecksum: true }))) {
      if (checkedSave(subject, sim) !== before) throw new Error('A save that was refused changed the game.');
      return;
    }
    checkedSave(subject, sim);
    const play = playerOf(subject, sim, createRandom(1));
    for (let step = 0; step < stepsIn(2); step++) play();
    sim.restore(JSON.parse(checkedSave(subject, sim)));
    before = checkedSave(subject, sim);
  };
}
