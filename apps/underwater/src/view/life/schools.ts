// Fish are scenery: they live in the view, and no rule depends on them.
import { angleBetween } from '@tickwork/demo-kit/sim';
import { createPool, type Pool } from '@tickwork/object-pool';
import { MathUtils, Vector3, type Vector3Like } from 'three';
import type { ReadonlyTerrain } from '../../sim/terrain';
import { FISH_KINDS, type FishKind } from './fish-kinds';

const { clamp, lerp } = MathUtils;

/** Metres from the eye at which schools appear, and beyond which they leave: sooner if they are behind it. */
export const SCHOOL_RANGE = { nearest: 7, furthest: 20, leave: 34, behind: 11 } as const;
/** Metres that a fish keeps from the bed and from the surface. */
export const CLEARANCE = 0.45;
const FADE_SECONDS = 1.2;
const SHYNESS = 2.5;

/** The point that a group of fish follows. */
export class School {
  kind: FishKind = FISH_KINDS[0];
  readonly position = new Vector3();
  heading = 0;
  phase = 0;
  /** From 0 to 1. Its fish grow in and shrink away with it. */
  presence = 0;
  leaving = false;
}

/** One swimmer. */
export class Fish {
  school!: School;
  readonly position = new Vector3();
  /** Its place in the school. */
  readonly offset = new Vector3();
  heading = 0;
  phase = 0;
  size = 1;
  /** From 0 to 1: how much water it has to swim in. It shrinks away where the bed meets the surface. */
  room = 1;
}

/** Schools that come and go around the eye. */
export class Schools {
  readonly schools: Pool<School> = createPool({
    create: () => new School(),
    prewarm: sum((kind) => kind.schools),
  });
  readonly fish: Pool<Fish> = createPool({
    create: () => new Fish(),
    prewarm: sum((kind) => kind.schools * kind.count),
  });
  readonly #terrain: Pick<ReadonlyTerrain, 'heightAt'>;
  readonly #random: () => number;
  readonly #counts = new Map<FishKind, number>();
  readonly #eye = new Vector3();
  readonly #goal = new Vector3();
  readonly #away = new Vector3();
  #heading = 0;
  #dt = 0;
  #dark = false;

  constructor(terrain: Pick<ReadonlyTerrain, 'heightAt'>, random: () => number) {
    this.#terrain = terrain;
    this.#random = random;
  }

  /** Moves every fish on by `dt` seconds. New schools appear ahead of `heading`, and `dark` lets the shining kinds out. */
  update(dt: number, eye: Vector3Like, heading: number, dark: boolean): void {
    this.#dt = Math.min(dt, 0.25);
    this.#heading = heading;
    this.#dark = dark;
    this.#eye.copy(eye);
    if (dt > 0) for (const kind of FISH_KINDS) this.#trySpawn(kind);
    this.schools.forEach(this.#steer);
    this.fish.forEach(this.#swim);
    this.schools.forEach(this.#retire);
  }

  #trySpawn(kind: FishKind): void {
    const count = this.#counts.get(kind) ?? 0;
    if (count >= kind.schools || (kind.dark && !this.#dark)) return;
    const random = this.#random;
    const bearing = this.#heading + 2.2 * (random() - 0.5);
    const range = lerp(SCHOOL_RANGE.nearest, SCHOOL_RANGE.furthest, random());
    const x = this.#eye.x + range * Math.sin(bearing);
    const z = this.#eye.z + range * Math.cos(bearing);
    const depth = -this.#terrain.heightAt(x, z);
    if (depth < kind.waters[0] || depth > kind.waters[1]) return;
    const y = this.#cruiseHeight(kind, -depth, 7 * random());
    if (Math.hypot(range, y - this.#eye.y) > SCHOOL_RANGE.leave) return;

    const school = this.schools.acquire();
    Object.assign(school, {
      kind,
      heading: bearing + 2 + 2 * random(),
      phase: 7 * random(),
      presence: 0,
      leaving: false,
    });
    school.position.set(x, y, z);
    this.#counts.set(kind, count + 1);
    for (let i = 0; i < kind.count; i++) {
      const fish = this.fish.acquire();
      Object.assign(fish, {
        school,
        heading: school.heading,
        phase: 7 * random(),
        size: kind.size * lerp(0.75, 1.2, random()),
      });
      fish.offset.setFromSphericalCoords(
        kind.spread * Math.cbrt(random()),
        Math.acos(2 * random() - 1),
        7 * random(),
      );
      fish.offset.y *= 0.45;
      fish.position.addVectors(school.position, fish.offset);
    }
  }

  #cruiseHeight(kind: FishKind, bed: number, phase: number): number {
    const wanted = kind.hover ? bed + kind.hover : this.#eye.y + 1 + 3 * Math.sin(phase);
    return Math.min(Math.max(wanted, bed + 1.5), -1.3);
  }

  readonly #steer = (school: School): void => {
    const { kind, position } = school;
    const [dt, eye] = [this.#dt, this.#eye];
    const range = position.distanceTo(eye);
    const bed = this.#terrain.heightAt(position.x, position.z);
    const ahead = this.#terrain.heightAt(
      position.x + 4 * Math.sin(school.heading),
      position.z + 4 * Math.cos(school.heading),
    );
    school.phase += dt * 0.25;
    if (ahead > -kind.waters[0] || ahead > position.y + 1) school.heading += 1.4 * dt;
    else {
      // They wander, and curve back toward the player from afar.
      const back = angleBetween(school.heading, Math.atan2(eye.x - position.x, eye.z - position.z));
      school.heading += dt * (0.3 * Math.sin(school.phase * 1.7) + (range > 13 ? 0.2 * back : 0));
    }
    position.x += Math.sin(school.heading) * kind.speed * dt;
    position.z += Math.cos(school.heading) * kind.speed * dt;
    const climb = this.#cruiseHeight(kind, Math.max(bed, ahead), school.phase) - position.y;
    position.y += clamp(climb, -0.5, 0.5) * kind.speed * dt;
    const behind =
      (position.x - eye.x) * Math.sin(this.#heading) + (position.z - eye.z) * Math.cos(this.#heading) < 0;
    if (range > (behind ? SCHOOL_RANGE.behind : SCHOOL_RANGE.leave) || bed > -1 || (kind.dark && !this.#dark))
      school.leaving = true;
    school.presence = clamp(school.presence + (school.leaving ? -dt : dt) / FADE_SECONDS, 0, 1);
  };

  readonly #swim = (fish: Fish): void => {
    const { school, position } = fish;
    if (isGone(school)) {
      this.fish.release(fish);
      return;
    }
    const dt = this.#dt;
    fish.phase += dt * 0.8;
    const goal = this.#goal.addVectors(school.position, fish.offset);
    goal.x += 0.25 * school.kind.speed * Math.sin(fish.phase);
    goal.y += 0.2 * Math.sin(fish.phase * 1.3);
    const away = this.#away.subVectors(goal, this.#eye);
    if (away.length() < SHYNESS) goal.copy(this.#eye).add(away.setLength(SHYNESS));
    const move = goal.sub(position).multiplyScalar(1 - Math.exp(-2 * dt));
    position.add(move);
    if (move.x !== 0 || move.z !== 0)
      fish.heading += angleBetween(fish.heading, Math.atan2(move.x, move.z)) * (1 - Math.exp(-5 * dt));

    const floor = this.#terrain.heightAt(position.x, position.z) + CLEARANCE;
    position.y = Math.max(Math.min(position.y, -CLEARANCE), floor);
    fish.room = clamp((-CLEARANCE - floor) * 2, 0, 1);
  };

  readonly #retire = (school: School): void => {
    if (!isGone(school)) return;
    this.#counts.set(school.kind, (this.#counts.get(school.kind) ?? 1) - 1);
    this.schools.release(school);
  };
}

function isGone(school: School): boolean {
  return school.leaving && school.presence === 0;
}

function sum(amount: (kind: FishKind) => number): number {
  return FISH_KINDS.reduce((total, kind) => total + amount(kind), 0);
}
