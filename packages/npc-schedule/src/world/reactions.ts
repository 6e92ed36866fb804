import { createScope, type Scope } from '@tickwork/event-bus';
import type { Stage } from '../timetable/stage';
import type { Herald } from './herald';
import type { Npc } from './npc';
import type { Roster } from './roster';
import type { Rules } from './rules';

/** The world reacts before the game's own listeners, so that they find it up to date. */
const FIRST = { priority: Infinity, label: 'NPC world' };

/** Gives NPCs their turns from the clock, and lets them answer changes to the time and the doors. */
export function followClockAndMap(stage: Stage, roster: Roster, rules: Rules, herald: Herald): Scope {
  const { clock, map } = stage;
  const scope = createScope();
  const forAll = (react: (npc: Npc) => void): void => {
    for (const npc of roster.all) react(npc);
    herald.speak();
  };
  const replanIf = (isAffected: (npc: Npc) => boolean | undefined): void =>
    forAll((npc) => (npc.blockedBy || isAffected(npc)) && rules.replan(npc));

  const runNext = (): void => {
    const npc = roster.takeNext();
    if (npc) rules.takeTurn(npc);
    herald.speak();
  };
  scope.add(clock.attach({ nextTick: () => roster.nextDue(), runNext }));

  const catchUp = (): void => {
    herald.touchWalkers();
    herald.speak();
  };
  scope.add(clock.events.on('skipped', catchUp, FIRST));

  // Nobody walks through a jump in time: each sets off from where it was, for the goal of the new time.
  const startAfresh = ({ fromTicks }: { fromTicks: number }): void =>
    forAll((npc) => {
      npc.halt(fromTicks);
      npc.expectedAt += clock.ticks - fromTicks;
      npc.nextLookUp = -1;
      rules.replan(npc);
    });
  scope.add(clock.events.on('timeSet', startAfresh, FIRST));

  // A walker keeps its way when a door opens, and changes it only if a door ahead closes or a scene ahead is rebuilt.
  scope.add(map.events.on('opened', () => replanIf(() => false), FIRST));
  scope.add(
    map.events.on(
      'closed',
      ({ door }) => replanIf(({ journey, leg }) => journey?.doors.includes(door, leg)),
      FIRST,
    ),
  );
  const rewalk = ({ scene }: { scene: string }): void => {
    stage.epoch++;
    forAll((npc) => {
      npc.nextLookUp = -1;
      if (npc.blockedBy || npc.journey?.scenes.includes(scene, npc.leg)) rules.replan(npc);
      else rules.takeTurn(npc);
    });
  };
  scope.add(map.events.on('invalidated', rewalk, FIRST));
  return scope;
}
