import { angleBetween, STEP } from '@tickwork/demo-kit/sim';
import { MathUtils, type PerspectiveCamera } from 'three';
import { settings } from '../sim/settings';
import type { Player } from '../sim/state';
import { waveHeight } from './sea/waves';

const { lerp, smoothstep } = MathUtils;

const NEAR = 0.1;
const FAR = 3000;
/** Metres that the eye keeps from the surface, so that the near plane never cuts it. */
const SURFACE_GAP = 0.2;
const AXES = ['x', 'y', 'z', 'pitch'] as const;

/** The view from the player's eyes, between two steps. */
export class FirstPersonCamera {
  /** Whether the eye is below the drawn surface. */
  under = false;
  readonly #camera: PerspectiveCamera;
  readonly #older: Player;
  readonly #newer: Player;
  #alpha = 0;

  constructor(camera: PerspectiveCamera, player: Readonly<Player>) {
    this.#camera = Object.assign(camera, { near: NEAR, far: FAR });
    this.#older = { ...player };
    this.#newer = { ...player };
    camera.updateProjectionMatrix();
  }

  /** Jumps to a pose, with no travel between. */
  cut(player: Readonly<Player>): void {
    Object.assign(this.#older, player);
    Object.assign(this.#newer, player);
  }

  /** Places the camera for a frame that took `dt`. `seconds` is the time of the waves, which it rides. */
  place(player: Readonly<Player>, dt: number, alpha: number, seconds: number): void {
    this.#record(player, Math.round(dt / STEP + this.#alpha - alpha));
    this.#alpha = alpha;
    const [camera, older, newer] = [this.#camera, this.#older, this.#newer];
    const x = lerp(older.x, newer.x, alpha);
    const z = lerp(older.z, newer.z, alpha);
    const level = lerp(older.y, newer.y, alpha) + settings.player.eyes;
    this.under = level < settings.seaLevel;
    const clear = this.under ? Math.min(level, -SURFACE_GAP) : Math.max(level, SURFACE_GAP);
    const swell = waveHeight(x, z, seconds) * (1 - smoothstep(Math.abs(level), 0.5, 1.5));
    camera.position.set(x, clear + swell, z);
    // A camera looks along -Z, and a heading of 0 along +Z.
    const heading = older.heading + angleBetween(older.heading, newer.heading) * alpha;
    camera.rotation.set(lerp(older.pitch, newer.pitch, alpha), heading + Math.PI, 0, 'YXZ');

    const fov = camera.aspect < 1 ? 85 : 65;
    if (camera.fov === fov) return;
    camera.fov = fov;
    camera.updateProjectionMatrix();
  }

  /** A frame may hold several steps, so the pose before the last is taken to lie evenly along the way. */
  #record(player: Readonly<Player>, steps: number): void {
    const [older, newer] = [this.#older, this.#newer];
    if (steps < 1) {
      // Only a single step during a pause moves the player in no time.
      if (player.heading !== newer.heading || AXES.some((axis) => player[axis] !== newer[axis]))
        this.cut(player);
      return;
    }
    const share = 1 - 1 / steps;
    for (const axis of AXES) older[axis] = lerp(newer[axis], player[axis], share);
    older.heading = newer.heading + angleBetween(newer.heading, player.heading) * share;
    Object.assign(newer, player);
  }
}
