import { createSenses } from '@tickwork/perception';
import { expect, test } from 'vitest';
import { findCover, isHidden } from '../src/cover';
import { apart, at, checkReloads, createLevel, field } from './level';

const YARD = [
  '....................',
  '....................',
  '....................',
  '...........#........',
  '...........#........',
  '...........#........',
  '....................',
  '....................',
  '....................',
];
const EYE = at(1, 4.5, 1.6);

test('each of a group hides from the enemy, in a place of its own', () => {
  const { mesh, blocked, add, run } = createLevel(YARD);
  const soldiers = [add(10, 1), add(10, 8), add(13, 1), add(14, 8)];
  const enemy = createSenses({ sight: { range: 30 }, blocked });
  const seen = () => {
    enemy.update(0, { position: EYE, forward: at(1, 0) }, soldiers);
    return enemy.sensed().length;
  };
  expect(seen()).toBe(4);
  const places = soldiers.map((soldier) => {
    const place = findCover(mesh, soldier, { eye: EYE, blocked }, soldiers);
    soldier.moveTo(place);
    return place;
  });
  run(5);
  expect(seen()).toBe(0);
  for (const [i, { position }] of soldiers.entries()) expect(apart(position, places[i])).toBeLessThan(0.2);
});

test('one who is flanked moves round the wall', () => {
  const { mesh, blocked, add } = createLevel(YARD);
  const soldier = add(12.5, 4.5);
  expect(findCover(mesh, soldier, { eye: EYE, blocked }, [])).toEqual(at(12.5, 4.5));
  const flanker = { eye: at(19, 4.5, 1.6), blocked };
  expect(isHidden(soldier.position, 0.4, flanker)).toBe(false);
  expect(findCover(mesh, soldier, flanker, []).x).toBeLessThan(11);
});

test('a post that is thinner than a body is no cover', () => {
  const blocked = (_eye, to) => to.x > 5 && Math.abs(to.z - 4.5) < 0.2;
  expect(isHidden(at(6, 4.5), 0.1, { eye: EYE, blocked })).toBe(true);
  expect(isHidden(at(6, 4.5), 0.4, { eye: EYE, blocked })).toBe(false);
});

test.each([
  ['in the open', field(20, 9)],
  ['behind a wall that has no door', field(20, 9).map((row) => `${row.slice(0, 11)}#${row.slice(12)}`)],
  ['behind the enemy', field(20, 9).map((row, i) => (i === 4 ? `..#${row.slice(3)}` : row))],
])('there is none %s', (_, rows) => {
  const { mesh, blocked, add } = createLevel(rows);
  expect(findCover(mesh, add(9, 4.5), { eye: at(4, 4.5, 1.6), blocked }, [])).toBeUndefined();
});

test('it is the same after a reload', () => {
  const setUp = (add) => [add(10, 1).id, add(10, 8).id];
  const verdict = checkReloads(YARD, setUp, ({ mesh, blocked, crowd }, tick) => {
    const danger = { eye: at(tick < 200 ? 1 : 19, 4.5, 1.6), blocked };
    for (const soldier of tick % 30 === 0 ? crowd : []) {
      const place = findCover(mesh, soldier, danger, [...crowd]);
      if (place) soldier.moveTo(place);
    }
  });
  expect(verdict).toEqual({ status: 'same' });
});
