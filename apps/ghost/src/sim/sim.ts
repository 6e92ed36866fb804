import { between, createRandom, finiteNumber, parseOrThrow } from '@tickwork/demo-kit/sim';
import { createEventBus } from '@tickwork/event-bus';
import * as v from 'valibot';
import { kindSchema, receive } from './commands';
import { newGame, stepGame } from './game';
import { KINDS } from './kinds';
import { type GameEvent, PLAYER_IDS, type Sim, type SimOptions } from './protocol';
import { loadGame, saveGame } from './save';
import { DIFFICULTIES } from './settings';
import { takeSnapshot, throughJson } from './snapshot';
import { byId } from './world';

const optionsSchema = v.object({
  seed: v.pipe(finiteNumber, v.integer()),
  kind: v.optional(kindSchema, KINDS[0].id),
  difficulty: v.optional(between(0, 1), DIFFICULTIES.normal),
});
// The sender comes from the host's own code, so a bad one is misuse and throws, where a bad command is refused.
const senderSchema = v.picklist(PLAYER_IDS);
const messagesSchema = v.array(v.object({ from: senderSchema, command: v.unknown() }));

/** Starts a round, for players to join. */
export function createSim(options: SimOptions): Sim {
  const { seed, kind, difficulty } = parseOrThrow('The options', optionsSchema, options);
  const bus = createEventBus<{ event: GameEvent }>();
  let game = newGame(byId(KINDS, kind), difficulty, createRandom(seed));
  let lastEvents: GameEvent[] = [];

  return {
    kinds: KINDS.map(({ id, name, description, brain }) => ({
      id,
      name,
      description,
      outline: brain.outline(),
    })),
    events: bus.view,
    send: (from, command) => receive(game, parseOrThrow('The sender', senderSchema, from), command),
    step(messages = []) {
      const checked = parseOrThrow('The messages', messagesSchema, messages);
      const receipts = checked.map(({ from, command }) => receive(game, from, command));
      stepGame(game);
      lastEvents = game.world.events.splice(0);
      for (const event of throughJson(lastEvents)) bus.emit('event', event);
      return receipts;
    },
    snapshot: () => takeSnapshot(game, lastEvents),
    save: () => saveGame(game),
    restore(saved) {
      game = loadGame(saved);
      lastEvents = [];
    },
  };
}
