import { createRandom, stepsIn } from '../sim';
import { checkedSave, type SavingSim, type Subject } from './subject';

/**
 * Returns a property for fast-check: a save is either refused and changes nothing, or it is accepted, and the game then plays on,
 * stays finite, and can be saved and loaded again.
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
    if (isRefused(() => sim.restore(data))) {
      if (checkedSave(subject, sim) !== before) throw new Error('A save that was refused changed the game.');
      return;
    }
    checkedSave(subject, sim);
    const play = subject.player(sim, createRandom(1));
    for (let step = 0; step < stepsIn(2); step++) play();
    sim.restore(JSON.parse(checkedSave(subject, sim)));
    before = checkedSave(subject, sim);
  };
}
