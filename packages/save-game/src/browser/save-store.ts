import { checkFunction, mustBe } from '@tickwork/internal';
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { SaveSlot, SaveStore, SaveStoreOptions } from './api';
import { asideKeys, DEFAULT_SLOT, keyOf, nextAsideKey, slotOf } from './keys';
import { StoreError, toStoreError } from './store-error';
import { claimTab } from './tab-lock';
import { toText } from './to-text';

function checkName(what: string, name: unknown): void {
  if (typeof name !== 'string' || name === '') throw mustBe(what, 'a string that is not empty', name);
}

const keysIn = (store: IDBObjectStore): Promise<IDBValidKey[]> => promisifyRequest(store.getAllKeys());

async function textAt(store: IDBObjectStore, key: IDBValidKey): Promise<string | undefined> {
  const stored: unknown = await promisifyRequest(store.get(key));
  return typeof stored === 'string' ? stored : JSON.stringify(stored);
}

/** Does all of some work on a transaction, or none. The work may await only the transaction's own requests. */
function atomically<T>(store: IDBObjectStore, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    const result = work(store);
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    result
      .catch((error) => {
        reject(error);
        transaction.abort();
      })
      // A request that fails has aborted it already.
      .catch(() => {});
  });
}

class IndexedStore implements SaveStore {
  readonly #name: string;
  readonly #released = new AbortController();
  /** By slot: the latest save, where the game follows from it. If the stored one differs, another tab has written. */
  readonly #known = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #connection: UseStore | undefined;
  #isClaimed = false;
  #isDisposed = false;

  constructor(name: string) {
    this.#name = name;
  }

  async save(saved: unknown, slot = DEFAULT_SLOT): Promise<void> {
    const text = toText(saved);
    await this.#inTurn(slot, async () => {
      await this.#transact('readwrite', async (store) => {
        const latest = await textAt(store, keyOf(slot, 'latest'));
        const known = this.#known.get(slot);
        if (latest !== undefined) {
          if (known === undefined) store.add(latest, nextAsideKey(await keysIn(store), slot));
          else if (known === latest) store.put(latest, keyOf(slot, 'previous'));
          else throw new StoreError('overtaken');
        }
        store.put(text, keyOf(slot, 'latest'));
      });
      this.#known.set(slot, text);
    });
  }

  async load<Game>(saves: { load(text: string): Game }, slot = DEFAULT_SLOT): Promise<Game | undefined> {
    checkFunction("A save definition's load", saves?.load);
    return this.#inTurn(slot, async () => {
      const latest = await this.#transact('readonly', (store) => textAt(store, keyOf(slot, 'latest')));
      this.#known.delete(slot);
      if (latest === undefined) return undefined;
      const game = await saves.load(latest);
      this.#known.set(slot, latest);
      return game;
    });
  }

  branch(slot = DEFAULT_SLOT): void {
    void this.#inTurn(slot, async () => this.#known.delete(slot));
  }

  async read(slot = DEFAULT_SLOT): Promise<SaveSlot> {
    return this.#inTurn(slot, () =>
      this.#transact('readonly', async (store) => {
        const keys = [
          keyOf(slot, 'latest'),
          keyOf(slot, 'previous'),
          ...asideKeys(await keysIn(store), slot),
        ];
        const [latest, previous, ...setAside] = await Promise.all(keys.map((key) => textAt(store, key)));
        return { latest, previous, setAside: setAside as string[] };
      }),
    );
  }

  async list(): Promise<string[]> {
    const keys = await this.#inTurn(DEFAULT_SLOT, () => this.#transact('readonly', keysIn));
    return [...new Set(keys.map(slotOf))].sort();
  }

  async delete(slot: string): Promise<void> {
    await this.#remove(slot, (keys) => keys.filter((key) => slotOf(key) === slot));
  }

  async clearSetAside(slot = DEFAULT_SLOT): Promise<void> {
    await this.#remove(slot, (keys) => asideKeys(keys, slot));
  }

  async claim(): Promise<boolean> {
    return this.#inTurn(DEFAULT_SLOT, () => this.#claim());
  }

  dispose(): void {
    this.#isDisposed = true;
    void this.#queue.then(() => this.#released.abort());
  }

  #remove(slot: string, choose: (keys: IDBValidKey[]) => IDBValidKey[]): Promise<void> {
    return this.#inTurn(slot, () =>
      this.#transact('readwrite', async (store) => {
        for (const key of choose(await keysIn(store))) store.delete(key);
      }),
    );
  }

  async #claim(): Promise<boolean> {
    this.#isClaimed ||= await claimTab(this.#name, this.#released.signal);
    return this.#isClaimed;
  }

  /** Runs work on a slot once all earlier work is over. */
  #inTurn<T>(slot: string, work: () => Promise<T>): Promise<T> {
    checkName('A slot', slot);
    if (this.#isDisposed) throw new Error('The save store has been disposed. Create another.');
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
    if (mode === 'readwrite' && !(await this.#claim())) throw new StoreError('other-tab');
    try {
      this.#connection ??= createStore(this.#name, 'saves');
      return await this.#connection(mode, (store) => atomically(store, work));
    } catch (error) {
      // The next attempt connects afresh.
      if (!(error instanceof StoreError)) this.#connection = undefined;
      throw toStoreError(error);
    }
  }
}

/** Keeps a game's saves in IndexedDB, in named slots. No save destroys anything but the one before the previous one. */
export function createSaveStore(options: SaveStoreOptions): SaveStore {
  checkName('name', options?.name);
  return new IndexedStore(options.name);
}
