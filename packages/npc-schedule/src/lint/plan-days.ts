import { type Formula, join } from '../timetable/conditions';
import type { Timetable } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import { asSeenBy, type Domains } from './cases';
import { Solver } from './solver';

/** Rows that an NPC may follow on a day, and what the facts must be for that. */
export interface Option {
  timetable: Timetable;
  condition: Formula;
}

/** Gives, for each day, the plans that can be chosen, and the schedule if none need be. A chance may fall either way. */
export function createOptionFinder(actor: Npc, domains: Domains): (day: number) => Option[] {
  const { plans = [], schedule } = actor.agenda;
  const known = new Map<string, Option | undefined>();
  return (day) => {
    const options: Option[] = [];
    /** The earlier plans that fit this day for sure, if their conditions hold. */
    const rivals: number[] = [];
    const offer = (index: number, timetable: Timetable, when: Formula): void => {
      const key = `${index} ${rivals}`;
      if (!known.has(key)) {
        const condition = asSeenBy(
          actor,
          join('all', [
            when,
            join(
              'none',
              rivals.map((rival) => plans[rival].when),
            ),
          ]),
        );
        const solver = new Solver(domains, true);
        known.set(key, solver.solve(condition) || solver.gaveUp ? { timetable, condition } : undefined);
      }
      const option = known.get(key);
      if (option) options.push(option);
    };
    for (const [index, { days, when, chance, timetable }] of plans.entries()) {
      if (day < 0 || chance === 0 || (days && days.latest(day) !== day)) continue;
      offer(index, timetable, when);
      if (chance === 1) rivals.push(index);
    }
    offer(-1, schedule, true);
    return options;
  };
}
