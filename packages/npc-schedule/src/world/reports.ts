// Answers about an NPC. Nothing here changes anything.
import type { Clock } from '@tickwork/time-tracker';
import type { Explanation, Motion, Whereabouts } from '../api/reports';
import { copyPoint } from '../content/values';
import type { Stage } from '../timetable/stage';
import { judgeRows } from '../timetable/verdicts';
import type { Npc } from './npc';

/** See `NpcWorld.where`. */
export function whereaboutsOf(npc: Npc, { ticks, ticksPerMinute }: Clock): Whereabouts {
  const { scene, goal, activity, journey, status } = npc;
  return {
    scene,
    position: copyPoint(npc.pathAt(ticks)[0]),
    place: goal?.name,
    activity,
    eta: journey && npc.endOf(journey) / ticksPerMinute,
    status,
  };
}

/** See `NpcWorld.motion`. */
export function motionOf(npc: Npc, { ticks, ticksPerMinute }: Clock): Motion {
  const { journey, leg, speed, site } = npc;
  return {
    points: npc.pathAt(ticks).map(copyPoint),
    until: journey && npc.endOf(journey, leg) / ticksPerMinute,
    door: journey?.doors[leg],
    speed,
    facing: site?.facing,
  };
}

/** See `NpcWorld.explain`. */
export function explain(npc: Npc, stage: Stage): Explanation {
  const { clock } = stage;
  const { journey, leg } = npc;
  const verdicts = judgeRows(stage, npc.timetable, Math.floor(clock.minutes));
  const lateBy =
    npc.progress === 'met'
      ? npc.lateBy
      : Math.max((journey ? npc.endOf(journey) : clock.ticks) - npc.expectedAt, 0);
  const facts = {
    ...whereaboutsOf(npc, clock),
    inForce: verdicts.find(({ verdict }) => verdict === 'in-force'),
    others: verdicts.filter(({ verdict }) => verdict !== 'in-force'),
    route: { scenes: journey?.scenes.slice(leg) ?? [], doors: journey?.doors.slice(leg) ?? [] },
    late: lateBy / clock.ticksPerMinute,
    holds: [...npc.holds],
    // A held NPC does not try the doors, so what it last found may be out of date.
    blockedBy: npc.isFree ? [...(npc.blockedBy ?? [])] : [],
  };
  return { ...facts, summary: summarise(npc.id, facts, stage) };
}

function summarise(id: string, facts: Omit<Explanation, 'summary'>, { calendar }: Stage): string {
  const { status, scene, place, activity, eta = 0, holds, blockedBy, inForce, late } = facts;
  const goal = `${place ?? 'offstage'}${activity === undefined ? '' : ` (${activity})`}`;
  const doing = {
    at: `is at ${goal} in ${scene}`,
    walking: `is walking through ${scene} to ${goal}, arriving at ${calendar.formatTime(eta)}`,
    held: `is held in ${scene} by ${holds.join(' and ')}; the goal is ${goal}`,
    blocked: `waits in ${scene}: the way to ${goal} ${blockedBy.length > 0 ? `is blocked by ${blockedBy.join(' and ')}` : 'does not exist'}`,
    'taken-over': `has been taken over by the game; the goal is ${goal}`,
    offstage: `is offstage${holds.length > 0 ? `, held by ${holds.join(' and ')}` : ''}${blockedBy.length > 0 ? `, and ${blockedBy.join(' and ')} blocks the way to ${goal}` : ''}`,
  }[status];
  const why = inForce ? `Row ${inForce.index + 1} is in force.` : 'No row is in force, so the goal is home.';
  return `${id} ${doing}. ${why}${late >= 1 ? ` Late by ${Math.round(late)} min.` : ''}`;
}
