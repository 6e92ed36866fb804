/** Something that saves itself. A clock, a crowd, an NPC world, senses and a random generator all are. */
export interface Part {
  /** Gives JSON-safe data. */
  save(): unknown;
  /** Takes that data, which is its own to keep, or throws if it is damaged. */
  restore(saved: never): unknown;
  /** Called on all parts of a new game before any is restored, to undo what starting a game did. Its data is not yet checked. */
  beforeRestore?(saved: unknown): void;
}

/** Something whose `save` holds more than a game needs, such as a navmesh. Only its state is saved. */
export interface StatePart {
  /** Gives JSON-safe data. */
  saveState(): unknown;
  /** Takes it back. */
  restoreState(saved: never): unknown;
}

/** A part, or any nesting of parts by name or in a list of fixed length. They are restored in the order in which they are written. */
export type Parts = Part | StatePart | readonly Parts[] | { readonly [name: string]: Parts };

/** The saved data of a game's parts, by name. */
export type SavedParts = Record<string, unknown>;

/** Turns the parts of one version into those of the next. It is a method's type, so that its argument may be given the old parts' type. */
export type Migration = {
  /** Migrates. */
  migrate(parts: SavedParts): SavedParts;
}['migrate'];

/** A whole game as JSON-safe data. */
export interface SavedGame {
  /** Tells this from other kinds of save. */
  format: 'tickwork/save-game';
  /** The version of the format, which is not the game's. */
  version: 1;
  /** The game's {@link SaveOptions.name}. */
  game: string;
  /** The game's {@link SaveOptions.version}. */
  gameVersion: number;
  /** What the parts gave. */
  parts: SavedParts;
  /** Of all the rest. It finds accidents, and does not stop cheats. */
  checksum: string;
}

/** Options of {@link defineSave}. */
export interface SaveOptions<Game> {
  /** Names the game, so that another's saves are refused. */
  name: string;
  /** A whole number from 1. Raise it, and add a migration, when what the parts hold changes. */
  version: number;
  /**
   * Makes a new game to load into. It must share nothing that a part changes with the game that is running.
   *
   * @param saved - When loading: the migrated parts, not yet checked, for a game whose level depends on them.
   */
  create(saved?: Readonly<SavedParts>): Game;
  /** A game's parts by name. They are restored in this order. */
  parts(game: Game): { readonly [name: string]: Parts };
  /** By version: what turns a copy of that version's parts into those of the next. */
  migrations?: Readonly<Record<number, Migration>>;
  /** Reads a save from before the game used this package. It gives its version and parts, or `undefined` if it is none. */
  legacy?(data: Record<string, unknown>):
    | {
        /** The game's version that it counts as. */
        version: number;
        /** Its data, as that version's parts. */
        parts: SavedParts;
      }
    | undefined;
  /** Called once all parts are restored. It may join them up, and throws to refuse parts that do not fit each other: a {@link SaveError}, to name a path. */
  afterLoad?(game: Game): void;
  /** Frees a game whose load failed, or that a {@link GameSim} has replaced. */
  dispose?(game: Game): void;
}

/** Options of {@link SaveDefinition.load}. */
export interface LoadOptions {
  /** Loads a save that was edited by hand. All other checks still hold. Default false. */
  ignoreChecksum?: boolean;
}

/** A game as the sim that `@tickwork/replay` takes. */
export interface GameSim<Game, Input> {
  /** The game now. A `restore` replaces it. */
  readonly game: Game;
  /** Plays one step. */
  step(input: Input): unknown;
  /** Saves the game. */
  save(): SavedGame;
  /** Replaces the game by a loaded one, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
  /** Frees the game, if there is a {@link SaveOptions.dispose}. */
  dispose(): void;
}

/** How one game is saved and loaded. */
export interface SaveDefinition<Game> {
  /** The game's name. */
  readonly name: string;
  /** The version that it writes. */
  readonly version: number;
  /**
   * Saves all parts. Call it between steps.
   *
   * @throws A {@link SaveError} that names the path of any value which JSON would change, or which its schema refuses.
   */
  save(game: Game): SavedGame;
  /**
   * Makes a new game from a save, or from its JSON text.
   *
   * @throws A {@link SaveError} if the save is damaged, foreign or newer. The game that is running is untouched.
   */
  load(saved: unknown, options?: LoadOptions): Game;
  /** Joins a game, by default a new one, and its rules into a sim. */
  createSim<Input>(step: (game: Game, input: Input) => unknown, game?: Game): GameSim<Game, Input>;
}

/** What a {@link Schema} says of a value. */
export interface SchemaResult {
  /** What to use in its place, if it passed. */
  readonly value?: unknown;
  /** Otherwise, what is wrong. */
  readonly issues?:
    | readonly {
        /** In words. */
        readonly message: string;
        /** Where. */
        readonly path?:
          | readonly (
              | PropertyKey
              | {
                  /** A step of the path. */
                  readonly key: PropertyKey;
                }
            )[]
          | undefined;
      }[]
    | undefined;
}

/** A validator that follows [Standard Schema](https://standardschema.dev), as those of Zod, Valibot and ArkType do. It may not be async. */
export interface Schema {
  /** The standard's members. */
  readonly '~standard': {
    /** Checks a value. */
    readonly validate: (value: unknown) => SchemaResult | Promise<SchemaResult>;
  };
}

/** Options of {@link dataPart}. */
export interface DataPartOptions<Data> {
  /** Checks the data when saving and when loading. On loading its output is used, so its defaults fill in. */
  schema?: Schema;
  /** The fields to save. The others are left alone, and may hold anything. */
  only?: readonly (keyof Data & string)[];
}
