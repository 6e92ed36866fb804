import { createRandom } from '@tickwork/replay/math';
import { stepsIn } from '../sim';
import { AFTER_END } from './endless';
import { checkedSave, playerOf, type SavingSim, type Subject } from './subject';

const THIRD = stepsIn(20 * 60);
const RELOAD_CHANCE = 0.15;
/** Over the last two thirds. A leak of one small object a step would be about 5 MB. */
const MOST_HEAP_GROWTH = 2e6;
const MOST_SAVE_GROWTH = 1.4;

function heapAfterCollection(): number {
  // These are not imported, since bots that use this entry are bundled for other engines.
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

/**
 * Plays an hour at random, with a new game after each end. `TICKWORK_SEED` picks the hour.
 *
 * @param watch - Gets each new sim, so that a test can note what the play reaches.
 * @throws If a step does, a number is not finite, a reload changes the save, or the heap or the save keeps growing.
 */
export function soak<Sim extends SavingSim>(subject: Subject<Sim>, watch: (sim: Sim) => unknown): void {
  const seed = Number(process.env.TICKWORK_SEED ?? 1);
  const random = createRandom(seed);
  let sim = subject.start(seed);
  let play = playerOf(subject, sim, random);
  watch(sim);
  let sinceEnd = 0;

  function playThird(reloadChance: number): { heap: number; save: number } {
    let save = 0;
    for (let step = 1; step <= THIRD; step++) {
      play();
      if (step % stepsIn(subject.saveEvery ?? 5) === 0) {
        const text = checkedSave(subject, sim);
        save = Math.max(save, text.length);
        if (random() < reloadChance) reload(sim, text);
      }
      if (subject.isOver?.(sim) && ++sinceEnd === AFTER_END) {
        sim = subject.start(Math.floor(random() * 1e6));
        play = playerOf(subject, sim, random);
        watch(sim);
        sinceEnd = 0;
      }
    }
    return { heap: heapAfterCollection(), save };
  }

  // A reload builds much of a game anew, which would hide a leak, so the last third has none.
  const [first, second, last] = [RELOAD_CHANCE, RELOAD_CHANCE, 0].map(playThird);
  const growth = Math.max(second.heap, last.heap) - first.heap;
  if (growth > MOST_HEAP_GROWTH) throw new RangeError(`The heap grew by ${growth} bytes.`);
  const earlier = Math.max(first.save, second.save);
  if (last.save > earlier * MOST_SAVE_GROWTH)
    throw new RangeError(`The save grew from ${earlier} to ${last.save} characters.`);
}

function reload(sim: SavingSim, text: string): void {
  sim.restore(JSON.parse(text));
  const after = JSON.stringify(sim.save());
  if (after !== text) throw new Error(`A reload changed the save from\n${text}\nto\n${after}`);
}
