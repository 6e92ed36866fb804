// Second-hand knowledge. Observers share no clock, so one that has had this step's update finds the memory of one that has not
// a step fresher than its own, and the two could keep it young for ever. As in distance-vector routing, echoes are turned
// away, and a count of hops ends whatever still goes round.
import { checkNumber, refuse } from '@tickwork/internal';
import { type Observer, ROUNDING } from './advance';
import type { News, Target, TargetId } from './api';
import { checkTags, checkTarget } from './checks';
import { hasTag } from './sight';
import { AGE, AWARENESS, HOPS, STRIDE, type Tracks } from './tracks';

/** How often one piece of news can be passed on. */
const MAX_HOPS = 32;
/** In seconds: the longest step for which an echo is known as one. */
const ECHO_TIME = 1;
/** The last share of `memory`, in which hearsay starts no memory: it would bring back what was just forgotten. */
const FADING_SHARE = 0.1;

/** Throws unless `hops` is a count. */
export function checkHops(what: string, hops: number): number {
  return Number.isSafeInteger(hops) && hops >= 0 ? hops : refuse(what, 'a whole number of 0 or more', hops);
}

function checkNews(news: News): void {
  checkTarget(news);
  const { age = 0, awareness = 1, hops = 0, tags } = news;
  checkNumber("The news's age", age);
  checkNumber("The news's awareness", awareness, 0, 1);
  checkHops("The news's hops", hops);
  checkTags("The news's tags", tags);
}

/** Whether news says where a target is better than the track that the observer has of it. */
function supersedes<T extends Target>(tracks: Tracks<T>, index: number, news: News): boolean {
  if (tracks.flagsAt(index) !== 0) return false;
  const { age = 0, hops = 0, position } = news;
  const lead = tracks.fields[index * STRIDE + AGE] - age;
  if (!tracks.isAt(index, position)) return lead > ROUNDING || news.age === undefined;
  const isEcho = hops > tracks.fields[index * STRIDE + HOPS] && lead <= ECHO_TIME + ROUNDING;
  return lead > ROUNDING && !isEcho;
}

/** Takes in one piece of news, and returns whether anything changed. */
function learn<T extends Target>(tracks: Tracks<T>, news: News): boolean {
  const { id, position, age = 0, awareness = 1, hops = 0 } = news;
  const isUnknown = tracks.find(id) < 0;
  const index = tracks.open(id);
  const at = index * STRIDE;
  const { fields } = tracks;
  const isNewer = isUnknown || supersedes(tracks, index, news);
  if (isNewer) {
    tracks.place(index, position);
    // Adding 0 turns -0 into the 0 that a save would make of it.
    fields[at + AGE] = age + 0;
    fields[at + HOPS] = hops + 1;
  }
  const isAlarming = awareness > fields[at + AWARENESS] && Math.abs(age - fields[at + AGE]) <= ROUNDING;
  if (isAlarming) fields[at + AWARENESS] = awareness;
  return isNewer || isAlarming;
}

/** Checks all the news, then takes in what concerns the observer. Returns how many pieces changed a memory. */
export function noteNews<T extends Target>(
  { settings, tracks }: Observer<T>,
  ownId: TargetId | undefined,
  list: readonly News[],
): number {
  for (const news of list) checkNews(news);
  const fadingAge = settings.memory - Math.min(ECHO_TIME, FADING_SHARE * settings.memory);
  let count = 0;
  for (const news of list) {
    const { id, tags, age = 0, hops = 0 } = news;
    if (id === ownId || age > settings.memory + ROUNDING || hops >= MAX_HOPS) continue;
    if (hops > 0 && age > fadingAge && tracks.find(id) < 0) continue;
    if (settings.tags && tags !== undefined && !hasTag(settings.tags, tags)) continue;
    if (learn(tracks, news)) count++;
  }
  return count;
}
