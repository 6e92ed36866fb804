import 'fake-indexeddb/auto';
import { createPool } from '@tickwork/object-pool';
import { dataPart, defineSave, machinePart, poolPart, referencePart } from '@tickwork/save-game';
import { createSaveStore, readFile } from '@tickwork/save-game/browser';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { isRefused, withJunk } from '../../../tooling/damage';
import { options, played, saves } from './game';

const purse = {
  name: 'purse',
  version: 1,
  create: () => ({ coins: 0 }),
  parts: (game) => ({ purse: dataPart(game) }),
};
const rich = defineSave(purse).save({ coins: 9 });
const schema = v.object({ coins: v.number() });

test.each([
  ['create', { create: async () => ({ coins: 0 }) }],
  ['afterLoad', { afterLoad: () => Promise.reject(new Error('Too late.')) }],
  ['Its beforeRestore', { parts: (game) => ({ purse: { ...dataPart(game), async beforeRestore() {} } }) }],
])('a load is refused if %s is async, and does not give a game without its save', (what, change) => {
  expect(() => defineSave({ ...purse, ...change }).load(rich)).toThrow(`${what} is async`);
});

test('a part is named whatever it throws', () => {
  const fail = () => {
    throw Object.assign(Object.create(null), { code: 7 });
  };
  const failing = defineSave({ ...purse, parts: () => ({ purse: { save: fail, restore: fail } }) });
  expect(() => failing.save({})).toThrow('The part "purse" cannot be saved. { code: 7 }');
  expect(() => failing.load(rich)).toThrow('The part "purse" cannot be loaded. { code: 7 }');
});

test('a game may be saved and loaded from the hooks of a load', () => {
  const running = played();
  const saved = saves.save(running);
  let inner: unknown;
  const meddling = defineSave({
    ...options,
    afterLoad() {
      if (inner) return;
      inner = meddling.save(running);
      inner = meddling.save(meddling.load(inner));
    },
  });
  expect([meddling.save(meddling.load(saved)), inner]).toEqual([saved, saved]);
});

describe('parts', () => {
  test.each([[{ coins: 9 }], [[1, 2]]])('%j is kept by restoring what its own save gave', (data) => {
    const before = structuredClone(data);
    const part = dataPart(data);
    part.restore(part.save());
    expect(data).toEqual(before);
  });

  test('a schema or a list of fields is not taken for no options', () => {
    expect(() => dataPart({ coins: 0 }, schema)).toThrow('as { schema }');
    expect(() => dataPart({ coins: 0 }, ['coins'])).toThrow('The options must be an object');
  });

  test.each([
    ['dataPart', dataPart, [{ coins: 1 }, { schema, only: ['coins'] }]],
    ['poolPart', poolPart, [createPool({ create: () => ({}) }), (item) => dataPart(item)]],
    ['machinePart', machinePart, [{}, 'brain', { restore() {} }]],
    ['referencePart', referencePart, [{}, 'mark', new Map()]],
  ])('junk for %s gets a clear error, at once or on saving', (_, make, good) => {
    let refusals = 0;
    const check = (args) => {
      const junked = defineSave({ ...purse, parts: () => ({ part: make(...args) }) });
      if (isRefused(() => junked.load(junked.save({})))) refusals++;
    };
    fc.assert(fc.property(withJunk(good), check), { numRuns: 300 });
    expect(refusals).toBeGreaterThan(0);
  });
});

describe('in a browser', () => {
  /** Like {@link isRefused}, for a call that may reject. */
  async function rejects(work) {
    try {
      await work();
      return false;
    } catch (error) {
      return isRefused(() => {
        throw error;
      });
    }
  }

  test.each([
    ['save', [rich, 'slot']],
    ['load', [{ load: JSON.parse }, 'slot']],
    ...['branch', 'read', 'delete', 'clearSetAside'].map((method) => [method, ['slot']]),
  ])("junk for a store's %s is refused clearly, or loses no save", async (method, good) => {
    const store = createSaveStore({ name: `junk for ${method}` });
    const check = async (args) => {
      await store.save('{"day":1}', 'slot');
      await rejects(() => store[method](...args));
      expect(JSON.stringify(await store.read('slot'))).toContain('day');
    };
    await fc.assert(fc.asyncProperty(withJunk(good), check), { numRuns: 40 });
    store.dispose();
  });

  test('a save that an async load refuses is set aside, and not overwritten', async () => {
    const store = createSaveStore({ name: 'async' });
    await store.save({ day: 1 });
    await expect(store.load({ load: () => Promise.reject(new Error('No.')) })).rejects.toThrow('No.');
    await store.save({ day: 2 });
    expect((await store.read()).setAside).toEqual(['{"day":1}']);
    store.dispose();
  });

  test('junk for readFile gets a clear error', async () => {
    let refusals = 0;
    const check = async (args) => {
      if (await rejects(() => readFile(...args))) refusals++;
    };
    await fc.assert(fc.asyncProperty(withJunk([new Blob(['{}']), { maxSize: 9, decode: String }]), check));
    expect(refusals).toBeGreaterThan(0);
  });
});
