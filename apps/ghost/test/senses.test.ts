import { describe, expect, test } from 'vitest';
import { hearNoise } from '../src/sim/ghost/reactions';
import { BASE_GHOST, DEGREE } from '../src/sim/settings';
import { EAST, fromEye, NORTH, scene, statue, stepsIn, WEST } from './scene';

test('the base has the settings of its table', () => {
  expect(BASE_GHOST).toMatchObject({
    sightRange: 10,
    fieldOfView: 120 * DEGREE,
    alertDistance: 3,
    targetReached: 3,
    handPrints: true,
    footprints: true,
    trail: [3, 6],
    printInterval: 0.86,
  });
});

describe.each([
  { name: 'the base', kind: statue({}), degrees: 120, alert: 3 },
  { name: 'the first kind', kind: statue(), degrees: 145, alert: 5 },
])('$name', ({ kind, degrees, alert }) => {
  function look(metres: number, heading: number) {
    const s = scene({ kind, heading, players: [[-12 + fromEye(metres), 0]] });
    s.step(60);
    return s.now.ghost.rays[0];
  }

  test('sees 10 m from its head', () => {
    expect(look(9.995, EAST)).toMatchObject({ result: 'seen', sensed: true });
    expect(look(10.005, EAST)).toMatchObject({ result: 'out-of-range', sensed: false });
  });

  test.each([1, -1])(`sees half of ${degrees}° to side %i`, (side) => {
    expect(look(8, EAST + side * (degrees / 2 - 0.1) * DEGREE)).toMatchObject({
      result: 'seen',
      sensed: true,
    });
    expect(look(8, EAST + side * (degrees / 2 + 0.1) * DEGREE)).toMatchObject({
      result: 'outside-cone',
      sensed: false,
    });
  });

  test(`is alerted at ${alert} m, even unseen`, () => {
    expect(look(alert - 0.01, WEST)).toMatchObject({ result: 'outside-cone', sensed: true });
    expect(look(alert + 0.01, WEST)).toMatchObject({ result: 'outside-cone', sensed: false });
  });
});

test('a closed door blocks sight, and the ray says where', () => {
  const s = scene({ kind: statue(), at: [-10, 1.4], heading: NORTH, players: [[-10, -5]] });
  s.step(120);
  expect(s.now.ghost.rays[0]).toMatchObject({
    result: 'blocked',
    sensed: false,
    awareness: 0,
    hit: { by: 'door', point: { x: expect.closeTo(-10), z: expect.closeTo(-1.85) } },
  });
  s.world.setDoor('hall-library', true, 1);
  s.step(30);
  expect(s.now.ghost.rays[0]).toMatchObject({ result: 'seen', sensed: true, hit: null });
});

test.each([
  { by: 'wall', at: [-14, 1], player: [-14, -5] },
  { by: 'furniture', at: [-12.5, -3], player: [-12.5, -9] },
  { by: undefined, at: [0, -3], player: [0, -9] },
])('walls and bookcases block sight, and a table does not: $by', ({ by, at, player }) => {
  const s = scene({ kind: statue(), at, heading: NORTH, players: [player] });
  s.step(60);
  const [ray] = s.now.ghost.rays;
  expect([ray.hit?.by, ray.sensed]).toEqual([by, !by]);
});

test.each([
  { on: true, seconds: 1 / (1.5 * 2) },
  { on: false, seconds: 1 / (1.5 * 0.4) },
])('with the torch on: $on, a player is noticed after $seconds s', ({ on, seconds }) => {
  const s = scene({ kind: statue(), players: [[-4, 0]] });
  s.order({ type: 'torch', on });
  expect(Math.abs(s.until(() => s.ghost.senses.canSense(1)) - seconds * 60)).toBeLessThanOrEqual(1);
});

test('a last known position stays where it was, and expires', () => {
  const s = scene({ kind: statue(), players: [[-4, 0]] });
  s.step(30);
  s.put(12, 8);
  s.step(stepsIn(11.9));
  expect(s.now.ghost.memories).toMatchObject([{ player: 1, position: { x: -4, z: 0 } }]);
  s.step(stepsIn(0.2));
  expect(s.now.ghost.memories).toEqual([]);
});

describe('hearing', () => {
  function hears(at: number[], player: number[], open = false): boolean {
    const s = scene({ kind: statue(), at, players: [player] });
    s.world.setDoor('hall-library', open, 1);
    hearNoise(s.ghost, s.world.player(1), 1);
    return s.ghost.state.lead !== null;
  }

  test('a running step carries 12 m', () => {
    expect([11.99, 12.01].map((metres) => hears([-12, 0], [-12 + fromEye(metres), 0]))).toEqual([
      true,
      false,
    ]);
  });

  test('a closed door halves that, and an open one does not', () => {
    expect([5.99, 6.01].map((metres) => hears([-10, 0], [-10, -fromEye(metres)]))).toEqual([true, false]);
    expect(hears([-10, 0], [-10, -9], true)).toBe(true);
  });

  test('a wall lets 40% through', () => {
    expect([4.79, 4.81].map((metres) => hears([-14, 0], [-14, -fromEye(metres)]))).toEqual([true, false]);
  });

  test.each([
    { run: true, state: 'search' },
    { run: false, state: 'wander' },
  ])('with run: $run behind its back, it is in $state', ({ run, state }) => {
    const s = scene({ at: [-4, 0], players: [[-11, 0]] });
    s.order({ type: 'move', direction: { x: -1, z: 0 }, run });
    s.step(35);
    expect(s.events('footstep')[0].running).toBe(run);
    expect(s.now.ghost.state).toBe(state);
  });
});
