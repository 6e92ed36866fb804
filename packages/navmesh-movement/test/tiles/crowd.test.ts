import { createCrowd, createMeshEditor } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { expect, test } from 'vitest';
import { box } from '../edit/model';
import { run, seeded } from '../levels';
import { at, COSTS, clearanceAt, mapOf, randomChanges, tile } from './model';

const STEP = 1 / 60;
const block = (tiles, list) => {
  for (const [column, row] of list) tiles.setBlocked(column, row, true);
};

test.each([0, 0.3])(
  'one who is built over comes out on its own side of an old wall (radius %d)',
  (agentRadius) => {
    const tiles = mapOf(Array(11).fill('..#.........'), { agentRadius });
    const crowd = createCrowd(tiles.mesh);
    const agent = crowd.add({ position: at(3 + agentRadius, 5.5), radius: 0.3 });
    block(
      tiles,
      [3, 4, 5, 6, 7].flatMap((row) => [3, 4, 5, 6].map((column) => [column, row])),
    );
    crowd.update(2 * STEP);
    expect(agent.position.x).toBeGreaterThanOrEqual(3);
    expect(clearanceAt(tiles, agent.position, 1)).toBeGreaterThan(agentRadius - 1e-6);
    expect(Math.abs(agent.position.z - 5.5)).toBeCloseTo(2.5 + agentRadius);
  },
);

test('one in a bent corridor that is filled in comes out along it', () => {
  const tiles = mapOf(['........', '########', '#...####', '###.####', '###.....'], { agentRadius: 0.2 });
  const crowd = createCrowd(tiles.mesh);
  const agent = crowd.add({ position: at(1.5, 2.5), radius: 0.2 });
  block(tiles, [
    [1, 2],
    [2, 2],
    [3, 2],
    [3, 3],
    [3, 4],
  ]);
  crowd.update(2 * STEP);
  expect(tiles.tileAt(agent.position)).toEqual(tile(4, 4));
});

test("an editor's obstacle pushes nobody through a wall or a closed gate of tiles", () => {
  for (const wall of ['#', 'a']) {
    const tiles = mapOf(Array(9).fill(`..${wall}.........`), { agentRadius: 0.1 });
    if (wall === 'a') tiles.mesh.close('a');
    const crowd = createCrowd(tiles.mesh);
    const agent = crowd.add({ position: at(3.2, 4.5), radius: 0.1 });
    createMeshEditor(tiles.mesh).setObstacle('house', box(6, 4.5, 6, 6));
    crowd.update(2 * STEP);
    expect(agent.position.x).toBeGreaterThan(3);
  }
});

test.each([0.5, 4.5])('one who is sent to the middle of a wall from z = %d stays on that side of it', (z) => {
  const tiles = createTileMap({
    width: 12,
    height: 5,
    agentRadius: 0.3,
    blocked: (column, row) => row === 2 && column < 11,
  });
  const crowd = createCrowd(tiles.mesh);
  const agent = crowd.add({ position: at(1.5, z), radius: 0.3 });
  expect(tiles.mesh.findPath(agent.position, at(1.5, 2.5)).length).toBeCloseTo(1.2);
  agent.moveTo(at(1.5, 2.5));
  expect(agent.remainingDistance).toBeCloseTo(1.2);
});

test('among areas, digging has only those search again whom it could help', () => {
  const area = (column, row) => row === 2 && column < 6 && 'road';
  const tiles = createTileMap({
    width: 60,
    height: 40,
    area,
    costs: COSTS,
    blocked: (column, row) => column === 10 && row < 20,
  });
  const crowd = createCrowd(tiles.mesh);
  const [near, far] = [at(2, 5), at(40, 30)].map((position) => crowd.add({ position }));
  near.moveTo(at(20, 5));
  far.moveTo(at(55, 35));
  crowd.update(STEP);
  const before = crowd.searchCount;
  tiles.setBlocked(10, 5, false);
  crowd.update(5 * STEP);
  expect(crowd.searchCount - before).toBe(1);
  expect(near.remainingDistance).toBeLessThan(19);
});

test('one who is sent into rock goes to its edge, and on when it is dug out', () => {
  const tiles = createTileMap({ width: 90, height: 9, agentRadius: 0.3, blocked: (column) => column > 4 });
  const crowd = createCrowd(tiles.mesh);
  const agent = crowd.add({ position: at(1, 1), radius: 0.3, speed: 20 });
  agent.moveTo(at(80.5, 4.5));
  run(crowd, 3);
  expect([agent.status, tiles.tileAt(agent.position)]).toEqual(['unreachable', tile(4, 4)]);
  for (let column = 5; column <= 80; column++) tiles.setBlocked(column, 4, false);
  run(crowd, 12);
  expect([agent.status, tiles.tileAt(agent.position)]).toEqual(['arrived', tile(80, 4)]);
});

test.each([1, 2, 3, 4])(
  'a crowd keeps out of tiles that come and go, and goes on alike from a save (seed %d)',
  (seed) => {
    const agentRadius = [0.3, 0.45, 0, 0.8][seed - 1];
    const create = () => {
      const blocked = (column, row) => (column * 5 + row * 11) % 37 === 0;
      const tiles = createTileMap({ width: 44, height: 36, agentRadius, blocked, costs: COSTS });
      return { tiles, crowd: createCrowd(tiles.mesh) };
    };
    const play = ({ tiles, crowd }, from, to) => {
      for (let step = from; step < to; step++) {
        const random = seeded(1000 * seed + step);
        crowd.update(STEP);
        for (const agent of crowd) {
          expect(clearanceAt(tiles, agent.position, agentRadius)).toBeGreaterThan(agentRadius - 1e-4);
          if (random() < 0.02) agent.moveTo(at(44 * random(), 36 * random()));
        }
        if (step % 6 === 5) tiles.setTiles(randomChanges(random, tiles, seed % 2 === 0));
      }
    };
    const game = create();
    for (let i = 0; i < 30; i++)
      game.crowd.add({ position: at(2 + 1.3 * i, 2 + ((7 * i) % 32)), radius: agentRadius || 0.3 });
    play(game, 0, 180);
    const saved = JSON.parse(JSON.stringify([game.tiles.save(), game.crowd.save()]));
    const loaded = create();
    loaded.tiles.restore(saved[0]);
    loaded.crowd.restore(saved[1]);
    for (const each of [game, loaded]) play(each, 180, 300);
    expect(loaded.crowd.save()).toEqual(game.crowd.save());
  },
);
