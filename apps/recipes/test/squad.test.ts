import { expect, test } from 'vitest';
import { updateSquad } from '../src/squad';
import { apart, at, checkReloads, createLevel, field } from './level';

// Two halls, and a bent corridor with room for one.
const HALLS = [
  '.........#######..............',
  '.........#######..............',
  '.............###..............',
  '.........###.###..............',
  '.........###.###..............',
  '.........###..................',
  '.........#######..............',
  '.........#######..............',
  '.........#######..............',
  '.........#######..............',
  '.........#######..............',
];
const enlist = (add) => [add(6, 5), add(4, 4), add(4, 6), add(2, 3), add(2, 7)];
const squadOf = (agents) => ({ ids: agents.map(({ id }) => id), trail: [] });

function muster(rows) {
  const { mesh, crowd, add, run } = createLevel(rows);
  const agents = enlist(add);
  const squad = squadOf(agents);
  return { crowd, agents, squad, march: (seconds) => run(seconds, () => updateSquad(squad, mesh, crowd)) };
}

/** How far the worst-placed member is from its place behind a leader who has walked east (1) or west (-1). */
function disorderOf([{ position }, ...members], way = 1) {
  const placeOf = (i) => at(position.x - way * 1.1 * (i + 1), position.z + way * (i % 2 ? -1 : 1));
  return Math.max(...members.map((member, i) => apart(member.position, placeOf(i))));
}

test('it keeps its column on the march, with a trail that does not grow', () => {
  const { agents, squad, march } = muster(field(40, 11));
  agents[0].moveTo(at(38, 5));
  march(8);
  expect(agents[0].status).toBe('moving');
  expect(disorderOf(agents)).toBeLessThan(0.5);
  expect(squad.trail.length).toBeLessThan(14);
});

test('it files through a bent corridor, and spreads out again', () => {
  const { agents, march } = muster(HALLS);
  agents[0].moveTo(at(27, 5.5));
  march(15);
  expect(disorderOf(agents)).toBeLessThan(0.2);
});

test.each([at(10, 2.5), at(12.5, 4), at(14, 5.5), at(17, 2), at(0.5, 0.5)])(
  'it comes to rest in a tight place: %o',
  (goal) => {
    const { agents, march } = muster(HALLS);
    agents[0].moveTo(goal);
    march(15);
    const before = agents.map(({ position }) => ({ ...position }));
    march(2);
    expect(apart(agents[0].position, goal)).toBeLessThan(0.5);
    for (const [i, { position }] of agents.entries()) {
      expect(apart(position, before[i])).toBeLessThan(0.1);
      expect(apart(position, goal)).toBeLessThan(5.5);
    }
  },
);

test('its leader can turn back in the corridor', () => {
  const { agents, march } = muster(HALLS);
  agents[0].moveTo(at(14, 5.5));
  march(6);
  agents[0].moveTo(at(1, 2.5));
  march(20);
  expect(apart(agents[0].position, at(1, 2.5))).toBeLessThan(0.2);
  expect(disorderOf(agents, -1)).toBeLessThan(1);
});

test('the next takes over from a leader who falls, and the ranks close', () => {
  const { crowd, agents, squad, march } = muster(field(40, 11));
  agents[0].moveTo(at(15, 5));
  march(5);
  crowd.remove(agents[2]);
  march(3);
  expect(disorderOf([agents[0], agents[1], agents[3], agents[4]])).toBeLessThan(0.2);

  crowd.remove(agents[0]);
  agents[1].moveTo(at(30, 6));
  march(10);
  expect(disorderOf([agents[1], agents[3], agents[4]])).toBeLessThan(0.2);

  for (const agent of agents) crowd.remove(agent);
  march(1);
  expect(squad.ids).toEqual([]);
});

test('it is the same after a reload', () => {
  const setUp = (add) => squadOf(enlist(add));
  const verdict = checkReloads(HALLS, setUp, ({ mesh, crowd, state }, tick) => {
    if (tick === 0) crowd.get(state.ids[0]).moveTo(at(27, 5.5));
    updateSquad(state, mesh, crowd);
  });
  expect(verdict).toEqual({ status: 'same' });
});
