import { createTileMap, createTileWalk } from '@tickwork/navmesh-movement/tiles';
import { expect, test } from 'vitest';
import { to, town } from './town';
import { at } from './village';

const sitter = { schedule: to(['bench', 'pond']) };
const crowd = (npc) => ({ a: npc, b: npc, c: npc, d: npc });
const spotsIn = (world) => new Set(world.npcs.map((id) => JSON.stringify(world.where(id).position))).size;

test('a choice fills its places in order, a spot each, and the last takes the overflow', () => {
  const { clock, world } = town(crowd(sitter));
  clock.skipTo('10:00');
  expect(world.npcs.map((id) => world.where(id).place)).toEqual(['bench', 'bench', 'pond', 'pond']);
  expect(spotsIn(world)).toBe(4);
  expect(world.explain('c').inForce).toMatchObject({
    row: { go: 'pond' },
    written: { go: ['bench', 'pond'] },
  });
});

test('a seat that is left at the same instant is free', () => {
  const { clock, world } = town({
    a: { schedule: to(['inn', 'pond']) },
    z: { schedule: [{ at: '07:00', go: 'inn' }, ...to('bed')] },
  });
  clock.skipTo('10:00');
  expect(world.where('a').place).toBe('inn');
});

test('listed spots are taken in order, with their facing', () => {
  const { clock, world } = town({ a: { schedule: to('pew') }, b: { schedule: to('pew') } });
  clock.skipTo('10:00');
  expect([world.motion('a'), world.motion('b')]).toMatchObject([
    { points: [at(41)], facing: 1 },
    { points: [at(42)] },
  ]);
});

test('one who roams keeps to free ground within the radius, never jumps, and walks back to its spot', () => {
  const tiles = createTileMap({
    width: 44,
    height: 4,
    agentRadius: 0.2,
    blocked: (column, row) => column === 21 && row < 2,
  });
  const schedule = [...to('bench', { roam: 3 }), { at: '13:00', go: 'bench' }];
  const { clock, world } = town(
    { ada: { schedule } },
    {
      walk: createTileWalk({ town: tiles }),
      places: { bed: { scene: 'town', position: at(10, 1) }, bench: { scene: 'town', position: at(20, 1) } },
    },
  );
  clock.skipTo('09:30');
  const seen = new Set();
  for (let last = world.where('ada').position; clock.minutes < 800; clock.skip({ minutes: 0.5 })) {
    const { position, status, place } = world.where('ada');
    const { column, row } = tiles.tileAt(position);
    expect([status, place, tiles.isBlocked(column, row)]).toEqual(['at', 'bench', false]);
    expect(Math.hypot(position.x - 20, position.z - 1)).toBeLessThan(3.001);
    expect(Math.hypot(position.x - last.x, position.z - last.z)).toBeLessThan(0.751);
    seen.add(`${column} ${row}`);
    last = position;
  }
  expect(seen.size).toBeGreaterThan(6);
  expect(world.where('ada').position).toEqual(at(20, 1));
});

test('an errand waits for its time, outranks all rows, and comes once', () => {
  const { clock, world } = town(crowd({ schedule: to('inn', { priority: 9, until: '09:00' }) }));
  const id = world.addErrand(['a', 'b'], {
    go: 'pond',
    from: { day: 2, hour: 23 },
    until: { day: 3, hour: 1 },
  });
  const placeAt = (day, hour) => clock.skipTo({ day, hour }) && world.where('a').place;
  expect([placeAt(1, 23), placeAt(2, 22), placeAt(3, 0)]).toEqual(['inn', 'inn', 'pond']);
  expect([world.explain('b').errand, spotsIn(world)]).toEqual([id, 3]);
  expect([placeAt(3, 1), placeAt(4, 0), world.cancelErrand(id)]).toEqual(['inn', 'inn', false]);
  expect(() => world.addErrand('a', { go: 'pond', until: { day: 1 } })).toThrow('not after its start');
  expect(() => world.cancelErrand(99)).toThrow('no errand');
});

test('a festival takes everyone, and stays called off after a reload', () => {
  const festivals = { fair: { go: 'pond', from: { hour: 9 }, until: { hour: 12 } } };
  const { clock, world, save } = town(crowd({}), { festivals });
  clock.skipTo('10:00');
  expect([spotsIn(world), world.cancelErrand('fair')]).toEqual([4, true]);
  const later = town(crowd({}), { festivals });
  later.load(save());
  expect(later.world.where('d').place).toBe('bed');
});

test('rows pass over a removed place until it is built again, also after a reload', () => {
  const { clock, world, save } = town({ a: {} });
  world.reschedule('a', to(world.addPlace('__proto__', { scene: 'town', position: at(5) })));
  clock.skipTo('10:00');
  world.removePlace('__proto__');
  expect(() => world.removePlace('bed')).toThrow('home of "a"');
  const later = town({ a: {} });
  later.load(save());
  expect(later.world.where('a')).toMatchObject({ place: 'bed', status: 'walking', position: at(5) });
  later.world.addPlace('__proto__', { scene: 'town', position: at(7) });
  later.clock.skipTo('11:00');
  expect(later.world.where('a').position).toEqual(at(7));
});

test('an escort is saved where it has been led, and walks back from there', () => {
  const { world, save } = town({ a: {} });
  expect(() => world.setPosition('a', { scene: 'town', position: at(9) })).toThrow('not been taken over');
  world.takeOver('a');
  world.setPosition('a', { scene: 'town', position: at(9) });
  const later = town({ a: {} });
  later.load(save());
  later.world.giveBack('a');
  expect(later.world.explain('a')).toMatchObject({ position: at(9), status: 'walking', late: 0 });
  expect(later.log).toEqual(['a departed bed']);
});

test('an errand that ends at a time of day ends after midnight if it must', () => {
  const { clock, world } = town({ ada: { schedule: to('inn') } });
  world.addErrand('ada', { go: 'pond', from: { hour: 23 }, until: { hour: 1 } });
  const places = ['22:30', '00:45', '02:30'].map((time) => {
    clock.skipTo(time);
    return world.where('ada').place;
  });
  expect(places).toEqual(['inn', 'pond', 'inn']);
});
