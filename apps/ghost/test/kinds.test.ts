import { expect, test } from 'vitest';
import { receive } from '../src/sim/commands';
import { feelMachineDestroyed } from '../src/sim/ghost/reactions';
import { MACHINE } from '../src/sim/settings';
import { scene, statue } from './scene';

test("a kind's own answers to machines replace the base's, which they may call", () => {
  const calls = [];
  const kind = {
    ...statue(),
    onMachineHit: (_ghost, machine, wrecker) => calls.push(`hit ${machine.id} ${wrecker.id}`),
    onMachineDestroyed(ghost, machine, wrecker) {
      calls.push(`destroyed ${machine.id}`);
      feelMachineDestroyed(ghost, machine, wrecker);
    },
  };
  const s = scene({ kind, at: [14, 0], players: [[-16, 9]] });
  s.order({ type: 'use', down: true });
  s.until(() => s.world.wrecked === 1);
  expect(calls).toEqual([...Array(MACHINE.blows).fill('hit nursery 1'), 'destroyed nursery']);
  expect([s.events('ghostStirred').length, s.events('ghostShrieked').length]).toEqual([0, 1]);
});

test('a kind is told of each step, before it senses', () => {
  const sensed = [];
  const s = scene({
    kind: { ...statue(), onStep: ({ senses }) => sensed.push(senses.canSee(1)) },
    players: [[-10, 0]],
  });
  s.step(2);
  expect(sensed).toEqual([false, true]);
});

test('the eye follows the pose', () => {
  const s = scene({ players: [[-11, 0]] });
  const eye = () => [s.now.ghost.pose, s.now.ghost.cone.eye.y];
  expect(eye()).toEqual(['drift', 1.7]);
  s.untilState('chase');
  expect(eye()).toEqual(['chase', expect.closeTo(1.6)]);
  s.until(() => s.now.ghost.attack?.progress >= 0.5);
  expect(eye()).toEqual(['choke', expect.closeTo(2.25, 1)]);
});

test('a restart keeps the navmesh, and puts its doors back', () => {
  const { game, world } = scene({ players: [[-11, 0]] });
  const doors = world.floor.saveState();
  world.setDoor('hall-dining', false, 1);
  world.setDoor('hall-foyer', true, 1);
  receive(game, 1, { type: 'restart', player: 1 });
  expect(game.world.floor).toBe(world.floor);
  expect(game.world.floor.saveState()).toEqual(doors);
});
