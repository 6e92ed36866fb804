// A game with one part of each kind.
import { createSignal } from '@tickwork/event-bus';
import { defineMachine } from '@tickwork/interface-fsm';
import { createPool } from '@tickwork/object-pool';
import { dataPart, defineSave, machinePart, poolPart } from '@tickwork/save-game';
import { createClock } from '@tickwork/time-tracker';
import * as v from 'valibot';

const listen = (guard, machine) => machine.untilExit(guard.noise.on(() => guard.heard++));
const brain = defineMachine({
  initial: 'sleep',
  states: { sleep: { enter: listen, resume: listen, exit: (guard) => guard.wakings++ }, watch: {} },
  transitions: [
    { from: 'sleep', to: 'watch', after: 1 },
    { from: 'watch', to: 'sleep', after: 0.7 },
  ],
});

export function createGame() {
  const noise = createSignal();
  const guards = [0, 1].map(() => ({ noise, heard: 0, wakings: 0 }));
  for (const guard of guards) guard.machine = brain.start(guard);
  const arrows = createPool({ create: () => ({ x: 0 }), max: 4, whenFull: 'recycle-oldest' });
  arrows.acquire().x = -1;
  return { noise, guards, arrows, clock: createClock(), purse: { coins: 0, gems: [] } };
}

export function step(game, { shoot, shout }) {
  if (shoot) game.arrows.acquire().x = game.purse.gems.push({ worth: ++game.purse.coins });
  if (shout) game.noise.emit();
  for (const { machine } of game.guards) machine.update(0.1);
  game.clock.update(0.1);
}

const worth = v.pipe(v.number(), v.minValue(0));
export const options = {
  name: 'keep',
  version: 1,
  create: createGame,
  parts: ({ clock, purse, arrows, guards }) => ({
    clock,
    purse: dataPart(purse, { schema: v.object({ coins: worth, gems: v.array(v.object({ worth })) }) }),
    arrows: poolPart(arrows),
    guards: guards.map((guard) => ({
      data: dataPart(guard, { only: ['heard', 'wakings'] }),
      brain: machinePart(guard, 'machine', brain),
    })),
  }),
};
export const saves = defineSave(options);

export function played() {
  const game = createGame();
  for (let i = 0; i < 14; i++) step(game, { shoot: i % 3 === 0, shout: i % 2 === 0 });
  return game;
}
