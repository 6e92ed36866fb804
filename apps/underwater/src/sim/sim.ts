import { parseOrThrow } from '@tickwork/demo-kit/sim';
import { createWorld } from './create-world';
import { adoptWorld, saves } from './save';
import type { Sim } from './state';
import { inputSchema, stepWorld } from './step';
import { thingInReach } from './things';
import { sun } from './time';

/** Starts a game on the island of a seed. */
export function createSim({ seed }: { seed: number }): Sim {
  const world = createWorld(seed);
  const { bus, clock, terrain, state } = world;
  return {
    events: bus.view,
    clock,
    sun,
    terrain,
    state,
    get sunAngle() {
      return sun.angleAt(clock.minutes);
    },
    get night() {
      return !sun.isUpAt(clock.minutes);
    },
    get speed() {
      return world.speed;
    },
    get machine() {
      return world.machine;
    },
    get inReach() {
      return thingInReach(state);
    },
    step: (input = {}) => stepWorld(world, parseOrThrow('The input', inputSchema, input)),
    save: () => saves.save(world),
    restore: (saved, options) => adoptWorld(world, saves.load(saved, options)),
  };
}
