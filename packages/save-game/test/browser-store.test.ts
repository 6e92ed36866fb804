import 'fake-indexeddb/auto';
import { dataPart, defineSave } from '@tickwork/save-game';
import { createSaveStore, StoreError } from '@tickwork/save-game/browser';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, setMany } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const saves = defineSave({
  name: 'market-day',
  version: 1,
  create: () => ({ day: 1 }),
  parts: (game) => ({ game: dataPart(game) }),
});
const on = (day) => saves.save({ day });
const open = () => createSaveStore({ name: 'game' });
const plant = (entries) => setMany(Object.entries(entries), createStore('game', 'saves'));
async function days(store, slot = undefined) {
  const { latest, previous, setAside } = await store.read(slot);
  return [latest, previous, ...setAside].map((text) => text && saves.load(text).day);
}
async function withDays(...written) {
  const store = open();
  await Promise.all(written.map((day) => store.save(on(day))));
  return store;
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a game goes on from where the last visit left it', async () => {
  async function visit(warn = vi.fn()) {
    // #region start
    const store = createSaveStore({ name: 'market-day' });
    const game = (await store.load(saves)) ?? { day: 1 };
    game.day++;
    try {
      await store.save(saves.save(game));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      warn(error.message);
    }
    // #endregion start
    return game.day;
  }
  expect([await visit(), await visit()]).toEqual([2, 3]);
});

test('keeps the latest save and the one before, also across visits', async () => {
  expect(await days(await withDays(1, 2, 3))).toEqual([3, 2]);
  const store = open();
  expect(await store.load(saves)).toEqual({ day: 3 });
  await store.save(on(4));
  expect(await days(store)).toEqual([4, 3]);
});

test('other games set the latest save aside for good, in the order of the calls', async () => {
  const store = await withDays(7);
  for (const day of [20, 30]) {
    store.branch();
    for (const later of [0, 1, 2]) void store.save(on(day + later));
  }
  expect(await days(store)).toEqual([32, 31, 22, 7]);
  await store.clearSetAside();
  expect(await days(store)).toEqual([32, 31]);
});

test('what the released demos stored is the default slot', async () => {
  const text = (day) => JSON.stringify(on(day));
  await plant({ latest: text(4), previous: text(3), 'aside 000001': text(1), 'aside 000003': text(2) });
  const store = open();
  expect([await store.list(), await days(store)]).toEqual([['default'], [4, 3, 2, 1]]);
  await store.save(on(9));
  expect(await days(store)).toEqual([9, 3, 4, 2, 1]);
});

test('slots of any name are apart, and can be listed and deleted', async () => {
  const store = await withDays(1);
  for (const slot of ['latest', '__proto__']) for (const day of [5, 6]) await store.save(on(day), slot);
  expect(await store.list()).toEqual(['__proto__', 'default', 'latest']);
  await store.delete('latest');
  expect([await days(store), await days(store, '__proto__')]).toEqual([
    [1, undefined],
    [6, 5],
  ]);
  expect(await store.load(saves, 'latest')).toBeUndefined();
  await store.delete('default');
  expect(await store.list()).toEqual(['__proto__']);
});

test.each([
  ['{"day":', 'damaged'],
  [JSON.stringify({ ...on(1), version: 2 }), 'newer'],
  [null, 'foreign'],
])('the unreadable save %s is reported and never overwritten', async (latest, reason) => {
  await withDays(1, 2);
  await plant({ latest });
  const store = open();
  await expect(store.load(saves)).rejects.toMatchObject({ name: 'SaveError', reason });
  expect(saves.load((await store.read()).previous)).toEqual({ day: 1 });
  for (const day of [2, 3, 4]) await store.save(on(day));
  expect((await store.read()).setAside).toEqual([String(latest)]);
});

test('a store that fills up halfway through a save changes nothing, and works again later', async () => {
  const store = await withDays(1, 2);
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key === 'latest') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(store.save(on(3))).rejects.toMatchObject({ reason: 'full' });
  expect(await days(store)).toEqual([2, 1]);
  spy.mockRestore();
  await store.save(on(3));
  expect(await days(store)).toEqual([3, 2]);
});

test('says so when there is no storage', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await expect(open().list()).rejects.toMatchObject({ reason: 'unavailable' });
  await expect(open().save({})).rejects.toMatchObject({ reason: 'unavailable' });
});

test('a second tab may read, but writes only once the first is done', async () => {
  let isHeld = false;
  async function request(_name, _options, hold) {
    if (isHeld) return hold(null);
    isHeld = true;
    await hold({});
    isHeld = false;
  }
  vi.stubGlobal('navigator', { locks: { request } });
  const [first, second] = [await withDays(1), open()];
  await expect(second.delete('default')).rejects.toMatchObject({ reason: 'other-tab' });
  expect(await days(second)).toEqual([1, undefined]);
  void first.save(on(2));
  first.dispose();
  await second.save(on(9));
  expect(await days(second)).toEqual([9, 1, 2]);
  await expect(first.save(on(3))).rejects.toThrow('disposed');
});

test('even without Web Locks, a tab cannot overwrite what another has saved since', async () => {
  const first = await withDays(1);
  const second = open();
  await second.load(saves);
  await first.save(on(2));
  await second.read();
  await expect(second.save(on(9))).rejects.toMatchObject({ reason: 'overtaken' });
  expect(await days(first)).toEqual([2, 1]);
  second.branch();
  await second.save(on(9));
  expect(await days(first)).toEqual([9, 1, 2]);
});

test('misuse is refused', async () => {
  expect(() => createSaveStore({})).toThrow('name');
  await expect(open().save({ hens: new Map() })).rejects.toThrow('hens');
  await expect(open().save(on(1), 3)).rejects.toThrow('slot');
  await expect(open().delete()).rejects.toThrow('slot');
  await expect(open().load('default')).rejects.toThrow('load');
});
