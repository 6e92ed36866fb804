// Second-hand knowledge. Observers share no clock, so one that has had this step's update finds the memory of one that has not
// a step fresher than its own, and the two could keep it young for ever. As in distance-vector routing, echoes are turned
// away, and a count of hops ends whatever still goes round.
import { checkNumber, refuse } from '@tickwork/internal';
import { type Observer, ROUNDING } from './advance';
import type { Target, TargetId, TargetReport } from './api';
import { checkTags, checkTarget } from './checks';
import { hasTag } from './sight';
import { AGE, AWARENESS, HOPS, STRIDE, type Tracks } from './tracks';

/** How often one report can be passed on. */
const MAX_HOPS = 32;
/** In seconds: the longest step for which an echo is known as one. */
const ECHO_TIME = 1;
/** The last share of `memory`, in which hearsay starts no memory: it would bring back what was just forgotten. */
const FADING_SHARE = 0.1;

/** Throws unless `hops` is a count. */
export function checkHops(what: string, hops: number): number {
  return Number.isSafeInteger(hops) && hops >= 0 ? hops : refuse(what, 'a whole number of 0 or more', hops);
}

function checkReport(report: TargetReport): void {
  checkTarget(report);
  const { age = 0, awareness = 1, hops = 0, tags } = report;
  checkNumber("The report's age", age);
  checkNumber("The report's awareness", awareness, 0, 1);
  checkHops("The report's hops", hops);
  checkTags("The report's tags", tags);
}

/** Whether a report says where a target is better than the track that the observer has of it. */
function supersedes<T extends Target>(tracks: Tracks<T>, index: number, report: TargetReport): boolean {
  if (tracks.flagsAt(index) !== 0) return false;
  const { age = 0, hops = 0, position } = report;
  const lead = tracks.fields[index * STRIDE + AGE] - age;
  if (!tracks.isAt(index, position)) return lead > ROUNDING || report.age === undefined;
  const isEcho = hops > tracks.fields[index * STRIDE + HOPS] && lead <= ECHO_TIME + ROUNDING;
  return lead > ROUNDING && !isEcho;
}

/** Takes in one report, and returns whether anything changed. */
function learn<T extends Target>(tracks: Tracks<T>, report: TargetReport): boolean {
  const { id, position, age = 0, awareness = 1, hops = 0 } = report;
  const isUnknown = tracks.find(id) < 0;
  const index = tracks.open(id);
  const at = index * STRIDE;
  const { fields } = tracks;
  const isNewer = isUnknown || supersedes(tracks, index, report);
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

/** Checks all the reports, then takes in what concerns the observer. Returns how many changed a memory. */
export function noteReports<T extends Target>(
  { settings, tracks }: Observer<T>,
  ownId: TargetId | undefined,
  list: readonly TargetReport[],
): number {
  for (const report of list) checkReport(report);
  const fadingAge = settings.memory - Math.min(ECHO_TIME, FADING_SHARE * settings.memory);
  let count = 0;
  for (const report of list) {
    const { id, tags, age = 0, hops = 0 } = report;
    if (id === ownId || age > settings.memory + ROUNDING || hops >= MAX_HOPS) continue;
    if (hops > 0 && age > fadingAge && tracks.find(id) < 0) continue;
    if (settings.tags && tags !== undefined && !hasTag(settings.tags, tags)) continue;
    if (learn(tracks, report)) count++;
  }
  return count;
}
