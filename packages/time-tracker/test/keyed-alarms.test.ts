import { createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import keyed from './fixtures/clock-v1-keys.json';

const NAMES = ['crop', '__proto__'];
const KEYS = [0, 1, '1', '', 'constructor', 2, 3, 4, 5, 6, 7, 8];
const fields = { name: fc.constantFrom(...NAMES), key: fc.constantFrom(...KEYS), minutes: fc.nat(3) };
const kinds = ['set', 'setKeyed', 'setKeyed', 'cancel', 'cancelOdd', 'unsubscribe'];
const inHandler = fc.record({ kind: fc.constantFrom(...kinds), ...fields });
const command = fc.record({
  kind: fc.constantFrom(...kinds, 'skip', 'reload'),
  ...fields,
  onRing: fc.option(inHandler),
});

/** The clock's alarms as one plain list, in the order in which they were set. */
function createModel(ring) {
  let alarms = [];
  let now = 0;
  const drop = (test) => {
    const { length } = alarms;
    alarms = alarms.filter((alarm) => !test(alarm));
    return length - alarms.length;
  };
  const is = (name, key) => (alarm) => alarm.name === name && alarm.key === key;
  const add = (name, key, { minutes }, data) => {
    const alarm = { name, key, due: now + minutes, data };
    alarms.push(alarm);
    return () => drop((other) => other === alarm);
  };
  return {
    setAlarm: (name, when, data) => add(name, undefined, when, data),
    setKeyedAlarm(name, key, when, data) {
      drop(is(name, key));
      return add(name, key, when, data);
    },
    findAlarm: (name, key) => alarms.find(is(name, key)),
    cancelAlarm: (name, key) => drop(is(name, key)) > 0,
    cancelAlarms: (name, matches) => drop((alarm) => alarm.name === name && matches(alarm.data)),
    skip({ minutes }) {
      for (const end = now + minutes; ; ) {
        const [next] = alarms.filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        now = next?.due ?? end;
        if (!next) return;
        drop((alarm) => alarm === next);
        ring(next.data, { totalMinutes: now });
      }
    },
    reload() {
      alarms = alarms.map((alarm) => ({ ...alarm }));
    },
  };
}

function createReal(ring) {
  const clock = createClock();
  for (const name of NAMES) clock.onAlarm(name, ring);
  return Object.assign(clock, { reload: () => clock.restore(JSON.parse(JSON.stringify(clock.save()))) });
}

function play(create, commands) {
  const log = [];
  const cancels = [];
  const clock = create(({ id, onRing }, now) => {
    log.push(`${id} at ${now.totalMinutes}`);
    if (onRing) run(onRing);
  });
  function run({ kind, name, key, minutes, onRing }) {
    const data = { id: cancels.length, onRing };
    if (kind === 'set') cancels.push(clock.setAlarm(name, { minutes }, data));
    if (kind === 'setKeyed') cancels.push(clock.setKeyedAlarm(name, key, { minutes }, data));
    if (kind === 'cancel') log.push(clock.cancelAlarm(name, key));
    if (kind === 'cancelOdd') log.push(clock.cancelAlarms(name, ({ id }) => id % 2 === 1));
    if (kind === 'unsubscribe') cancels.at(-1 - minutes)?.();
    if (kind === 'skip') clock.skip({ minutes });
    if (kind === 'reload') clock.reload();
    const found = KEYS.map((other) => clock.findAlarm(name, other));
    log.push(found.map((alarm) => alarm && `${alarm.data.id} due ${alarm.due}`).join());
  }
  commands.forEach(run);
  clock.skip({ minutes: 10 });
  return log;
}

test('agrees with a plain list, through reloads and commands from handlers', () => {
  fc.assert(
    fc.property(fc.array(command, { maxLength: 120, size: 'max' }), (commands) => {
      expect(play(createReal, commands)).toEqual(play(createModel, commands));
    }),
  );
});

test('loads keys, follows setTime, and has none after dispose', () => {
  const clock = createClock();
  clock.restore(keyed);
  expect(clock.save()).toEqual(keyed);
  expect(clock.findAlarm('crop', 7)).toEqual({ due: 2, ticks: 72_000, data: { id: 7 } });
  clock.setTime('01:00');
  expect(clock.findAlarm('crop', 7).due).toBe(60);
  clock.dispose();
  expect([clock.findAlarm('crop', 7), clock.cancelAlarms('crop')]).toEqual([undefined, 0]);
});

test('refuses bad keys, times, data and saves, and keeps the alarm', () => {
  const clock = createClock();
  clock.restore(keyed);
  for (const key of [null, Number.NaN, {}]) {
    expect(() => clock.setKeyedAlarm('crop', key, { minutes: 1 })).toThrow('key');
    expect(() => clock.findAlarm('crop', key)).toThrow('key');
    expect(() => clock.restore({ ...keyed, alarms: [{ ...keyed.alarms[0], key }] })).toThrow('key');
  }
  expect(() => clock.cancelAlarm('crop')).toThrow('key');
  expect(() => clock.setKeyedAlarm('crop', 7, { minutes: -1 })).toThrow('duration');
  expect(() => clock.setKeyedAlarm('crop', 7, { minutes: 1 }, new Map())).toThrow('JSON-safe');
  expect(() => clock.restore({ ...keyed, alarms: [...keyed.alarms, keyed.alarms[0]] })).toThrow('alarms[3]');
  expect(clock.save()).toEqual(keyed);
});

test('hands out copies of the data, which may be changed', () => {
  const clock = createClock();
  const json = '{"list":[{"a":1}],"__proto__":{"b":2},"none":null}';
  clock.setKeyedAlarm('crop', 1, { minutes: 1 }, JSON.parse(json));
  clock.cancelAlarms('crop', ({ list }) => list.pop().a++ === 0);
  clock.findAlarm('crop', 1).data.list.pop();
  clock.save().alarms[0].data.list.pop();
  expect(JSON.stringify(clock.findAlarm('crop', 1).data)).toBe(json);
});

test('the first few of many scheduled items are the start of the whole list', () => {
  const clock = createClock();
  for (let i = 0; i < 500; i++) clock.setAlarm(`alarm ${i}`, { minutes: 1 + ((i * 37) % 101) });
  for (const most of [0, 1, 7, 60, 499, 600])
    expect(clock.scheduled(most)).toEqual(clock.scheduled().slice(0, most));
  expect(() => clock.scheduled(-1)).toThrow('max');
});
