import { distance } from '@tickwork/demo-kit/sim';
import { describe, expect, test } from 'vitest';
import { newGame } from './play';

const MIDDLE = { x: 0, z: 1.5 };

describe('the cubes', () => {
  test('blue adds 1, and red takes 1 but never below 0', () => {
    const { goTo, payloads } = newGame();
    for (const goal of ['red', 'blue', MIDDLE, 'blue', 'red']) goTo(goal);
    expect(payloads('scored').map(({ total }) => total)).toEqual([0, 1, 2, 1]);
  });

  test('a contact counts once, however long it lasts, and the cube is solid', () => {
    const { sim, run, edit, payloads } = newGame();
    edit(({ level }) => Object.assign(level.cubes.blue.position, { x: 2, z: level.player.position.z }));
    run(300, { move: { x: 1, z: 0 } });
    expect(payloads('touched')).toEqual(['blue']);
    expect(distance(sim.level.player.position, sim.level.cubes.blue.position)).toBeCloseTo(1);
  });

  test.each(['blue', 'red'])('gold is neither there nor solid after %s alone', (color) => {
    const { sim, goTo, payloads } = newGame();
    const place = { ...sim.level.cubes.gold.position };
    goTo(color);
    goTo('gold');
    expect(distance(sim.level.player.position, place)).toBeLessThanOrEqual(0.8);
    expect(sim.level.cubes.gold).toMatchObject({ visible: false, position: place });
    expect(payloads('touched')).toEqual([color]);
  });

  test('gold appears after both, adds 100 once, ends the level and disables the controls', () => {
    const { sim, run, goTo, payloads } = newGame();
    for (const goal of ['red', 'blue', 'gold']) goTo(goal);
    const place = { ...sim.level.player.position };
    run(30, { move: { x: 0, z: -1 } });
    run(30, { click: MIDDLE });
    expect([sim.score, payloads('goldAppeared').length, payloads('levelEnded')]).toEqual([101, 1, [1]]);
    expect([sim.level.player.position, sim.seeker.current]).toEqual([place, 'idle']);
  });
});

test.each([
  [1, 0],
  [0, -1],
  [1, -1],
  [-1, -1],
  [-30, -40],
])('keys toward %i, %i move at 5 m/s', (x, z) => {
  const { sim, run } = newGame();
  const start = { ...sim.level.player.position };
  run(30, { move: { x, z } });
  expect(distance(start, sim.level.player.position)).toBeCloseTo(2.5, 9);
});

describe('the seeker', () => {
  test.each([
    [0.79, 'found'],
    [0.81, 'search'],
  ])('at %f m from its target is in %s', (gap, state) => {
    const { sim } = newGame();
    const { x, z } = sim.level.player.position;
    expect(sim.seeker.current).toBe('idle');
    sim.step({ click: { x, z: z - gap } });
    expect(sim.seeker.current).toBe(state);
  });

  test('turns toward the target before it moves', () => {
    const { sim, run } = newGame();
    const start = { ...sim.level.player.position };
    run(5, { click: { x: 0, z: -3 } });
    expect(sim.level.player.position).toEqual(start);
    run(20);
    expect(Math.abs(sim.level.player.heading)).toBeCloseTo(Math.PI);
    expect(sim.level.player.position.z).toBeLessThan(start.z);
  });

  test('retargets on a click during a search, and searches again from found', () => {
    const { sim, run, goTo, payloads } = newGame();
    run(10, { click: { x: 4, z: 3 } });
    goTo({ x: -4, z: 3 });
    expect(distance(sim.level.player.position, { x: -4, z: 3 })).toBeLessThanOrEqual(0.8);
    goTo(MIDDLE);
    expect(payloads('stateChanged').map(({ to }) => to)).toEqual(['search', 'found', 'search', 'found']);
  });

  test('has only its active state listening for clicks', () => {
    const { sim, until } = newGame();
    const listening = () => sim.events.listeners('clicked').filter((label) => label.endsWith('state'));
    expect(listening()).toEqual(['idle state']);
    sim.step({ click: MIDDLE });
    expect(listening()).toEqual(['search state']);
    until(() => sim.seeker.current === 'found');
    expect(listening()).toEqual(['found state']);
  });

  test('goes idle when steered, and when a pond blocks it', () => {
    const { sim, goTo, finishLevel, payloads } = newGame();
    finishLevel();
    sim.step({ click: { x: 5, z: 4 } });
    sim.step({ move: { x: 0, z: -1 } });
    expect([sim.seeker.current, sim.level.player.target]).toEqual(['idle', null]);
    goTo({ x: 0, z: -5 });
    expect(payloads('stateChanged').at(-1)).toMatchObject({ to: 'idle', reason: 'blocked' });
  });

  test('takes a click in the sky to the edge of the island', () => {
    const { sim, goTo } = newGame();
    goTo({ x: 0, z: 500 });
    expect([sim.seeker.current, sim.level.player.target]).toEqual(['found', { x: 0, z: 6.75 }]);
  });
});

describe('the levels', () => {
  test.each([1, 2, 3, 4])('are three, and the last ends the game (seed %i)', (seed) => {
    const { sim, run, finishLevel, payloads } = newGame(seed);
    for (const number of [1, 2, 3]) {
      expect([sim.progress.level, sim.progress.level, sim.progress.finished]).toEqual([
        number,
        number,
        false,
      ]);
      finishLevel();
    }
    const end = sim.save();
    run(200, { move: { x: 1, z: 0 } });
    expect([payloads('levelStarted'), payloads('gameEnded').length, end.parts.progress.finished]).toEqual([
      [2, 3],
      1,
      true,
    ]);
    expect(sim.save()).toEqual(end);
  });

  test('take their listeners and singletons with them, but not the level manager', () => {
    const { sim, finishLevel } = newGame();
    const listeners = () => ['touched', 'clicked', 'levelEnded'].map((name) => sim.events.listeners(name));
    const [before, singletons] = [listeners(), sim.registry.list()];
    finishLevel();
    expect(listeners()).toEqual(before);
    expect(singletons).toContainEqual(expect.objectContaining({ name: 'level manager', scope: 'root' }));
    expect(sim.registry.list()).toEqual(
      singletons.map((each) => ({ ...each, scope: each.scope.replace('1', '2') })),
    );
  });
});
