// Fits a saved NPC to today's content, which may have moved places, changed doors or rewritten rows since.
import { frozenCopy, samePoint } from '../content/values';
import type { Stage } from '../timetable/stage';
import { createJourney } from './journey';
import type { Npc } from './npc';
import type { Rules } from './rules';
import type { SavedNpc } from './save-format';

/** Puts a new NPC into its saved state. All must be there before any resumes, since they share the seats. */
export function loadNpc(npc: Npc, saved: SavedNpc, { sites, clock, map, facts }: Stage): void {
  const { scene, position, hidden, holds, takenOver, progress, expectedAt, lateBy, more = {} } = saved;
  const { agenda } = npc;
  Object.assign(npc, { holds, takenOver, nextLookUp: clock.ticks });
  agenda.setPlan(more.plan?.day, more.plan?.name ?? undefined);
  const ownFacts = more.ownFacts?.filter(([name, value]) => typeof facts.get(name) === typeof value);
  if (ownFacts) agenda.ownFacts = new Map([...(agenda.ownFacts ?? []), ...ownFacts]);
  if (!map.scenes.includes(scene)) return;

  const site = sites.get(saved.site as string)?.seatAt(more.siteSeat ?? 0);
  const goal = sites.get(saved.goal as string)?.seatAt(more.goalSeat ?? 0);
  Object.assign(npc, { scene, position, hidden, progress, expectedAt, lateBy, goal });
  const spots = site?.scene === scene ? [site, npc.wayfinder.spotOf(site)] : [];
  npc.site = spots.some((spot) => samePoint(spot.position, more.strayedFrom ?? position)) ? site : undefined;
  npc.activity = saved.activity ?? undefined;
  npc.blockedBy = saved.blockedBy ?? undefined;
  npc.choiceKey = more.choiceKey;
  npc.data = frozenCopy(more.data);
  npc.roam = more.roam ?? 0;
  if (!npc.site || saved.walk) return;
  npc.strayed = more.strayedFrom !== undefined;
  npc.strollAt = npc.roam > 0 ? more.strollAt : undefined;
  if (npc.strayed && more.stroll?.ticksPerMetre === npc.ticksPerMetre) {
    npc.stroll = createJourney([scene], [more.stroll.points], []);
    npc.startedAt = more.stroll.startedAt;
  }
}

/** Lets a loaded NPC go on, and returns whether it had to be replanned. `rules` must report no events. */
export function resumeNpc(
  npc: Npc,
  saved: SavedNpc,
  { clock, map }: Stage,
  rules: Rules,
  walkFits: (saved: SavedNpc) => boolean,
): boolean {
  const { progress, walk } = saved;
  const { goal } = npc;
  if (!map.scenes.includes(saved.scene)) {
    rules.place(npc);
    return true;
  }
  const end = walk?.points.at(-1)?.at(-1);
  if (
    walk &&
    end &&
    goal &&
    goal.scene === walk.scenes.at(-1) &&
    samePoint(npc.wayfinder.spotOf(goal).position, end) &&
    walk.ticksPerMetre === npc.ticksPerMetre &&
    walkFits(saved)
  ) {
    // Release 0.1 saved only the turns of a walk, and not the ground between them.
    const points = walk.points.map((leg, i) =>
      i < walk.leg ? leg : npc.wayfinder.layOnGround(walk.scenes[i], leg),
    );
    npc.embark(createJourney(walk.scenes, points, walk.doors), walk.startedAt, walk.leg);
  }
  const isLost =
    (saved.goal !== null && !goal) || (saved.site !== null && !npc.site) || (walk !== null && !npc.journey);
  // It had met its goal, and is not late because the place has moved.
  if (isLost && progress === 'met' && goal)
    npc.expectedAt = clock.ticks + npc.ticksFor(npc.wayfinder.openMetresFrom(npc, goal));
  if (saved.awaitsTurn && !isLost) {
    // Its turn comes, with its events, when the clock next runs.
    rules.schedule(npc);
    return false;
  }
  // With the same content this changes nothing. A blocked NPC tries again, in case the map is new.
  if (npc.journey) rules.reconsider(npc);
  else rules.replan(npc);
  return (
    isLost || npc.goal !== goal || npc.activity !== (saved.activity ?? undefined) || !npc.journey !== !walk
  );
}

/** Makes the test of whether each door ahead of a saved walker is still open, and still joins the same two points. */
export function checkWalks(
  { map }: Stage,
  keysOf: (id: string) => readonly string[] | undefined,
): (saved: SavedNpc) => boolean {
  const doors = new Map(map.doors.map((door) => [door.id, door]));
  return ({ id, walk }) =>
    !!walk?.doors.every((name, leg) => {
      const door = doors.get(name);
      if (leg < walk.leg) return true;
      if (!door || !map.isOpen(name) || (door.key !== undefined && !keysOf(id)?.includes(door.key)))
        return false;
      const [before, after] = [walk.points[leg], walk.points[leg + 1]];
      const joins = (near: 'from' | 'to', far: 'from' | 'to'): boolean =>
        door[near] === walk.scenes[leg] &&
        door[far] === walk.scenes[leg + 1] &&
        samePoint(door[`${near}At`], before[before.length - 1]) &&
        samePoint(door[`${far}At`], after[0]);
      return joins('from', 'to') || (!door.oneWay && joins('to', 'from'));
    });
}
