import { createNpcWorld, lintSchedules } from '@tickwork/npc-schedule';
import { expect, test } from 'vitest';
import { loadTown, writeTown } from '../src/suites/town';

test('a town of 30 villagers with 50 plans each loads from one sheet, plays and lints clean', () => {
  const town = loadTown(writeTown());
  const world = createNpcWorld(town);
  town.clock.skipTo({ day: 1, hour: 14 });
  expect(world.npcs.map((npc) => world.explain(npc).plans?.length)).toEqual(Array(30).fill(50));
  expect(world.npcs.filter((npc) => world.where(npc).place === 'bench')).toHaveLength(4);
  expect(lintSchedules(town)).toEqual([]);
});

test('every double booking that is planted in it is found, and nothing else', () => {
  const planted = [0, 6, 14, 22, 28];
  const problems = lintSchedules(loadTown(writeTown(planted)));
  expect(problems.map(({ kind, message }) => `${kind} ${message.split(' ')[0]}`)).toEqual(
    planted.map((i) => `double-booked "v${i}-stool"`),
  );
});
