import { createEventBus } from '@tickwork/event-bus';
import type { Machine } from '@tickwork/interface-fsm';
import { standingHeight } from './player/collision';
import { movement } from './player/machine';
import { settings } from './settings';
import type { GameEvents, PlayerState } from './state';
import { scheduleSurvival } from './survival';
import { createTerrain, LANDMARKS } from './terrain';
import { createThings, refreshThings, scheduleThings } from './things';
import { createGameClock } from './time';
import type { Diver, World } from './world';

/** Builds the first morning on the beach. */
export function createWorld(seed: number): World {
  const { max } = settings.bars;
  const terrain = createTerrain(seed);
  const clock = createGameClock();
  const { x, z, heading } = LANDMARKS.start;
  // In the order of a loaded player's fields, so that a reload leaves a save's text as it was.
  const player = { x, y: 0, z, vy: 0, heading, pitch: 0 };
  const diver: Diver = { body: player, intent: { move: { x: 0, z: 0 }, rise: 0 }, terrain, clock };
  player.y = standingHeight(diver);
  const bars = { health: max, oxygen: max, food: max, water: max };
  const world: World = {
    bus: createEventBus<GameEvents>(),
    clock,
    terrain,
    state: { phase: 'playing', player, bars, things: createThings(), meals: 0 },
    diver,
    machine: movement.start(diver),
    taken: new Set(),
    speed: 1,
  };
  adoptMachine(world, world.machine);
  scheduleSurvival(world);
  scheduleThings(world);
  refreshThings(world);
  return world;
}

/** Makes a machine the player's, and passes its changes on as events. */
export function adoptMachine(world: World, machine: Machine<Diver, PlayerState>): void {
  world.machine = machine;
  machine.onChange(({ from, to }) => world.bus.emit('moved', { from, to }));
}
