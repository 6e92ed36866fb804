import { groundPoint, parseOrThrow } from '@tickwork/demo-kit/sim';
import { createEventBus } from '@tickwork/event-bus';
import { type LoadOptions, SaveError } from '@tickwork/save-game';
import * as v from 'valibot';
import { doors } from './content/doors';
import { ITEM_IDS } from './content/items';
import type { GameEvents } from './events';
import { aimedFence, whyNoFence } from './player/fencing';
import { aimedPlot, type Choice } from './player/targets';
import { defineFarmSave } from './save';
import { Session } from './session';
import type { Sim, SimInput, Target } from './sim-types';
import { whenIsFair } from './systems/fair';
import { readSheet } from './timetables';

const flag = v.optional(v.boolean());
const item = v.optional(v.picklist(ITEM_IDS));
const lock = v.optional(v.object({ door: v.picklist(doors.map(({ id }) => id)), locked: v.boolean() }));
const inputSchema = v.object({
  move: v.optional(groundPoint),
  run: flag,
  fast: flag,
  use: flag,
  interact: flag,
  pick: v.optional(v.string()),
  fence: v.optional(groundPoint),
  stow: flag,
  hold: item,
  buy: item,
  lock,
});

const targetOf = ({ id, kind, x, z, label, inReach }: Choice): Target => ({ id, kind, x, z, label, inReach });

function step(session: Session, input: SimInput = {}): void {
  session.step(parseOrThrow('The input', inputSchema, input));
}

/**
 * Starts a game at 06:00 on the first day.
 *
 * @param options - The seed decides the weather, and `sheet` is the text of the schedule sheet.
 */
export function createSim({ seed, sheet }: { seed: number; sheet: string }): Sim {
  // The view's listeners outlive sessions, so each session's events are passed on to this bus.
  const events = createEventBus<GameEvents>();
  let timetables = readSheet(sheet);
  const sim = defineFarmSave(() => timetables).createSim(step, new Session(timetables, { seed }));

  function relay(): void {
    sim.game.village.bus.onAny((name, payload) => events.emit(name, payload as never), { priority: -1 });
  }

  function restore(saved: unknown, options?: LoadOptions): void {
    sim.restore(saved, options);
    relay();
  }

  function setSheet(text: string): void {
    const before = timetables;
    timetables = readSheet(text);
    try {
      restore(sim.save());
    } catch (error) {
      timetables = before;
      throw error instanceof SaveError ? (error.cause ?? error) : error;
    }
  }

  relay();
  return {
    events: events.view,
    get state() {
      return sim.game.village.state;
    },
    get clock() {
      return sim.game.village.clock;
    },
    get world() {
      return sim.game.village.world;
    },
    get map() {
      return sim.game.village.map;
    },
    get meshes() {
      return sim.game.village.meshes;
    },
    get raining() {
      return sim.game.village.world.fact('rain');
    },
    get fair() {
      const { timetables, clock } = sim.game.village;
      return whenIsFair(timetables, clock);
    },
    get shopIsOpen() {
      return sim.game.village.shop.isOpen;
    },
    get conversation() {
      return sim.game.village.dialogue.current;
    },
    get cast() {
      return sim.game.player.cast;
    },
    get fade() {
      return sim.game.player.fader.level;
    },
    get shopping() {
      return sim.game.player.shopping;
    },
    get aimedPlot() {
      return sim.game.village.state.hand === 'mallet' ? undefined : aimedPlot(sim.game.player.cast.stance);
    },
    get aimedFence() {
      const { village, player } = sim.game;
      return player.isFree ? aimedFence(village, player.cast.stance) : undefined;
    },
    get target() {
      const { choice } = sim.game.player;
      return choice && targetOf(choice);
    },
    get targets() {
      return sim.game.player.choices.map(targetOf);
    },
    whyNoFence: (fence) => whyNoFence(sim.game.village, sim.game.player.cast.stance, fence),
    step: sim.step,
    save: sim.save,
    restore,
    setSheet,
  };
}
