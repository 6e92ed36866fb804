import { createNpcWorld } from '@tickwork/npc-schedule';
import { expect, test } from 'vitest';
import { places, village, workday } from './village';

test('a door that map.restore alone closes stops a walker, and one that it opens lets them on', () => {
  const { map, ben, take } = village(workday);
  const open = map.save();
  map.close('gate');
  const closed = map.save();
  map.open('gate');
  ben('08:15');
  take();
  map.restore(closed);
  expect([ben('09:00'), take()]).toEqual(['blocked farm 5', ['08:15 blocked counter']]);
  map.restore(open);
  expect(ben('09:25')).toBe('at town 10');
});

test.each(['07:00', '08:05', '08:20', '19:00'])(
  'clock.restore alone, to %s, acts as setTime does',
  (time) => {
    const [restored, set] = [village(workday), village(workday)];
    restored.ben('08:15');
    set.ben('08:15');
    restored.clock.restore(village([], { start: time }).clock.save());
    set.clock.setTime(time);
    for (const game of [restored, set]) game.clock.skip({ minutes: 2 });
    expect([restored.take(), restored.save()]).toEqual([set.take(), set.save()]);
  },
);

test('a save made straight after clock.restore alone can be loaded', () => {
  const game = village(workday);
  const early = game.clock.save();
  game.ben('08:15');
  game.clock.restore(early);
  const second = village(workday);
  second.load(game.save());
  expect(second.ben()).toBe('walking farm 5');
});

test('a listener of one world finds another on the same clock whole after a jump in time', () => {
  const { clock, map, world } = village(workday);
  const npcs = { ada: { home: 'bed', speed: 1, schedule: workday } };
  const other = createNpcWorld({ clock, map, places, npcs });
  clock.skipTo('08:15');
  world.events.once('departed', () => other.hold('ada'));
  clock.setTime('07:00');
  expect(other.where('ada')).toMatchObject({ status: 'held', scene: 'farm', position: { x: 5 } });
});

test("events that were still untold at a listener's save come after loading, once", () => {
  const rows = [...workday, { at: '08:15', go: 'bed' }];
  const first = village(rows);
  let saved = {};
  first.world.events.once('missed', () => {
    saved = first.save();
    first.take();
  });
  first.ben('09:00');
  const rest = first.take().filter((line) => !line.includes('missed'));
  expect(rest[0]).toBe('08:15 departed bed');

  const second = village(rows);
  second.load(saved);
  expect([second.take(), second.save()]).toEqual([[], saved]);
  second.ben('09:00');
  expect([second.take(), second.save()]).toEqual([rest, first.save()]);
  expect(() => second.load({ ...saved, world: { ...saved.world, untold: [['won', {}]] } })).toThrow(/untold/);
});
