import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { expect, test } from 'vitest';
import { createSim, type Order, type Sim } from '../src/sim';

/** The thief lives north of a wall, and the guard walks south of a stream. The pie is in between. A guard with one corner stands still, looking east. */
const ROWS = ['......', '......', '#####T', '......', '~~~~~~', '......', '......'];
const KINDS: Record<string, object> = {
  '#': { collides: true, diggable: true },
  T: { collides: true },
  '~': { collides: true, low: true },
};
const VILLAGE = ['bakery', 'stall', 'mill', 'cottage', 'field', 'market', 'well', 'river', 'orchard'];

const at = (column: number, row: number) => ({ x: column + 0.5, y: 0, z: row + 0.5 });

function setUp(patrol = [at(5, 6)]): Sim {
  const blocked = (column: number, row: number): boolean => ROWS[row][column] !== '.';
  return createSim({
    createTiles: () => createTileMap({ width: 6, height: ROWS.length, agentRadius: 0.3, blocked }),
    walls: ROWS.map((row) => [...row].map((kind) => KINDS[kind] ?? {})),
    places: {
      home: at(0, 0),
      pie: at(0, 3),
      ...Object.fromEntries(VILLAGE.map((name, i) => [name, at(i % 6, i % 2)])),
    },
    patrol,
  });
}

function play(sim: Sim, tool: Order['tool'], column: number, row: number, steps = 180): void {
  sim.step({ tool, at: at(column, row) });
  for (let step = 1; step < steps; step++) sim.step(undefined);
}

test('the pie is out of reach until the wall is dug, and wins at home', () => {
  const sim = setUp();
  play(sim, 'walk', 0, 3);
  expect(sim.game.state.hasPie).toBe(false);
  play(sim, 'dig', 0, 2);
  play(sim, 'walk', 0, 3);
  play(sim, 'walk', 0, 0);
  expect(sim.game.state).toMatchObject({ phase: 'won', stones: 4 });
});

test('a tree cannot be dug, and a wall needs a stone and a free tile', () => {
  const sim = setUp();
  play(sim, 'build', 0, 0);
  play(sim, 'dig', 5, 2);
  expect([sim.game.tiles.isBlocked(0, 0), sim.game.tiles.isBlocked(5, 2)]).toEqual([false, true]);
  for (const column of [0, 1, 2, 3]) {
    play(sim, 'walk', column, 1, 120);
    play(sim, 'build', column, 0, 60);
  }
  expect([0, 1, 2, 3].map((column) => sim.game.tiles.isBlocked(column, 0))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('the guard sees over water, and through a wall only once it is dug', () => {
  const sim = setUp([at(0, 6), at(5, 6), at(5, 5), at(0, 5)]);
  play(sim, 'walk', 0, 1, 600);
  expect(sim.game.state.phase).toBe('playing');
  play(sim, 'dig', 0, 2);
  play(sim, 'walk', 0, 3, 600);
  expect(sim.game.state.phase).toBe('caught');
});

test('a game that is reloaded in the middle of a job goes on the same', () => {
  const [sim, reloaded] = [setUp(), setUp()];
  play(sim, 'build', 2, 1, 100);
  play(sim, 'dig', 0, 2, 30);
  reloaded.restore(sim.save());
  for (const each of [sim, reloaded]) for (let step = 0; step < 1800; step++) each.step(undefined);
  expect(reloaded.save()).toEqual(sim.save());
  expect(reloaded.game.tiles.isBlocked(0, 2)).toBe(false);
});

test('a load that fails leaves the tiles of the running game alone', () => {
  const sim = setUp();
  const saved = sim.save();
  play(sim, 'dig', 0, 2);
  const before = sim.save();
  saved.parts.senses = {};
  expect(() => sim.restore(saved, { ignoreChecksum: true })).toThrow('senses');
  expect(sim.save()).toEqual(before);
});
