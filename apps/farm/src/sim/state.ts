import { count, groundPoint } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { isOnGrid, nameOf } from './content/fence-grid';
import { ITEM_IDS, type ItemId, items, STARTING_ITEMS } from './content/items';
import { FIELD, FORAGE } from './content/scenes';
import { VILLAGER_IDS } from './content/villagers';
import { settings } from './settings';

const each = <Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
): v.ObjectSchema<Record<Key, Schema>, undefined> =>
  v.object(v.entriesFromList(keys, schema) as Record<Key, Schema>);

const plotSchema = v.object({
  tilled: v.boolean(),
  /** The minutes until the land is dry. */
  wet: count(),
  crop: v.nullable(
    v.object({
      /** What was sown; `items[seed].grows` says what it becomes, and when. */
      seed: v.picklist(ITEM_IDS.filter((id) => items[id].grows)),
      /** Minutes of growth, and minutes of thirst since it was last watered. */
      grown: count(),
      withered: count(),
      wilted: v.boolean(),
    }),
  ),
});

/** All that the farm's systems change, as plain data. */
export const stateSchema = v.pipe(
  v.object({
    bag: each(ITEM_IDS, count()),
    hand: v.nullable(v.picklist(ITEM_IDS)),
    money: count(),
    plots: v.pipe(v.array(plotSchema), v.length(FIELD.columns * FIELD.rows)),
    /** The middle of each panel. The mesh's edits follow from these, so they are not saved. */
    fences: v.pipe(
      v.array(
        v.pipe(
          groundPoint,
          v.check((point) => isOnGrid(point), 'No fence can stand there'),
        ),
      ),
      v.check((fences) => new Set(fences.map(nameOf)).size === fences.length, 'A fence is listed twice'),
    ),
    bin: each(ITEM_IDS, count()),
    /** What the bin has paid in all. */
    earned: count(),
    /** Each has its own feed box in the trough. */
    chickens: v.pipe(
      v.array(v.object({ boxFilled: v.boolean(), fed: v.boolean() })),
      v.maxLength(settings.chickens.most),
    ),
    /** In the nest. */
    eggs: count(),
    incubating: v.boolean(),
    /** Whether each wild plant can be picked. */
    forage: v.pipe(v.array(v.boolean()), v.length(FORAGE.length)),
    /** `basket` is how many berries wait in the yard. */
    errand: v.object({ askedToday: v.boolean(), basket: count() }),
    friends: each(
      VILLAGER_IDS,
      v.object({
        met: v.boolean(),
        points: v.pipe(v.number(), v.safeInteger()),
        talkedToday: v.boolean(),
        giftedToday: v.boolean(),
      }),
    ),
  }),
  v.check(({ bag, hand }) => hand === null || bag[hand] > 0, 'The item in hand is not in the bag'),
);

/** See {@link stateSchema}. */
export type FarmState = v.InferOutput<typeof stateSchema>;
/** One square of the field. */
export type Plot = v.InferOutput<typeof plotSchema>;

/** Adds within the range that a save accepts, so that a game which loads can always be saved and loaded again. */
export function plus(a: number, b: number): number {
  return Math.max(Math.min(a + b, Number.MAX_SAFE_INTEGER), Number.MIN_SAFE_INTEGER);
}

/** The state of a new game. */
export function newState(): FarmState {
  const counts = (given: Partial<Record<ItemId, number>>): FarmState['bag'] =>
    Object.fromEntries(ITEM_IDS.map((id) => [id, given[id] ?? 0])) as FarmState['bag'];
  return {
    bag: counts(STARTING_ITEMS),
    hand: null,
    money: settings.startMoney,
    plots: Array.from({ length: FIELD.columns * FIELD.rows }, () => ({ tilled: false, wet: 0, crop: null })),
    fences: [],
    bin: counts({}),
    earned: 0,
    chickens: Array.from({ length: settings.chickens.start }, () => ({ boxFilled: false, fed: false })),
    eggs: 0,
    incubating: false,
    forage: FORAGE.map(() => true),
    errand: { askedToday: false, basket: 0 },
    friends: Object.fromEntries(
      VILLAGER_IDS.map((id) => [id, { met: false, points: 0, talkedToday: false, giftedToday: false }]),
    ) as FarmState['friends'],
  };
}
