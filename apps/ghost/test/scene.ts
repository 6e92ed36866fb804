import { defineMachine } from '@tickwork/interface-fsm';
import { createRandom } from '@tickwork/replay/math';
import { expect } from 'vitest';
import { receive } from '../src/sim/commands';
import { newGame, stepGame } from '../src/sim/game';
import { Ghost } from '../src/sim/ghost/ghost';
import { widow } from '../src/sim/kinds/widow';
import type { Order, PlayerId } from '../src/sim/protocol';
import { takeSnapshot } from '../src/sim/snapshot';

export const [SOUTH, EAST, NORTH, WEST] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** The step in which a time is reached. */
export const stepsIn = (seconds: number): number => Math.ceil(seconds * 60 - 1e-6);

/** The distance on the floor at which a player's chest is `metres` from the ghost's eye. */
export const fromEye = (metres: number): number => Math.sqrt(metres ** 2 - 0.4 ** 2);

/**
 * A game with everyone put in place, past their grace. By default the ghost stands in the hall at x = -12 and looks east,
 * toward its waypoint at the far end. Points are `[x, z]`.
 */
export function scene({
  kind = widow,
  at = [-12, 0],
  heading = EAST,
  players = [],
  waypoint = 2,
  seed = 1,
  difficulty = 0.3,
} = {}) {
  const game = newGame(kind, difficulty, createRandom(seed));
  const { world } = game;
  const ghost = new Ghost(world, kind, { pose: { position: { x: at[0], z: at[1] }, heading } });
  game.ghost = ghost;
  ghost.state.waypoint = waypoint;
  players.forEach(([x, z], i) => {
    Object.assign(world.state.players[i], { present: true, grace: 0, position: { x, z } });
  });
  const log = [];

  function step(count = 1): void {
    for (let i = 0; i < count; i++) {
      stepGame(game);
      log.push(...game.world.events.splice(0).map((event) => ({ ...event, tick: game.world.state.tick })));
    }
  }
  /** Steps until something holds, and returns how many steps that took. */
  function until(holds: () => unknown, limit = 3600): number {
    for (let steps = 1; steps <= limit; steps++) {
      step();
      if (holds()) return steps;
    }
    throw new Error(`Still waiting for ${holds} after ${limit} steps, in ${game.ghost.brain.current}.`);
  }
  function order(command: Order, player: PlayerId = 1): void {
    expect(receive(game, player, { ...command, player })).toEqual({ status: 'accepted' });
  }

  return {
    game,
    world,
    ghost,
    step,
    until,
    order,
    untilState: (state: string) => until(() => ghost.brain.current === state),
    press(player: PlayerId = 1): void {
      order({ type: 'use', down: true }, player);
      order({ type: 'use', down: false }, player);
    },
    put(x: number, z: number, player: PlayerId = 1): void {
      world.player(player).position = { x, z };
    },
    events: (type: string) => log.filter((event) => event.type === type),
    get now() {
      return takeSnapshot(game, []);
    },
  };
}

/** A kind that only stands and senses, with the given settings. */
export function statue(settings = widow.settings) {
  return {
    ...widow,
    settings,
    brain: defineMachine<Ghost, string>({ initial: 'stand', states: { stand: {} } }),
  };
}
