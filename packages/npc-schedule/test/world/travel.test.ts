import { describe, expect, test } from 'vitest';
import { at, doors, village, workday } from './village';

test('an NPC walks from door to door at its pace', () => {
  const { world, ben, take } = village(workday);
  expect([ben('08:04'), world.where('ben').eta]).toEqual(['walking home 4', 520]);
  expect(ben('08:15')).toBe('walking farm 5');
  expect(world.motion('ben')).toEqual({ points: [at(5), at(20)], until: 510, door: 'gate', speed: 1 });
  expect([ben('09:00'), world.motion('ben').facing]).toEqual(['at town 10', 2]);
  expect(take()).toEqual([
    '08:00 departed counter',
    '08:10 changedScene farm',
    '08:30 changedScene town',
    '08:40 arrived counter',
  ]);
});

test("it is part-way along the map's walk, not on the straight line", () => {
  const { world, clock } = village(workday, {
    map: { walk: (_, from, to) => [from, at(from.x, 3), at(to.x, 3), to] },
  });
  clock.skipTo('08:05');
  expect(world.where('ben').position).toEqual(at(2, 3));
});

test('a new activity in the same place is no walk', () => {
  const { ben, take } = village([{ at: '07:00', go: 'bed', do: 'read' }]);
  expect([ben('08:00'), take()]).toEqual(['at home 0', ['07:00 activityChanged bed']]);
});

test('a late NPC heads for its current goal, and reports what it missed', () => {
  const { ben, take } = village([
    { at: '08:00', go: 'counter' },
    { at: '08:20', go: 'field' },
  ]);
  expect(ben('08:22')).toBe('walking farm 8');
  ben('09:00');
  expect(take().slice(2)).toEqual(['08:20 missed counter', '08:20 departed field', '08:25 arrived field']);
});

test('it goes offstage at an exit or on the spot, and comes back from there', () => {
  const { ben } = village([
    { at: '07:00', go: 'bus' },
    { at: '09:00', go: 'counter' },
    { at: '10:00', go: 'offstage' },
    { at: '11:00', go: 'bed' },
  ]);
  expect(['07:05', '08:00', '09:30', '10:30', '11:01'].map(ben)).toEqual([
    'walking home 5',
    'offstage town 0',
    'at town 10',
    'offstage town 10',
    'walking town 9',
  ]);
});

describe('holds and take-overs', () => {
  test('a walker who is talked to resumes from that spot, once every hold is released', () => {
    const { world, ben, take } = village(workday);
    ben('08:15');
    take();
    for (const reason of ['talk', 'talk', 'gift']) world.hold('ben', reason);
    world.release('ben', 'talk');
    expect(ben('09:00')).toBe('held farm 5');
    world.release('ben', 'gift');
    expect([ben(), ben('09:05'), ben('10:00')]).toEqual(['walking farm 5', 'walking farm 10', 'at town 10']);
    expect([take(), world.explain('ben').late]).toEqual([
      ['09:15 changedScene town', '09:25 arrived counter'],
      45,
    ]);
  });

  test('a take-over wins over a schedule boundary until it is given back', () => {
    const { world, ben, take } = village(workday);
    world.takeOver('ben');
    expect([ben('19:00'), take()]).toEqual([
      'taken-over home 0',
      ['18:00 missed counter', '18:00 activityChanged bed'],
    ]);
    expect(() => world.giveBack('ben', { scene: 'moon', position: at(0) })).toThrow('no scene "moon"');
    world.giveBack('ben', { scene: 'farm', position: at(7) });
    expect([ben('19:02'), ben('20:00')]).toEqual(['walking farm 5', 'at home 0']);
    expect(() => world.giveBack('ben')).toThrow('not been taken over');
  });
});

describe('doors', () => {
  const withDoor = (door, options = {}) => village(workday, { map: { doors: [...doors, door] }, ...options });

  test('a staff-only shortcut is used only by key holders', () => {
    const shortcut = { from: 'home', to: 'town', fromAt: at(1), toAt: at(9), key: 'staff' };
    expect([
      withDoor(shortcut).ben('08:02'),
      withDoor(shortcut, { ben: { keys: ['staff'] } }).ben('08:02'),
    ]).toEqual(['walking home 2', 'at town 10']);
  });

  test('of two doors between the same scenes the nearer is used, and the NPC comes out at its other side', () => {
    expect(
      withDoor({ id: 'hatch', from: 'home', to: 'farm', fromAt: at(2), toAt: at(15) }).ben('08:03'),
    ).toBe('walking farm 16');
  });

  test('a door locked while nobody watches makes an NPC reroute', () => {
    const { map, ben } = withDoor({ id: 'stile', from: 'farm', to: 'town', fromAt: at(-30), toAt: at(10) });
    ben('08:15');
    map.close('gate');
    expect([ben('08:20'), ben('08:50')]).toEqual(['walking farm 0', 'at town 10']);
  });

  test('with no other way it waits, says why once, and goes on when the door opens', () => {
    const { map, world, ben, take } = village(workday);
    ben('08:15');
    take();
    map.close('gate');
    map.close('porch');
    expect([ben('10:00'), world.explain('ben').blockedBy]).toEqual(['blocked farm 5', ['gate']]);
    map.open('gate');
    expect([ben('11:00'), take()]).toEqual([
      'at town 10',
      ['08:15 blocked counter', '10:15 changedScene town', '10:25 arrived counter'],
    ]);
  });

  test("an error in the game's walk surfaces, and leaves the NPC waiting", () => {
    let broken = true;
    const { clock, map, ben } = village(workday, {
      map: { walk: (_, from, to) => (broken ? null.points : [from, to]) },
    });
    expect(() => clock.skipTo('08:00')).toThrow(TypeError);
    expect(ben()).toBe('blocked home 0');
    broken = false;
    map.invalidate('home');
    expect(ben('09:00')).toBe('at town 10');
  });
});

test('after the time is set back, an NPC sets off from where it was', () => {
  const { clock, ben } = village(workday);
  ben('08:15');
  clock.setTime({ day: 1, hour: 7 });
  expect([ben(), ben('07:03')]).toEqual(['walking farm 5', 'walking farm 2']);
});

describe('callbacks', () => {
  test('at one instant alarms come first, then timers, then NPCs by name', () => {
    const twin = { home: 'bed', schedule: workday };
    const { clock, world } = village(workday, { npcs: { zoe: twin, ada: twin } });
    const order = [];
    world.add('cy', twin);
    world.events.on('departed', ({ npc }) => order.push(npc));
    clock.daily('08:00', () => order.push('timer'));
    clock.setAlarm('bell', { hours: 2 });
    clock.onAlarm('bell', () => order.push('alarm'));
    clock.skipTo('08:01');
    expect(order).toEqual(['alarm', 'timer', 'ada', 'ben', 'cy', 'zoe']);
  });

  test('a listener may give commands or throw, and the world stays whole', () => {
    const { clock, world, ben } = village(workday, { npcs: { zoe: { home: 'bed', schedule: workday } } });
    world.events.on('departed', ({ npc }) => npc === 'ben' && [world.remove('zoe'), null.oops]);
    world.events.once('changedScene', () => world.hold('ben'));
    expect(() => clock.skipTo('08:00')).toThrow(TypeError);
    expect([ben('09:00'), world.npcs]).toEqual(['held farm 0', ['ben']]);
  });

  test('listeners that answer each other without end get an error that names the loop', () => {
    const { world } = village([{ at: '01:00', go: 'counter', when: { rain: true } }]);
    for (const name of ['departed', 'missed'])
      world.events.on(name, () => world.setFact('rain', !world.fact('rain')));
    expect(() => world.setFact('rain', true)).toThrow('in a loop');
  });

  test('a disposed world lets go of the clock', () => {
    const { world, ben, take } = village(workday);
    world.dispose();
    expect([ben('12:00'), take()]).toEqual(['at home 0', []]);
    expect(() => world.hold('ben')).toThrow('disposed');
  });
});

describe('watching', () => {
  function watched(...scenes) {
    const game = village(workday);
    const seen = [];
    const note =
      (call, scene) =>
      ({ id, status }) =>
        seen.push(`${call} ${scene} ${id} ${status}`);
    const stops = scenes.map((scene) =>
      game.world.watch(scene, {
        enter: note('enter', scene),
        move: note('move', scene),
        leave: note('leave', scene),
      }),
    );
    return { ...game, stops, seen: () => seen.splice(0) };
  }

  test('reports those already there, then each change, in several scenes', () => {
    const { clock, seen, stops } = watched('farm', 'home');
    for (let i = 0; i < 135 * 4; i++) clock.update(0.25);
    expect(seen()).toEqual([
      'enter home ben at',
      'move home ben walking',
      'leave home ben walking',
      'enter farm ben walking',
    ]);
    stops[0]();
    clock.skip({ hours: 1 });
    expect(seen()).toEqual([]);
  });

  test('is silent during a skip, and catches up once', () => {
    const { clock, seen } = watched('home', 'farm', 'town');
    seen();
    clock.skipTo('08:33');
    expect(seen()).toEqual(['leave home ben walking', 'enter town ben walking']);
    clock.skip({ minutes: 1 });
    expect(seen()).toEqual(['move town ben walking']);
  });

  test('follows NPCs that are added, rescheduled and removed', () => {
    const { world, seen } = watched('farm');
    world.add('cat', { home: 'field' });
    world.reschedule('cat', [{ at: '05:00', go: 'bed' }]);
    world.remove('cat');
    expect(seen()).toEqual(['enter farm cat at', 'move farm cat walking', 'leave farm cat walking']);
    expect(() => world.where('cat')).toThrow('no NPC "cat"');
    expect(() => world.add('ben', { home: 'bed' })).toThrow('already');
  });
});
