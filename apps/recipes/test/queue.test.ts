import { createRandom } from '@tickwork/replay/math';
import { expect, test } from 'vitest';
import { updateQueue } from '../src/queue';
import { apart, at, checkReloads, createLevel } from './level';

// The line leads from the counter through the shop's only door, and round a corner.
const SHOP = [
  '.....#..........',
  '.....#..........',
  '................',
  '................',
  '.....#..........',
  '######..........',
  '................',
  '................',
  '................',
  '................',
];
const LINE = [at(1, 2.5), at(7, 2.5), at(7, 9)];
const ids = (agents) => agents.map(({ id }) => id);

test('customers stand in file, through a door and round a corner', () => {
  const { crowd, add, run } = createLevel(SHOP);
  const customers = Array.from({ length: 8 }, (_, i) => add(9 + (i % 4) * 1.5, 2 + 4 * (i >> 2)));
  const queue = { waiting: [], places: {}, coming: ids(customers) };
  run(25, () => updateQueue(queue, LINE, crowd));
  const places = [1, 2.1, 3.2, 4.3, 5.4, 6.5].map((x) => at(x, 2.5)).concat(at(7, 3.1), at(7, 4.2));
  expect(queue.waiting).toHaveLength(8);
  for (const [i, id] of queue.waiting.entries())
    expect(apart(crowd.get(id).position, places[i])).toBeLessThan(0.35);
});

test.each([1, 2])('all are served at the counter in the order of joining, and get out (seed %i)', (seed) => {
  const random = createRandom(seed);
  const { crowd, add, run } = createLevel(SHOP);
  // More than the line has room for.
  const customers = Array.from({ length: 14 }, () => add(random.float(8, 15), random.float(1, 9)));
  const queue = { waiting: [], places: {}, coming: ids(customers) };
  const [joined, served] = [new Set(), []];
  let steps = 0;
  run(90, () => {
    const first = updateQueue(queue, LINE, crowd);
    for (const id of queue.waiting) joined.add(id);
    if (first && ++steps % 120 === 0) {
      expect(apart(first.position, LINE[0])).toBeLessThan(1);
      served.push(queue.waiting.shift());
      first.moveTo(at(14, 1));
    }
  });
  expect(served).toHaveLength(14);
  expect(served).toEqual([...joined]);
  for (const { position } of customers) expect(position.x).toBeGreaterThan(9);
});

test('it closes up when one leaves or is removed', () => {
  const { crowd, add, run } = createLevel(SHOP);
  const queue = { waiting: [], places: {}, coming: ids([8, 10, 12, 14].map((x) => add(x, 2.5))) };
  run(10, () => updateQueue(queue, LINE, crowd));
  const [first, second, third, fourth] = queue.waiting.map((id) => crowd.get(id));
  crowd.remove(first);
  queue.waiting.splice(2, 1);
  third.moveTo(at(14, 8));
  run(8, () => updateQueue(queue, LINE, crowd));
  expect(updateQueue(queue, LINE, crowd)).toBe(second);
  expect(apart(fourth.position, at(2.1, 2.5))).toBeLessThan(0.35);
});

test('one who is far off or shut out holds nobody up', () => {
  const { crowd, add, run } = createLevel(['..............#..', '..............#..']);
  const [shutOut, far, near] = [add(16, 1), add(13, 1), add(4, 1)];
  const queue = { waiting: [], places: {}, coming: ids([shutOut, far, near]) };
  run(8, () => updateQueue(queue, [at(1, 1), at(9, 1)], crowd));
  expect(queue).toMatchObject({ waiting: ids([near, far]), coming: [shutOut.id] });
});

test('a player who stands on a place does not stop it', () => {
  const { crowd, add, run } = createLevel(SHOP);
  add(2.1, 2.5).pause();
  const queue = { waiting: [], places: {}, coming: ids([8, 10, 12].map((x) => add(x, 2.5))) };
  run(20, () => updateQueue(queue, LINE, crowd));
  expect(queue.waiting).toHaveLength(3);
  expect(updateQueue(queue, LINE, crowd).id).toBe(queue.waiting[0]);
});

test('it is the same after a reload', () => {
  const setUp = (add) => ({ waiting: [], places: {}, coming: ids([8, 10, 12, 14].map((x) => add(x, 4))) });
  const verdict = checkReloads(SHOP, setUp, ({ state, crowd }, tick) => {
    const first = updateQueue(state, LINE, crowd);
    if (first && tick % 90 === 0) crowd.remove(first);
  });
  expect(verdict).toEqual({ status: 'same' });
});
