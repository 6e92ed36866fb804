import { createSenses } from '@tickwork/perception';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import told from './fixtures/senses-v1-told.json';
import { at, eye, record, target, viaJson } from './helpers';

const guard = (options = {}) => createSenses({ sight: { range: 10 }, memory: 3, ...options });

test('takes a memory with its age, senses nobody, and fires only forgotten', () => {
  const [a, b] = [guard(), guard()];
  const log = record(b);
  expect(b.tell(eye, a.recall('thief'))).toBe(0);
  a.update(1, eye, [target('thief', 0, 5)]);
  a.update(2, eye, []);
  expect(b.tell(eye, a.recall('thief'))).toBe(1);
  expect(b.recall('thief')).toEqual({ ...a.recall('thief'), hops: 1 });
  expect([b.canSee('thief'), b.sensed(), log]).toEqual([false, [], []]);
  b.update(1.5, eye, []);
  expect(log).toEqual(['forgotten thief']);
});

test('an older report changes nothing, a newer never lowers awareness, and of two calls the later holds', () => {
  const senses = guard();
  senses.tell(eye, target(1, 1, 1, { age: 1, awareness: 0.5 }));
  expect(senses.tell(eye, target(1, 2, 2, { age: 2 }))).toBe(0);
  senses.tell(eye, target(1, 3, 3, { age: 0.5, awareness: 0.1 }));
  expect(senses.recall(1)).toMatchObject({ position: at(3, 3), age: 0.5, awareness: 0.5 });
  senses.tell(eye, [target(1, 4, 4), target(1, 5, 5)]);
  expect(senses.recall(1)).toMatchObject({ position: at(5, 5), age: 0, awareness: 1 });
});

test('a target in sight stays where it is seen, and is noticed at the next update', () => {
  const senses = guard({ awareness: { rise: 0.1 } });
  const log = record(senses);
  senses.update(1, eye, [target(1, 0, 5)]);
  senses.tell(eye, target(1, 9, 9));
  senses.restore(viaJson(senses.save()));
  expect([senses.recall(1), log]).toEqual([{ id: 1, position: at(0, 5), age: 0, awareness: 1 }, []]);
  senses.update(0.1, eye, [target(1, 0, 5)]);
  expect(log).toEqual(['noticed 1']);
});

test('leaves out itself, unwanted tags and what it would have forgotten', () => {
  const senses = guard({ tags: ['foe'] });
  const reports = [{}, { tags: ['friend'] }, { age: 4 }, { hops: 32 }, { tags: ['foe'] }, {}];
  const list = reports.map((more, id) => target(id, 0, 0, more));
  expect(senses.tell({ id: 0 }, list)).toBe(2);
  expect(senses.memories().map(({ id }) => id)).toEqual([4, 5]);
});

test('two guards who talk between their updates forget on time', () => {
  const guards = [guard(), guard()];
  guards[0].update(0.5, eye, [target(1, 0, 5)]);
  guards[1].tell(eye, guards[0].sensed());
  for (let step = 0; step < 7; step++) {
    for (const [i, senses] of guards.entries()) {
      senses.update(0.5, eye, []);
      senses.tell(eye, guards[1 - i].memories());
    }
    if (step === 4) expect(guards[0].recall(1).age).toBe(2.5);
    if (step === 6) expect(guards.map((senses) => senses.recall(1))).toEqual([undefined, undefined]);
  }
});

test('a rumour dies whoever tells whom, and the same with reloads', () => {
  const sources = fc.array(fc.array(fc.nat(5), { maxLength: 4 }), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(sources, fc.constantFrom(0.1, 0.5, 2), (tellers, dt) => {
      const play = (reloads) => {
        const guards = tellers.map(() => guard());
        for (const [i, senses] of guards.entries()) senses.update(dt, eye, [target(1, i, 5)]);
        const log = [];
        for (let step = 0; step < 3 / dt + 34; step++) {
          for (const [i, senses] of guards.entries()) {
            senses.update(dt, eye, []);
            for (const other of tellers[i]) senses.tell(eye, guards[other % guards.length].recall(1));
            if (reloads) senses.restore(viaJson(senses.save()));
            log.push(senses.recall(1));
          }
        }
        expect(guards.flatMap((senses) => senses.memories())).toEqual([]);
        return log;
      };
      expect(play(true)).toEqual(play(false));
    }),
  );
});

test('loads a save with hearsay, and refuses a damaged count', () => {
  const senses = guard();
  senses.restore(told);
  expect(() => senses.restore({ ...told, memories: [{ ...told.memories[0], hops: 0.5 }] })).toThrow('hops');
  expect(senses.save()).toEqual(told);
});

test.each([
  null,
  'thief',
  { id: 2 },
  { position: at(0, 0) },
  ...[{ age: -1 }, { age: null }, { awareness: 2 }, { hops: 0.5 }, { tags: 'foe' }].map((more) =>
    target(2, 0, 0, more),
  ),
])('refuses a bad report, and takes none of its list %#', (bad) => {
  const senses = guard();
  expect(() => senses.tell(eye, [target(1, 0, 0), bad])).toThrow(RangeError);
  expect(senses.memories()).toEqual([]);
});

test('refuses a call without an eye, and one after dispose', () => {
  const senses = guard();
  expect(() => senses.tell(target(1, 0, 0))).toThrow('tell(eye, reports)');
  expect(() => senses.tell(undefined, [])).toThrow('The eye');
  senses.dispose();
  expect(() => senses.tell(eye, [])).toThrow('disposed');
});
