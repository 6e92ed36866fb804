import { parseOrThrow } from '@tickwork/demo-kit/sim';
import { dataPart, defineSave, type Part, type Parts, type SaveDefinition } from '@tickwork/save-game';
import * as v from 'valibot';
import { VILLAGER_IDS } from './content/villagers';
import { fromVersion1, fromVersion2 } from './migrate';
import { bodiesSchema, doingSchema, type Stance, stanceSchema } from './player/state';
import { checkSameMoment, reconcile } from './reconcile';
import { Session } from './session';
import { stateSchema } from './state';
import type { Timetables } from './timetables';

const seedSchema = v.pipe(v.number(), v.safeInteger());
const conversationSchema = v.nullable(
  v.pipe(
    v.object({ villager: v.picklist(VILLAGER_IDS), pages: v.array(v.string()), page: v.number() }),
    v.check(({ pages, page }) => pages[page] !== undefined, 'There is no such page'),
  ),
);

/** A part whose saved value is checked, and then handed to `apply`. */
function checked<T>(schema: v.GenericSchema<unknown, T>, save: () => T, apply?: (value: T) => void): Part {
  return {
    save,
    restore(saved: unknown) {
      const value = parseOrThrow('It', schema, saved);
      apply?.(value);
    },
  };
}

function partsOf({ village, player }: Session): Record<string, Parts> {
  const { clock, map, world, dialogue } = village;
  const state = dataPart(village.state, { schema: stateSchema });
  let stance: Stance;
  return {
    // The village was made from it.
    seed: checked(seedSchema, () => village.seed),
    state: {
      save: () => state.save(),
      restore(saved: never) {
        state.restore(saved);
        village.fences.putUp();
      },
    },
    clock,
    map,
    world: {
      save: () => world.save(),
      restore(saved: never) {
        checkSameMoment(saved, clock);
        world.restore(saved);
      },
    },
    conversation: checked(
      conversationSchema,
      () => dialogue.current ?? null,
      (saved) => {
        dialogue.current = saved ?? undefined;
        reconcile(village);
      },
    ),
    player: checked(
      stanceSchema,
      () => player.cast.stance,
      (saved) => {
        stance = saved;
      },
    ),
    bodies: checked(
      v.nullable(bodiesSchema),
      () => player.cast.save(),
      (saved) => player.place(stance, saved ?? undefined),
    ),
    doing: dataPart(player.doing, { schema: doingSchema }),
  };
}

/** How a game is saved, and loaded into a new session on whichever timetables hold then. */
export function defineFarmSave(timetables: () => Timetables): SaveDefinition<Session> {
  return defineSave({
    name: 'farm',
    version: 3,
    create: (saved) => new Session(timetables(), { seed: v.is(seedSchema, saved?.seed) ? saved.seed : 0 }),
    parts: partsOf,
    migrations: { 1: fromVersion1, 2: fromVersion2 },
    legacy: ({ format, version, ...parts }) =>
      format === 'tickwork/farm' ? { version: version as number, parts } : undefined,
    dispose: (session) => session.dispose(),
  });
}
