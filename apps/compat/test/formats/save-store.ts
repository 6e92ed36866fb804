// The entries of a browser's database. The first release's are from the demos' own store, which had the default slot alone.
import 'fake-indexeddb/auto';
import { createSaveStore } from '@tickwork/save-game/browser';
import { clear, createStore, entries, setMany } from 'idb-keyval';

const NAME = 'market-day';
const database = createStore(NAME, 'saves');

export async function write() {
  await clear(database);
  const store = createSaveStore({ name: NAME });
  for (const slot of ['default', 'latest', 'Zoë']) {
    for (let day = 1; day <= 6; day++) {
      if (day % 2 === 1) store.branch(slot);
      await store.save({ slot, day }, slot);
    }
  }
  store.dispose();
  return entries(database);
}

export async function read(saved) {
  await clear(database);
  await setMany(saved, database);
  const store = createSaveStore({ name: NAME });
  const seen = {};
  for (const slot of await store.list()) {
    const found = await store.read(slot);
    await store.save({ day: 'of a new game' }, slot);
    seen[slot] = { found, afterNewGame: await store.read(slot) };
  }
  store.dispose();
  return seen;
}
