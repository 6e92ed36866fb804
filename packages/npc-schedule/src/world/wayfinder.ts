import type { Terrain } from '@tickwork/internal';
import type { Vec3 } from '@tickwork/scene-routing';
import type { Site, Stage } from '../timetable/stage';
import { createJourney, type Journey } from './journey';
import { terrainOf } from './terrain';

/** A journey, or the ids of the doors that block it. */
export type Way = Journey | string[];
/** Where a way starts. */
export type Origin = { readonly scene: string; readonly position: Vec3 };

/** Finds ways for all NPCs with the same keys, and remembers those between places. */
export class Wayfinder {
  readonly #stage: Stage;
  readonly #keys: readonly string[];
  readonly #keepError: (error: unknown) => void;
  readonly #ways = new Map<number, Way>();
  readonly #openWays = new Map<number, number | readonly string[]>();
  #revision = -1;

  constructor(stage: Stage, keys: readonly string[], keepError: (error: unknown) => void) {
    this.#stage = stage;
    this.#keys = keys;
    this.#keepError = keepError;
  }

  /** The way through the doors as they stand. */
  between(from: Site, to: Site): Way {
    const key = this.#keyOf(from, to);
    let way = this.#ways.get(key);
    if (way === undefined) {
      way = this.from(this.spotOf(from), to);
      // A way that failed by an error must be tried again.
      if (!Array.isArray(way)) this.#ways.set(key, way);
    }
    return way;
  }

  /** The metres of the way with all doors open; if there is none, the doors that want a key. */
  openBetween(from: Site, to: Site): number | readonly string[] {
    if (from === to) return 0;
    const key = this.#keyOf(from, to);
    let way = this.#openWays.get(key);
    if (way === undefined) {
      way = this.#openFrom(this.spotOf(from), to);
      this.#openWays.set(key, way);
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
      if (route.status !== 'found') return [...route.blockedBy];
      return createJourney(
        route.scenes,
        route.legs.map(({ points }) => points),
        route.doors.map(({ id }) => id),
      );
    } catch (error) {
      this.#keepError(error);
      return [];
    }
  }

  /** Where one stands at a place: beside whatever has been built over it. */
  spotOf({ scene, position }: Origin): Origin {
    try {
      return { scene, position: terrainOf(this.#stage.map)?.findWayOut(scene, position) ?? position };
    } catch {
      // A scene needs no mesh until somebody walks in it, and that walk reports the error.
      return { scene, position };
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
    return Array.isArray(way) ? way : way.ends[way.ends.length - 1];
  }

  #keyOf(from: Site, to: Site): number {
    const { map, sites } = this.#stage;
    if (this.#revision !== map.revision) {
      this.#revision = map.revision;
      this.#ways.clear();
      this.#openWays.clear();
    }
    return from.index * sites.size + to.index;
  }
}
