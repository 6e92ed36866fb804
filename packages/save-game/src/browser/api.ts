/** Options of {@link createSaveStore}. */
export interface SaveStoreOptions {
  /** Names the database. Games on one origin need different ones. */
  name: string;
}

/** All that a slot holds, as JSON text that has not been checked. */
export interface SaveSlot {
  /** The last save. */
  latest: string | undefined;
  /** The last one that a later save of the same game replaced. */
  previous: string | undefined;
  /** Saves that another game displaced, or that could not be loaded, newest first. No save overwrites them. */
  setAside: string[];
}

/**
 * A game's saves in IndexedDB. Calls take effect in the order in which they were made, whether or not they are awaited. Each that
 * fails to use the storage rejects with a {@link StoreError}, and has changed nothing. A slot's name is `'default'` unless one is given.
 */
export interface SaveStore {
  /**
   * Stores JSON-safe data, as it is now, as a slot's latest save. In the same transaction the one before becomes the previous save, if
   * this store loaded or wrote it, and is otherwise set aside.
   */
  save(saved: unknown, slot?: string): Promise<void>;
  /**
   * Loads a slot's latest save in order to play on from it, or gives `undefined` if there is none.
   *
   * @param saves - What `defineSave` gave. If it refuses the save, this rejects with its error, and the next save sets that one aside.
   */
  load<Game>(
    saves: {
      /** Makes a game from JSON text. */
      load(text: string): Game;
    },
    slot?: string,
  ): Promise<Game | undefined>;
  /** Says that the game being played does not follow from a slot's latest save, which the next save then sets aside. */
  branch(slot?: string): void;
  /** Reads all of a slot, for a list of saves or an export. */
  read(slot?: string): Promise<SaveSlot>;
  /** The names of the slots that hold anything, sorted. */
  list(): Promise<string[]>;
  /** Deletes all of a slot. */
  delete(slot: string): Promise<void>;
  /** Deletes the saves that a slot has set aside. */
  clearSetAside(slot?: string): Promise<void>;
  /** Whether this tab may save and delete. The first to ask may, until it closes. Those calls ask by themselves. */
  claim(): Promise<boolean>;
  /** Lets another tab save, once the calls so far are done. Later calls are refused. */
  dispose(): void;
}
