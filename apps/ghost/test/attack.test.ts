import { describe, expect, test } from 'vitest';
import { NORTH, SOUTH, scene, stepsIn, WEST } from './scene';

/** The ghost, at x = -12, has just begun to attack player 1. */
function attack(gap: number, { others = [], ...options } = {}) {
  const s = scene({ players: [[-12 + gap, 0], ...others], ...options });
  s.untilState('attack');
  return s;
}

const sanities = (s): number[] => s.now.players.map(({ sanity }) => sanity);

test.each([
  [1.25, 'choke'],
  [1.27, 'sweep'],
])('a visible target at %f m gets a %s', (gap, kind) => {
  expect(attack(gap).now.ghost.attack).toEqual({ kind, progress: 0 });
});

test('a target behind it gets a sweep however near, and it turns to face them on the spot', () => {
  const s = attack(1, { heading: WEST });
  expect(s.now.ghost.attack.kind).toBe('sweep');
  s.step(30);
  expect(s.now.ghost).toMatchObject({
    movement: 'still',
    position: { x: -12, z: 0 },
    heading: expect.closeTo(-WEST),
    path: [],
  });
});

test('it stops dead from a run, and follows its target with its face', () => {
  const s = attack(8);
  const { position } = s.ghost;
  s.put(position.x, 1.5);
  s.step(30);
  expect(s.now.ghost).toMatchObject({ position, heading: expect.closeTo(SOUTH) });
});

describe('a choke', () => {
  test('pins its target, and takes 100 at 52% of the clip from them alone', () => {
    const s = attack(1, { others: [[-12, 1.2]] });
    s.order({ type: 'move', direction: { x: 1, z: 0 }, run: true });
    s.step(stepsIn(2.5 * 0.52) - 1);
    expect(s.now.players[0]).toMatchObject({
      activity: 'pinned',
      position: { x: -11, z: 0 },
      sanity: 100,
      prompt: null,
    });
    s.step();
    expect(sanities(s)).toEqual([0, 100]);
    expect(s.events('died')).toMatchObject([{ player: 1 }]);
  });

  test('holds someone who survives for the whole clip, and then it chases again', () => {
    const s = attack(1);
    s.world.player(1).sanity = 130;
    s.step(stepsIn(2.5) - 1);
    expect(s.now.players[0]).toMatchObject({ activity: 'pinned', sanity: 30 });
    s.step();
    expect([s.now.players[0].activity, s.now.ghost.state]).toEqual(['idle', 'chase']);
    expect(s.events('released')).toHaveLength(1);
  });

  test('releases a player who leaves, deals no blow, and the ghost goes on to the next', () => {
    const s = attack(1, { others: [[-7.5, 0]] });
    s.step(30);
    s.order({ type: 'leave' });
    s.step();
    expect(s.events('released')).toMatchObject([{ player: 1 }]);
    expect(s.now.ghost).toMatchObject({ state: 'chase', target: 2, attack: null });
    s.until(() => s.events('hurt').length);
    expect(s.events('hurt')).toMatchObject([{ player: 2 }]);
    expect(s.world.player(1).sanity).toBe(32);
  });

  test('of the only player, who leaves, ends with the ghost wandering on', () => {
    const s = attack(1);
    s.order({ type: 'leave' });
    s.step(120);
    expect(s.now).toMatchObject({ phase: 'playing', ghost: { state: 'wander', target: null, memories: [] } });
    expect(s.now.ghost.speed).toBeCloseTo(3);
    expect(s.events('attackStruck')).toEqual([]);
  });

  test('does not follow someone who leaves and joins again, who pays for it once as for a sweep', () => {
    const s = attack(1);
    for (const type of ['leave', 'join', 'leave', 'join']) s.order({ type });
    s.step(120);
    expect(s.now.players[0]).toMatchObject({ activity: 'idle', sanity: 32, hunted: false });
  });
});

describe('a sweep', () => {
  test('takes 68 at 42.6% of its clip from every player within 2.86 m, and then it chases again', () => {
    const s = attack(2, {
      others: [
        [-14.85, 0],
        [-14.87, 0],
      ],
    });
    s.step(stepsIn(1.8 * 0.426) - 1);
    expect(sanities(s)).toEqual([100, 100, 100]);
    s.step();
    expect(sanities(s)).toEqual([32, 32, 100]);
    expect(s.untilState('chase')).toBe(stepsIn(1.8) - stepsIn(1.8 * 0.426));
    expect(sanities(s)).toEqual([32, 32, 100]);
  });

  test('misses someone who runs at once', () => {
    const s = attack(1.5);
    s.order({ type: 'move', direction: { x: 1, z: 0 }, run: true });
    s.untilState('chase');
    expect([s.events('attackStruck').length, sanities(s)]).toEqual([1, [100]]);
  });

  test('does not reach through a wall', () => {
    const s = attack(2, { others: [[-12, -2.6]] });
    s.untilState('chase');
    expect(sanities(s)).toEqual([32, 100]);
  });

  test('does not reach into a wardrobe', () => {
    const s = scene({
      at: [15, 0],
      players: [
        [13, 0],
        [16.5, 0],
      ],
    });
    s.press(2);
    s.until(() => s.events('hurt').length);
    expect(sanities(s)).toEqual([32, 100]);
  });

  test('does not reach through a door that is slammed on it, nor is it interrupted', () => {
    const s = scene({ at: [0, -0.5], heading: NORTH, players: [[0, -3]] });
    s.untilState('attack');
    s.press();
    expect(s.world.isOpen('hall-dining')).toBe(false);
    expect(s.ghost.brain.change('door').status).toBe('refused');
    expect(s.until(() => s.ghost.brain.current !== 'attack')).toBe(stepsIn(1.8));
    expect([s.events('attackStruck').length, sanities(s)]).toEqual([1, [100]]);
    s.untilState('door');
  });

  test.each(['died', 'left'])('is called off when its target has %s', (how) => {
    const s = attack(2, { others: [[-14.5, 0]] });
    s.step(stepsIn(1.8 * 0.426) - 1);
    if (how === 'died') s.world.player(1).sanity = 0;
    else s.order({ type: 'leave' });
    s.step();
    expect(s.events('attackStruck')).toEqual([]);
    expect(s.now.ghost).toMatchObject({ state: 'chase', target: 2 });
  });
});
