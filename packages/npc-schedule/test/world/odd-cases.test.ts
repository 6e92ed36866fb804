import { createCalendar } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { at, places, village, workday } from './village';

test.each([
  [{ at: '08:00', go: 'bed', days: null, seasons: ['spring'] }, /days must be a list/],
  [{ at: '08:00', go: 7 }, /no place 7/],
  [{ at: '08:00', go: [['bed']] }, /no place \["bed"\]/],
])('%j is refused by name', (row, message) => {
  expect(() => village([row], { places: { ...places, 7: places.bed } })).toThrow(message);
});

test('a home that only looks like a name is refused, and nothing is added', () => {
  const { world } = village(workday);
  expect(() => world.add('cy', { home: ['bed'] })).toThrow(/no place \["bed"\]/);
  expect(world.npcs).toEqual(['ben']);
});

test('a misspelt schedule and a speed that a save could not hold are refused, but fields of the game are not', () => {
  const { world } = village(workday);
  expect(() => world.add('cy', { home: 'bed', shedule: workday })).toThrow('Did you mean "schedule"?');
  expect(() => world.add('cy', { home: 'bed', speed: 1e-320 })).toThrow('speed must be at least');
  expect(world.add('cy', { home: 'bed', sprite: 'cy.png' })).toBe('cy');
});

test('a row for a later season is found at once in a calendar of very long seasons', () => {
  const calendar = createCalendar({ daysPerSeason: 1e8 });
  expect(village([{ at: '08:00', go: 'field', seasons: ['winter'] }], { calendar }).ben('09:00')).toBe(
    'at home 0',
  );
});

test('a held NPC is not said to be blocked by a door that has opened', () => {
  const { world, map, ben } = village(workday);
  map.close('gate');
  ben('08:05');
  world.hold('ben', 'talk');
  map.open('gate');
  expect(world.explain('ben').blockedBy).toEqual([]);
});

test('a hold that keeps an NPC offstage is named', () => {
  const { world, ben } = village(workday, { ben: { home: 'bus' } });
  world.hold('ben', 'quest');
  ben('09:00');
  expect(world.explain('ben').summary).toContain('is offstage, held by quest');
});

test('a held NPC at a way out does not vanish when its activity changes', () => {
  const { world, ben } = village([{ at: '08:00', go: 'bus', do: 'travel' }], { ben: { home: 'bus' } });
  world.takeOver('ben');
  world.hold('ben');
  world.giveBack('ben');
  expect(ben('09:00')).toBe('held town 0');
  world.release('ben');
  expect(ben()).toBe('offstage town 0');
});

test('NPCs that come and go one by one still take their turns by name', () => {
  const { world, clock } = village([]);
  const order = [];
  world.events.on('departed', ({ npc }) => order.push(npc));
  for (const id of ['zed', '__proto__', 'cy', 'ada', 'constructor']) {
    world.add(id, { home: 'bed', schedule: workday });
    clock.update(1);
  }
  world.remove('cy');
  world.add('cy', { home: 'field', schedule: workday });
  world.add('bo', { home: 'bed', schedule: workday });
  world.remove('bo');
  clock.skipTo('08:00');
  expect(order).toEqual(['__proto__', 'ada', 'constructor', 'cy', 'zed']);
  expect(world.where('cy').position).toEqual(at(5));
});
