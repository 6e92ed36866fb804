import type { SceneGraph, Vec3 } from '@tickwork/scene-routing';
import type { Calendar, Clock } from '@tickwork/time-tracker';
import type { FactValue, Place, Row } from '../api/content';
import type { Setting } from '../content/check';
import { copyPoint } from '../content/values';
import { Days } from './days';

/** A place, checked and copied. */
export interface Site {
  readonly name: string;
  readonly index: number;
  readonly scene: string;
  readonly position: Vec3;
  readonly facing: number | undefined;
  readonly offstage: boolean;
}

/** What all NPCs share: time, the map, the places and the facts. */
export class Stage {
  readonly clock: Clock;
  readonly map: SceneGraph;
  readonly calendar: Calendar;
  readonly sites = new Map<string, Site>();
  /** For checking NPCs that come later. Its facts are the first values. */
  readonly setting: Setting;
  facts: Map<string, FactValue>;
  /** Rises whenever the early start of a `by` row may have changed. */
  epoch = 0;
  readonly #days = new Map<string, Days>();

  constructor(
    clock: Clock,
    map: SceneGraph,
    facts: Record<string, FactValue>,
    places: Record<string, Place>,
  ) {
    this.clock = clock;
    this.map = map;
    this.calendar = clock.calendar;
    this.facts = new Map(Object.entries(facts));
    for (const [name, { scene, position, facing, offstage = false }] of Object.entries(places)) {
      this.sites.set(name, {
        name,
        index: this.sites.size,
        scene,
        position: copyPoint(position),
        facing,
        offstage,
      });
    }
    this.setting = {
      calendar: this.calendar,
      scenes: map.scenes,
      facts: { ...facts },
      places: Object.fromEntries(this.sites),
    };
  }

  /** The days of a row, shared with all rows like it; undefined for every day. */
  daysOf(row: Row): Days | undefined {
    if (!row.days && !row.seasons && !row.dates) return undefined;
    const key = JSON.stringify([row.days, row.seasons, row.dates]);
    const days = this.#days.get(key) ?? this.createDays(row);
    this.#days.set(key, days);
    return days;
  }

  protected createDays(row: Row): Days {
    return new Days(this.calendar, row);
  }
}
