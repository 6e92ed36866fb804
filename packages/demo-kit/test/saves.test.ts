import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readSaveFile } from '../src/saves/read-save-file';
import { SaveStore } from '../src/saves/save-store';

const describe = ({ day, version = 1 }) => {
  if (version > 1) throw new Error('It is newer.');
  return `day ${day}`;
};
const opened = [];
const open = () => opened[opened.push(new SaveStore({ name: 'game', describe })) - 1];
const plant = (value) => set('latest', value, createStore('game', 'saves'));
async function days(store) {
  const { latest, previous, setAside } = await store.list();
  return [latest, previous, ...setAside].map((save) => save?.data.day);
}
async function withDays(...written) {
  const store = open();
  await Promise.all(written.map((day) => store.write({ day })));
  return store;
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});
afterEach(() => {
  for (const store of opened.splice(0)) store.close();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('keeps the latest save and the one before, also across visits', async () => {
  expect(await days(await withDays(1, 2, 3))).toEqual([3, 2]);
  const store = open();
  expect(await store.resume()).toEqual({ data: { day: 3 }, description: 'day 3' });
  await store.write({ day: 4 });
  expect(await days(store)).toEqual([4, 3]);
});

test('other games set the latest save aside for good', async () => {
  const store = await withDays(7);
  for (const day of [20, 30]) {
    store.branch();
    for (const later of [0, 1, 2]) await store.write({ day: day + later });
  }
  expect(await days(store)).toEqual([32, 31, 22, 7]);
});

test.each([
  ['{"day":', '{"day":', /damaged/],
  ['{"version":2}', { version: 2 }, /newer/],
  [null, null, /./],
])('the unreadable save %s is reported and never overwritten', async (stored, data, problem) => {
  await withDays(1, 2);
  await plant(stored);
  const store = open();
  expect((await store.resume()).problem).toMatch(problem);
  expect((await store.list()).previous.description).toBe('day 1');
  for (const day of [2, 3, 4]) await store.write({ day });
  expect((await store.list()).setAside.map((save) => save.data)).toEqual([data]);
});

test('a store that fills up halfway through a write changes nothing, and works again later', async () => {
  const store = await withDays(1, 2);
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key === 'latest') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(store.write({ day: 3 })).rejects.toMatchObject({ reason: 'full' });
  expect(await days(store)).toEqual([2, 1]);
  spy.mockRestore();
  await store.write({ day: 3 });
  expect(await days(store)).toEqual([3, 2]);
});

test('says so when there is no storage', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await expect(open().list()).rejects.toMatchObject({ reason: 'unavailable' });
  await expect(open().write({})).rejects.toMatchObject({ reason: 'unavailable' });
});

test('even without Web Locks, a tab cannot overwrite what another has saved since', async () => {
  const first = await withDays(1);
  const second = open();
  await second.resume();
  await first.write({ day: 2 });
  await second.list();
  await expect(second.write({ day: 9 })).rejects.toMatchObject({ reason: 'overtaken' });
  expect(await days(first)).toEqual([2, 1]);
  second.branch();
  await second.write({ day: 9 });
  expect(await days(first)).toEqual([9, 1, 2]);
});

const text = '\ufeff{"name":"Zoë"}\r\n';
test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-16 LE', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
  ['unmarked UTF-16', Buffer.from(text.slice(1), 'utf16le')],
])('reads a file in %s', async (_, bytes) => {
  expect(await readSaveFile(new Blob([bytes]))).toEqual({ name: 'Zoë' });
});

test.each([
  ['empty', ' \n'],
  ['not a save', 'PK\x03\x04'],
  ['cut short', '{"day":'],
  ['too large', ' '.repeat(21e6)],
])('refuses a file that is %s', async (cause, content) => {
  await expect(readSaveFile(new Blob([content]))).rejects.toThrow(cause);
});
