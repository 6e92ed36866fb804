import type { Hud } from '@tickwork/demo-kit';
import type { Vec3 } from '@tickwork/navmesh-movement';
import { MathUtils } from 'three';
import type { Outcome } from '../sim/edits';
import { settings } from '../sim/settings';
import type { Edit, Kind, Thing } from '../sim/state';
import type { Send } from '../tape-deck';
import type { Workshop } from '../workshop';

/** What one press does, in degrees and metres. */
const STEPS = { turn: 15, width: 1 };

/** The thing that is selected, and all that can be done to it, whatever the device. It times each edit. */
export class Hand {
  readonly #workshop: Workshop;
  readonly #hud: Hud;
  readonly #send: Send;
  #name: string | undefined;

  constructor(workshop: Workshop, hud: Hud, send: Send) {
    this.#send = send;
    this.#workshop = workshop;
    this.#hud = hud;
    let shown: string | undefined;
    workshop.events.on('ready', ({ level }) => {
      // Another level may have a thing of the same name.
      if (level.name !== shown) this.select(undefined);
      shown = level.name;
    });
  }

  /** The selected thing. */
  get thing(): Readonly<Thing> | undefined {
    return this.#name === undefined ? undefined : this.#workshop.bench?.sim.things.get(this.#name);
  }

  /** Whether it is open, if it is a gate. */
  get isOpen(): boolean | undefined {
    const { thing } = this;
    return thing?.kind === 'Gate' ? this.#workshop.bench?.sim.mesh.isOpen(thing.name) : undefined;
  }

  /** Selects the thing of this name, or none. */
  select(name: string | undefined): void {
    this.#name = name;
  }

  /** Selects each thing in turn. */
  selectNext(): void {
    const all = this.#workshop.bench?.sim.things.all ?? [];
    this.select(all[(all.findIndex(({ name }) => name === this.#name) + 1) % all.length]?.name);
  }

  /** Places a new thing and selects it, or says why not. Returns whether it did. */
  place(kind: Kind, position: Vec3 | undefined): boolean {
    const outcome = position && this.#edit({ place: kind, position });
    if (outcome?.status === 'done') this.select(outcome.name);
    else if (outcome?.status === 'too-many')
      this.#hud.announce(`A level takes ${settings.things.most} things`);
    else this.#hud.announce('There is no floor there');
    return outcome?.status === 'done';
  }

  /** Moves it to the ground near a point, if there is any. */
  moveTo(position: Vec3): void {
    if (this.thing) this.#edit({ change: this.thing.name, position });
  }

  /** Turns it by steps, anticlockwise from above. */
  turn(steps: number): void {
    if (this.thing) this.#edit({ change: this.thing.name, turn: this.thing.turn + steps * STEPS.turn });
  }

  /** Widens it by steps. */
  widen(steps: number): void {
    const { thing } = this;
    const { narrowest, widest } = settings.things;
    if (thing)
      this.#edit({
        change: thing.name,
        width: MathUtils.clamp(thing.width + steps * STEPS.width, narrowest, widest),
      });
  }

  /** Moves it to the next of `floors` below, or from the lowest to the highest. They are in order from the top. */
  changeFloor(floors: readonly Vec3[]): void {
    const { thing } = this;
    if (!thing) return;
    const others = floors.filter(({ y }) => Math.abs(y - thing.position.y) > settings.things.reach);
    const next = others.find(({ y }) => y < thing.position.y) ?? others[0];
    if (next) this.moveTo(next);
    else this.#hud.announce('There is no other floor here');
  }

  /** Opens or shuts it, if it is a gate. */
  toggle(): void {
    if (this.thing?.kind === 'Gate') this.#send({ command: { toggleGate: this.thing.name } });
  }

  /** Removes it. */
  remove(): void {
    if (this.thing) this.#edit({ remove: this.thing.name });
    this.select(undefined);
  }

  /** Removes all that was placed on this level. */
  removeAll(): void {
    for (const { name } of this.#workshop.bench?.sim.things.all ?? []) this.#edit({ remove: name });
    this.select(undefined);
  }

  #edit(edit: Edit): Outcome | undefined {
    const start = performance.now();
    const outcome = this.#send({ edit });
    const milliseconds = performance.now() - start;
    if (outcome?.status === 'done') this.#hud.setStat('Last edit', `${milliseconds.toFixed(1)} ms`);
    return outcome;
  }
}
