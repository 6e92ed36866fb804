// Answers about an NPC. Nothing here changes anything.
import type { Clock } from '@tickwork/time-tracker';
import type { Explanation, Motion, Whereabouts } from '../api/reports';
import { copyPoint } from '../content/values';
import type { Stage } from '../timetable/stage';
import { Ruling } from '../timetable/timetable';
import { judgePlans, judgeRows } from '../timetable/verdicts';
import type { Npc } from './npc';

/** Gives a report the `data` of an NPC's row, if that has any. */
export function withData<Report extends object>(report: Report, { data }: Npc): Report {
  return data === undefined ? report : { ...report, data };
}

/** See `NpcWorld.where`. */
export function whereaboutsOf(npc: Npc, { ticks, ticksPerMinute }: Clock): Whereabouts {
  const { scene, goal, activity, journey, status } = npc;
  return withData(
    {
      scene,
      position: copyPoint(npc.pathAt(ticks)[0]),
      place: goal?.name,
      activity,
      eta: journey && npc.endOf(journey) / ticksPerMinute,
      status,
    },
    npc,
  );
}

/** See `NpcWorld.motion`. */
export function motionOf(npc: Npc, { ticks, ticksPerMinute }: Clock): Motion {
  const { journey, stroll, leg, speed, site, strayed } = npc;
  const end = journey ? npc.legEndsAt : stroll && npc.endOf(stroll);
  return {
    points: npc.pathAt(ticks).map(copyPoint),
    until: end === undefined ? end : end / ticksPerMinute,
    door: journey?.doors[leg]?.id,
    speed,
    facing: strayed ? undefined : site?.facing,
  };
}

/** See `NpcWorld.explain`. */
export function explain(npc: Npc, stage: Stage): Explanation {
  const { clock } = stage;
  const { journey, leg } = npc;
  const minute = Math.floor(clock.minutes);
  const verdicts = judgeRows(stage, npc.agenda, minute, npc.goal);
  const plans = judgePlans(npc.agenda, stage.planDayOf(minute));
  const errand = npc.agenda.lookUp(minute, new Ruling()).rule?.extras?.errand;
  const lateBy =
    npc.progress === 'met'
      ? npc.lateBy
      : Math.max((journey ? npc.endOf(journey) : clock.ticks) - npc.expectedAt, 0);
  const facts = {
    ...whereaboutsOf(npc, clock),
    ...(plans && { plan: npc.agenda.timetableAt(minute).plan, plans }),
    ...(errand !== undefined && { errand }),
    inForce: verdicts.find(({ verdict }) => verdict === 'in-force'),
    others: verdicts.filter(({ verdict }) => verdict !== 'in-force'),
    route: {
      scenes: journey?.scenes.slice(leg) ?? [],
      doors: journey?.doors.slice(leg).map(({ id }) => id) ?? [],
    },
    late: lateBy / clock.ticksPerMinute,
    holds: [...npc.holds],
    // A held NPC does not try the doors, so what it last found may be out of date.
    blockedBy: npc.isFree ? [...(npc.blockedBy ?? [])] : [],
  };
  return { ...facts, summary: summarise(npc.id, facts, stage) };
}

function summarise(id: string, facts: Omit<Explanation, 'summary'>, { calendar }: Stage): string {
  const { status, scene, place, activity, eta = 0, holds, blockedBy, inForce, late, plans, errand } = facts;
  const goal = `${place ?? 'offstage'}${activity === undefined ? '' : ` (${activity})`}`;
  const doing = {
    at: `is at ${goal} in ${scene}`,
    walking: `is walking through ${scene} to ${goal}, arriving at ${calendar.formatTime(eta)}`,
    held: `is held in ${scene} by ${holds.join(' and ')}; the goal is ${goal}`,
    blocked: `waits in ${scene}: the way to ${goal} ${blockedBy.length > 0 ? `is blocked by ${blockedBy.join(' and ')}` : 'does not exist'}`,
    'taken-over': `has been taken over by the game; the goal is ${goal}`,
    offstage: `is offstage${holds.length > 0 ? `, held by ${holds.join(' and ')}` : ''}${blockedBy.length > 0 ? `, and ${blockedBy.join(' and ')} blocks the way to ${goal}` : ''}`,
  }[status];
  const chosen = plans?.find(({ verdict }) => verdict === 'chosen');
  let why = inForce ? `Row ${inForce.index + 1} is in force.` : 'No row is in force, so the goal is home.';
  if (errand !== undefined)
    why = `${typeof errand === 'string' ? `The festival "${errand}"` : `Errand ${errand}`} is in force.`;
  if (plans)
    why = `${chosen ? `The day's plan is "${chosen.name}". ${chosen.reason}` : 'No plan fits today.'} ${why}`;
  return `${id} ${doing}. ${why}${late >= 1 ? ` Late by ${Math.round(late)} min.` : ''}`;
}
