import { between, finiteNumber, parseOrThrow } from '@tickwork/demo-kit/sim';
import { createEventBus } from '@tickwork/event-bus';
import { createRandom } from '@tickwork/replay/math';
import * as v from 'valibot';
import { kindSchema, receive } from './commands';
import { newGame, stepGame } from './game';
import { KINDS } from './kinds';
import { type GameEvent, PLAYER_IDS, type Sim, type SimOptions } from './protocol';
import { saves } from './save';
import { DIFFICULTIES } from './settings';
import { describeGame, takeSnapshot, throughJson } from './snapshot';
import { byId } from './world';

const optionsSchema = v.object({
  seed: v.pipe(finiteNumber, v.integer()),
  kind: v.optional(kindSchema, KINDS[0].id),
  difficulty: v.optional(between(0, 1), DIFFICULTIES.normal),
});
// The sender comes from the host's own code, so a bad one is misuse and throws, where a bad command is refused.
const messagesSchema = v.array(v.object({ from: v.picklist(PLAYER_IDS), command: v.unknown() }));

/** Starts a round, for players to join. */
export function createSim(options: SimOptions): Sim {
  const { seed, kind, difficulty } = parseOrThrow('The options', optionsSchema, options);
  const bus = createEventBus<{ event: GameEvent }>();
  const sim = saves.createSim<void>(
    stepGame,
    newGame(byId(KINDS, kind), difficulty, createRandom(seed), options.floor),
  );
  let lastEvents: GameEvent[] = [];

  return {
    kinds: KINDS.map(({ id, name, description, brain }) => ({
      id,
      name,
      description,
      outline: brain.outline(),
    })),
    events: bus.view,
    step(messages = []) {
      const checked = parseOrThrow('The messages', messagesSchema, messages);
      const receipts = checked.map(({ from, command }) => receive(sim.game, from, command));
      sim.step();
      lastEvents = sim.game.world.events.splice(0);
      if (lastEvents.length > 0) for (const event of throughJson(lastEvents)) bus.emit('event', event);
      return receipts;
    },
    snapshot: () => takeSnapshot(sim.game, lastEvents),
    glance: () => describeGame(sim.game, lastEvents),
    save: sim.save,
    restore(saved, how) {
      sim.restore(saved, how);
      lastEvents = [];
    },
  };
}
