import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { MathUtils } from 'three';
import { MACHINES, roomAt } from '../../sim/house';
import type { GameEvent, PlayerSnapshot } from '../../sim/protocol';
import { dreadOf, type Frame } from '../frame';
import { LIGHTNING_EVERY } from '../house/house-view';
import type { Layer } from '../scene';
import { type Effect, effects } from './effects';
import { type Drone, type Placing, Synth } from './synth';

const EVERYWHERE: Placing = { gain: 1, pan: 0 };
/** Each event's sound, and how many metres it carries. With no range it is heard everywhere. */
const SOUNDS: Partial<Record<GameEvent['type'], [Effect, number?]>> = {
  footstep: ['step', 6],
  torch: ['click'],
  hid: ['rustle'],
  emerged: ['rustle'],
  draggedOut: ['slam'],
  doorOpened: ['creak', 22],
  doorClosed: ['slam', 22],
  doorRattled: ['knock', 26],
  printLeft: ['print', 14],
  machineHit: ['clang', 20],
  machineDestroyed: ['wreck'],
  ghostAppeared: ['whisper', 18],
  ghostStirred: ['moan', 90],
  ghostShrieked: ['shriek', 120],
  hunted: ['shriek'],
  attackBegan: ['swipe', 20],
  hurt: ['hurt'],
  won: ['won'],
  lost: ['lost'],
};

/** All that is heard: the wind, the machines' hum, the ghost, a heartbeat, and a sound for each event. */
export class Soundscape implements Layer {
  #voices: { synth: Synth; wind: Drone; keen: Drone; hums: Drone[] } | undefined;
  #muted = false;
  #listeners: readonly PlayerSnapshot[] = [];
  #nextBeat = 0;
  #storms = 0;

  constructor() {
    // Browsers allow sound only after a gesture, and a touch counts only once it is let go.
    for (const type of ['keydown', 'click', 'pointerup', 'gamepadconnected'])
      addEventListener(type, () => this.#wake());
    document.addEventListener('visibilitychange', () => this.#applyMute());
  }

  /** Whether the switch is off. */
  get muted(): boolean {
    return this.#muted;
  }

  /** Turns the switch. */
  toggleMute(): void {
    this.#muted = !this.#muted;
    this.#applyMute();
  }

  /** Plays an event's sound, if it has one. */
  hear(event: GameEvent): void {
    const [effect, range] = SOUNDS[event.type] ?? [];
    if (!effect) return;
    const placing =
      range && 'position' in event && event.position ? this.#place(event.position, range) : EVERYWHERE;
    const softly = event.type === 'footstep' && !event.running;
    this.#voices?.synth.play(effects[effect], { ...placing, gain: placing.gain * (softly ? 0.35 : 1) });
  }

  /** Follows the players with the sounds that go on. */
  draw(frame: Frame): void {
    const { now, watched, time, dt } = frame;
    this.#listeners = watched;
    if (!this.#voices) return;
    const { synth, wind, keen, hums } = this.#voices;
    const level = (drone: Drone, { gain, pan }: Placing, scale: number): void =>
      drone({ gain: dt > 0 ? gain * scale : 0, pan });
    const dread = dreadOf(frame);
    level(wind, { gain: 1, pan: Math.sin(time * 0.2) * 0.5 }, 0.12 + 0.06 * Math.sin(time * 0.5));
    level(keen, this.#place(now.ghost.position, 16), dread * 0.05);
    for (const [index, machine] of MACHINES.entries()) {
      const { health } = now.machines[index];
      level(hums[index], this.#place(machine, 14), health > 0 ? 0.07 + 0.06 * health : 0);
    }
    if (dread > 0.15 && time > this.#nextBeat) {
      synth.play(effects.heartbeat, { gain: dread, pan: 0 });
      this.#nextBeat = time + MathUtils.lerp(1.15, 0.42, dread);
    }
    const storms = Math.floor(now.tick / LIGHTNING_EVERY);
    if (storms > this.#storms) synth.play(effects.thunder, EVERYWHERE);
    this.#storms = storms;
  }

  #wake(): void {
    if (!this.#voices) {
      const synth = new Synth();
      this.#voices = {
        synth,
        wind: synth.drone('noise', [260], [0.13, 120]),
        keen: synth.drone('sine', [622, 659, 932], [5, 9]),
        hums: MACHINES.map((_, index) => synth.drone('triangle', [82 + index * 14, 166.5 + index * 28])),
      };
    }
    this.#applyMute();
  }

  #applyMute(): void {
    this.#voices?.synth.setAudible(!this.#muted && !document.hidden);
  }

  /** How a sound reaches the player who hears it best. Another room halves it. */
  #place(source: GroundPoint, range: number): Placing {
    let best: Placing = { gain: 0, pan: 0 };
    for (const { position } of this.#listeners) {
      const gain =
        Math.max(1 - distance(source, position) / range, 0) ** 2 *
        (roomAt(source) === roomAt(position) ? 1 : 0.5);
      if (gain > best.gain) best = { gain, pan: MathUtils.clamp((source.x - position.x) / 9, -0.9, 0.9) };
    }
    return best;
  }
}
