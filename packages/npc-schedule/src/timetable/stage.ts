import type { SceneGraph } from '@tickwork/scene-routing';
import type { Calendar, Clock } from '@tickwork/time-tracker';
import type { FactValue, Place } from '../api/content';
import { type Setting, type StageOptions, settingOf } from '../content/check';
import { keepAllSources } from '../content/sources';
import { copyData, parseRowTime } from '../content/values';
import { type DayLimits, Days } from './days';
import { Errands } from './errands';
import { copyPlace, Site } from './site';

/** What all NPCs share: time, the map, the places, the facts and the errands. */
export class Stage {
  readonly clock: Clock;
  readonly map: SceneGraph;
  readonly calendar: Calendar;
  /** The content, as the world was made. */
  readonly content: Setting;
  /** For checking what comes later: the content, and every fact and place that has been added since, removed or not. */
  setting: Setting;
  readonly sites = new Map<string, Site>();
  /** The places that the game has added, and as null those that it has removed. */
  readonly placeEdits = new Map<string, Place | null>();
  readonly errands: Errands;
  /** The minute of the day at which plans are chosen. */
  readonly dayStarts: number;
  facts: Map<string, FactValue>;
  seed: number;
  /** Rises whenever the early start of a `by` row may have changed. */
  epoch = 0;
  readonly #contentSites: Map<string, Site>;
  readonly #days = new Map<string, Days>();

  /** `options` have been checked. */
  constructor(options: StageOptions) {
    const { facts, places, plans = {}, festivals = {}, ...rest } = settingOf(options);
    this.clock = options.clock;
    this.map = options.map;
    this.calendar = rest.calendar;
    this.seed = rest.seed ?? 0;
    this.dayStarts = parseRowTime(rest.dayStarts, this.calendar) ?? 0;
    this.facts = new Map(Object.entries(facts));
    this.#contentSites = new Map(
      Object.entries(places).map(([name, place]) => [name, new Site(name, place)]),
    );
    this.content = this.setting = {
      ...rest,
      facts: { ...facts },
      places: Object.fromEntries(this.#contentSites),
      plans: keepAllSources(plans, copyData(plans)),
    };
    this.errands = new Errands(festivals, this.calendar);
    this.reset(this.content, []);
  }

  /** The content, with some added facts and edits of places. */
  settingWith(facts: Iterable<[string, FactValue]>, edits: [string, Place | null][]): Setting {
    const { content } = this;
    const places = edits.map(([name, place]) => [name, place ?? this.#contentSites.get(name) ?? {}]);
    return {
      ...content,
      facts: { ...Object.fromEntries(facts), ...content.facts },
      places: { ...content.places, ...Object.fromEntries(places) },
    };
  }

  /** Starts again from a setting's first facts, and the content's places with some edits. */
  reset(setting: Setting, edits: [string, Place | null][]): void {
    this.facts = new Map(Object.entries({ ...this.content.facts, ...setting.facts }));
    this.sites.clear();
    this.placeEdits.clear();
    for (const [name, site] of this.#contentSites) this.sites.set(name, site);
    for (const [name, place] of edits) this.#putPlace(name, place);
    this.setting = setting;
    this.epoch++;
  }

  /** Adds a checked place, or with null removes one. */
  editPlace(name: string, place: Place | null): void {
    this.#putPlace(name, place);
    this.setting = this.settingWith(this.facts, [...this.placeEdits]);
  }

  addFact(name: string, value: FactValue): void {
    this.facts.set(name, value);
    this.setting = { ...this.setting, facts: { ...this.setting.facts, [name]: value } };
  }

  /** The day, from 0, whose plan covers a minute; -1 before the first starts. */
  planDayOf(minute: number): number {
    return Math.floor((minute - this.dayStarts) / this.calendar.minutesPerDay);
  }

  /** The minute at which a day's plan is chosen. */
  startOfPlanDay(day: number): number {
    return day * this.calendar.minutesPerDay + this.dayStarts;
  }

  /** The days of a row or a plan, shared with all like it; undefined for every day. */
  daysOf(limits: DayLimits): Days | undefined {
    const { days, seasons, dates, years } = limits;
    if (!days && !seasons && !dates && !years) return undefined;
    const key = JSON.stringify([days, seasons, dates, years]);
    const shared = this.#days.get(key) ?? this.createDays(limits);
    this.#days.set(key, shared);
    return shared;
  }

  protected createDays(limits: DayLimits): Days {
    return new Days(this.calendar, limits);
  }

  #putPlace(name: string, place: Place | null): void {
    this.placeEdits.set(name, place && copyPlace(place));
    if (place) this.sites.set(name, new Site(name, place));
    else this.sites.delete(name);
  }
}
