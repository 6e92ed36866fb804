import { createCrowd } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { createBodies, createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { expect, test } from 'vitest';
import { town } from './world/town';
import { at } from './world/village';

function square() {
  const { mesh } = createTileMap({
    width: 12,
    height: 12,
    agentRadius: 0.3,
    blocked: (column, row) => column === 7 && row > 3 && row < 8,
  });
  const places = { bed: { scene: 'town', position: at(6, 6) } };
  const game = town(
    { ada: { schedule: [{ at: '01:00', go: 'bed', roam: 4 }] } },
    { walk: createMeshWalk({ town: mesh }), places },
  );
  const bodies = createBodies({ world: game.world, scene: 'town', crowd: createCrowd(mesh) });
  const step = () => {
    game.clock.update(1 / 20);
    bodies.update(1 / 20);
  };
  return { ...game, bodies, step };
}

test('a body follows its NPC’s strolls', () => {
  const { world, bodies, step } = square();
  const body = bodies.get('ada');
  let [farthest, framesMoving] = [0, 0];
  for (let frame = 0; frame < 1200; frame++) {
    step();
    const [logical, shown] = [world.where('ada').position, body.agent.position];
    farthest = Math.max(farthest, Math.hypot(logical.x - shown.x, logical.z - shown.z));
    framesMoving += Number(body.moving);
  }
  expect(bodies.get('ada')).toBe(body);
  expect(farthest).toBeLessThan(1);
  expect(framesMoving).toBeGreaterThan(100);
});

test('an escort keeps its body when the game says where it has led it', () => {
  const { world, bodies, step } = square();
  const body = bodies.get('ada');
  world.takeOver('ada');
  body.agent.moveTo(at(2, 2));
  for (let frame = 0; frame < 100; frame++) step();
  world.setPosition('ada', { scene: 'town', position: body.agent.position });
  step();
  expect(bodies.get('ada')).toBe(body);
  expect(world.where('ada').position.x).toBeCloseTo(2, 0);
});
