import type { Rule } from '../timetable/rule';
import type { Site } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { Ruling } from '../timetable/timetable';
import type { Npc } from './npc';
import type { Roster } from './roster';

/** Picks places from choices, and seats at places. An NPC holds its seat from the moment that it is its goal. */
export class Seating {
  readonly #stage: Stage;
  readonly #roster: Roster;
  /** Who has each place as a goal. It is kept only for places that have been asked about. */
  readonly #guests = new Map<Site, Set<Npc>>();
  readonly #ruling = new Ruling();

  constructor(stage: Stage, roster: Roster) {
    this.#stage = stage;
    this.#roster = roster;
  }

  /** Where a rule sends an NPC. One that is there already keeps its seat. */
  goalFor(npc: Npc, rule: Rule | undefined): Site | undefined {
    let place = rule ? rule.site : npc.agenda.home;
    const extras = rule?.extras;
    const choices = extras?.choices;
    const current = npc.goal?.place;
    if (place === undefined) return undefined;
    if (choices) {
      if (current && npc.choiceKey === extras.choiceKey && choices.includes(current)) return npc.goal;
      place = choices.find(
        (each, i) => i === choices.length - 1 || this.#rivalsAt(each, npc).length + 1 <= each.capacity,
      ) as Site;
    }
    if (place === current) return npc.goal;
    if ((!choices && place.spots.length === 0) || place.offstage) return place;
    const taken = new Set(this.#rivalsAt(place, npc).map(({ goal }) => goal?.seat));
    let seat = Math.min(place.spots.length, 1);
    while (taken.has(seat)) seat++;
    return place.seatAt(seat);
  }

  setGoal(npc: Npc, goal: Site | undefined): void {
    if (this.#guests.size > 0) {
      this.vacate(npc);
      if (goal) this.#guests.get(goal.place)?.add(npc);
    }
    npc.goal = goal;
  }

  vacate(npc: Npc): void {
    if (npc.goal) this.#guests.get(npc.goal.place)?.delete(npc);
  }

  /** Drops the lists of guests, when the places have changed. */
  forget(): void {
    this.#guests.clear();
  }

  /** The others who hold a seat at a place. One whose turn at this instant will send it elsewhere does not. */
  #rivalsAt(place: Site, npc: Npc): Npc[] {
    const guests =
      this.#guests.get(place) ?? new Set(this.#roster.all.filter(({ goal }) => goal?.place === place));
    this.#guests.set(place, guests);
    const { ticks, minutes } = this.#stage.clock;
    const stays = ({ agenda }: Npc): boolean => {
      const { rule } = agenda.lookUp(Math.floor(minutes), this.#ruling);
      return rule?.extras?.choices?.includes(place) ?? (rule ? rule.site : agenda.home) === place;
    };
    return [...guests].filter((guest) => guest !== npc && (guest.nextLookUp > ticks || stays(guest)));
  }
}
