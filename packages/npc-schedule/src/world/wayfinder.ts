import type { Terrain } from '@tickwork/internal';
import type { Vec3 } from '@tickwork/scene-routing';
import { copyPoint, isPoint } from '../content/values';
import type { Rule } from '../timetable/rule';
import type { Site } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { type Journey, journeyAlong } from './journey';
import { gap, lengthOf } from './path';
import { terrainOf } from './terrain';

/** A journey, or the ids of the doors that block it. */
export type Way = Journey | string[];
/** Where a way starts. */
export type Origin = { readonly scene: string; readonly position: Vec3 };

/** Times the straight line: a seat that takes a longer walk from its place is behind a wall. */
const LONGEST_DETOUR = 2;

/** Values by two sites. Those of a place that is gone go with it. */
class PairCache<Value> {
  #rows = new WeakMap<Site, Map<Site, Value>>();

  rowOf(from: Site): Map<Site, Value> {
    let row = this.#rows.get(from);
    if (row === undefined) {
      row = new Map();
      this.#rows.set(from, row);
    }
    return row;
  }

  clear(): void {
    this.#rows = new WeakMap();
  }
}

/** Finds ways for all NPCs with the same keys, and remembers those between places. */
export class Wayfinder {
  readonly #stage: Stage;
  readonly #keys: readonly string[];
  readonly #keepError: (error: unknown) => void;
  readonly #ways = new PairCache<Journey>();
  readonly #openWays = new PairCache<number | readonly string[]>();
  #revision = -1;

  constructor(stage: Stage, keys: readonly string[], keepError: (error: unknown) => void) {
    this.#stage = stage;
    this.#keys = keys;
    this.#keepError = keepError;
  }

  /** The way through the doors as they stand. `rule` is the row that sends the NPC, if one does. */
  between(from: Site, to: Site, rule?: Rule): Way {
    // A row mostly sends its NPC the same way each day, which saves a search of the large table.
    const last = rule?.lastWay;
    if (last?.from === from && last.to === to && last.revision === this.#stage.map.revision) return last;
    this.#dropStale();
    const ways = this.#ways.rowOf(from);
    let journey = ways.get(to);
    if (journey === undefined) {
      const way = this.from(this.spotOf(from), to);
      // A way that failed by an error must be tried again.
      if (Array.isArray(way)) return way;
      journey = way;
      journey.from = from;
      journey.to = to;
      journey.revision = this.#revision;
      ways.set(to, journey);
    }
    if (rule) rule.lastWay = journey;
    return journey;
  }

  /** The metres of the way with all doors open; if there is none, the doors that want a key. */
  openBetween(from: Site, to: Site): number | readonly string[] {
    if (from === to) return 0;
    this.#dropStale();
    const ways = this.#openWays.rowOf(from);
    let way = ways.get(to);
    if (way === undefined) {
      way = this.#openFrom(this.spotOf(from), to);
      ways.set(to, way);
    }
    return way;
  }

  /** The metres of the way from anywhere with all doors open; 0 if there is none. */
  openMetresFrom(origin: Origin, to: Site): number {
    const way = this.#openFrom(origin, to);
    return typeof way === 'number' ? way : 0;
  }

  /** The way from anywhere. If the game's `walk` throws there is none, so that the NPC is left whole; the error surfaces later. */
  from({ scene, position }: Origin, to: Site, closedDoors: 'avoid' | 'ignore' = 'avoid'): Way {
    try {
      const route = this.#stage.map.route({ scene, position }, this.spotOf(to), {
        keys: this.#keys,
        closedDoors,
      });
      return route.status === 'found' ? journeyAlong(route) : [...route.blockedBy];
    } catch (error) {
      this.#keepError(error);
      return [];
    }
  }

  /** Where one stands at a place: beside whatever has been built over it. */
  spotOf(origin: Origin | Site): Origin {
    const { scene, position } = origin;
    if ('seat' in origin && origin.isLaidOut) return this.#seatOnGround(origin);
    if (this.#stage.map.walk === undefined) return origin;
    try {
      return { scene, position: terrainOf(this.#stage.map)?.findWayOut(scene, position) ?? position };
    } catch {
      // A scene needs no mesh until somebody walks in it, and that walk reports the error.
      return { scene, position };
    }
  }

  /** The way to a point of the same scene, through no door. With a terrain, it ends on the ground that is nearest to the point. */
  within({ scene, position }: Origin, to: Vec3): Vec3[] | undefined {
    const { map } = this.#stage;
    if (!map.walk) return [position, to];
    try {
      const terrain = terrainOf(map);
      const way = map.walk(scene, copyPoint(position), copyPoint(terrain?.findWayOut(scene, to) ?? to));
      if (way === undefined) return undefined;
      if (!Array.isArray(way) || !way.every(isPoint))
        throw new TypeError(
          `walk must give a list of points, or undefined, but did not in scene "${scene}".`,
        );
      return [position, ...way, ...(terrain ? [] : [to])].map(copyPoint);
    } catch (error) {
      this.#keepError(error);
      return undefined;
    }
  }

  /** Where to stand instead of `origin`, if the ground there joins neither one of `sites` nor a door. */
  findFooting({ scene, position }: Origin, sites: readonly (Site | undefined)[]): Vec3 | undefined {
    return this.#askTerrain((terrain) => {
      const landmarks = sites.flatMap((site) => (site?.scene === scene ? site.position : []));
      for (const { from, fromAt, to, toAt } of this.#stage.map.doors) {
        if (from === scene) landmarks.push(fromAt);
        if (to === scene) landmarks.push(toAt);
      }
      return terrain.findFooting(scene, position, landmarks);
    });
  }

  /** A saved leg, at the heights of the ground. */
  layOnGround(scene: string, points: Vec3[]): Vec3[] {
    return this.#askTerrain((terrain) => terrain.layOnGround(scene, points)) ?? points;
  }

  /** A seat that was laid out, drawn in toward its place until it is on ground that joins it. */
  #seatOnGround({ scene, position: { x, z }, place }: Site): Origin {
    const centre = this.spotOf(place);
    const from = centre.position;
    for (const share of [1, 0.5]) {
      const to = {
        x: from.x + (x - place.position.x) * share,
        y: from.y,
        z: from.z + (z - place.position.z) * share,
      };
      const way = this.within(centre, to);
      if (way && lengthOf(way) <= LONGEST_DETOUR * gap(from, to))
        return { scene, position: way[way.length - 1] };
    }
    return centre;
  }

  #askTerrain<Answer>(ask: (terrain: Terrain) => Answer): Answer | undefined {
    const terrain = terrainOf(this.#stage.map);
    try {
      return terrain && ask(terrain);
    } catch (error) {
      this.#keepError(error);
      return undefined;
    }
  }

  #openFrom(origin: Origin, to: Site): number | readonly string[] {
    const way = this.from(origin, to, 'ignore');
    return Array.isArray(way) ? way : way.metres;
  }

  #dropStale(): void {
    const { map } = this.#stage;
    if (this.#revision !== map.revision) {
      this.#revision = map.revision;
      this.#ways.clear();
      this.#openWays.clear();
    }
  }
}
