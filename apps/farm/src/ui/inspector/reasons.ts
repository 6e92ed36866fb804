// The schedule package explains itself to programmers, by row numbers and statuses. These are its facts in a player's words.
import type { Explanation, PlanVerdict, Row, RowVerdict } from '@tickwork/npc-schedule';
import type { SceneId } from '../../sim/content/scenes';
import type { VillagerId } from '../../sim/content/villagers';
import type { Sim } from '../../sim/sim-types';
import { capital } from '../../sim/words';

type Village = Pick<Sim, 'world' | 'clock'>;

const IN_SCENE: Record<SceneId, string> = {
  home: 'in your house',
  farm: 'on the farm',
  town: 'in town',
  ranch: 'on the ranch',
  forest: 'in the forest',
};
/** The places whose names do not read well after "the". */
const SPOKEN = new Map([
  ['well west', 'the west side of the well'],
  ['well east', 'the east side of the well'],
  ['counter', 'the shop counter'],
]);
const PLAN_VERDICTS: Record<PlanVerdict['verdict'], string> = {
  chosen: 'Chosen for today.',
  'other-day': 'Not today.',
  facts: 'Its condition did not hold at midnight.',
  chance: 'Not drawn today.',
  'not-reached': 'One above it was chosen.',
};
const list = new Intl.ListFormat('en-GB');

/** The name of the plan that a villager took for today. */
export function todaysPlan({ world }: Village, id: VillagerId): string {
  return world.explain(id).plan ?? 'Ordinary day';
}

/** Each of a villager's day plans, in the order in which they are tried, and how it fared. */
export function dayPlans({ world }: Village, id: VillagerId): [plan: string, verdict: string][] {
  const { plans = [], plan } = world.explain(id);
  return [
    ...plans.map(({ name, verdict }): [string, string] => [name, PLAN_VERDICTS[verdict]]),
    ['Ordinary day', PLAN_VERDICTS[plan === undefined ? 'chosen' : 'not-reached']],
  ];
}

/** Where a villager is, and which entry of their timetable has them there. */
export function whereAndWhy({ world, clock }: Village, id: VillagerId): string {
  const facts = world.explain(id);
  const { inForce, late, errand } = facts;
  const why =
    errand !== undefined
      ? 'That is your errand, which comes before any plan.'
      : inForce
        ? `That is the entry ${timeOf(inForce.row, 'from')}.`
        : 'Nothing is planned for now, and that is home.';
  const minutes = Math.round(late);
  const delay = late >= 1 ? ` ${id} is ${minutes} ${minutes === 1 ? 'minute' : 'minutes'} behind time.` : '';
  return `${id} ${doing(facts, clock.calendar.formatTime(facts.eta ?? 0))}. ${why}${delay}`;
}

/** Each entry of today's plan that a villager is not following, with the reason. */
export function otherEntries({ world }: Village, id: VillagerId): [entry: string, reason: string][] {
  const { others, inForce } = world.explain(id);
  return others.map((other) => [
    `${capital(timeOf(other.row, 'at'))}: ${other.row.go === 'offstage' ? 'away' : [(other.written ?? other.row).go].flat().join(' or ')}`,
    whyNot(other, inForce?.row),
  ]);
}

function doing(
  { status, scene, place, activity, blockedBy }: Explanation<string, SceneId>,
  eta: string,
): string {
  const spot = place === undefined ? 'somewhere out of sight' : (SPOKEN.get(place) ?? `the ${place}`);
  const errand = activity === undefined ? spot : `${spot} to ${activity}`;
  if (blockedBy.length > 0) {
    const doors = list.format(blockedBy.map((door) => `the ${door}`));
    const where = status === 'offstage' ? 'indoors' : IN_SCENE[scene];
    return `is waiting ${where}, because ${doors} ${blockedBy.length > 1 ? 'are' : 'is'} locked, and wants to go to ${errand}`;
  }
  switch (status) {
    case 'at':
      return `is ${IN_SCENE[scene]}, at ${errand}`;
    case 'walking':
      return `is ${IN_SCENE[scene]}, walking to ${errand}, and will be there at ${eta}`;
    case 'offstage':
      return place === undefined ? 'is away' : `is indoors, at ${errand}`;
    case 'blocked':
      return `is waiting ${IN_SCENE[scene]}, with no way to get to ${errand}`;
    default:
      return `has stopped ${IN_SCENE[scene]} to talk to you, and is expected at ${errand}`;
  }
}

function timeOf({ at, by }: Row, preposition: string): string {
  return by === undefined ? `${preposition} ${at}` : `for ${by}`;
}

function whyNot({ verdict, row, reason }: RowVerdict, present: Row | undefined): string {
  switch (verdict) {
    case 'facts':
      return row.when?.rain ? 'Only when it rains.' : 'Only in dry weather.';
    case 'other-day':
      return 'Not today.';
    case 'outranked':
      return present ? `The entry ${timeOf(present, 'from')} matters more.` : 'The errand matters more.';
    case 'superseded':
      return 'A later entry has taken over.';
    default:
      // When it starts or when it ended, which needs no translating.
      return reason;
  }
}
