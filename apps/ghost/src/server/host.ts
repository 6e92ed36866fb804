import { readCommand } from '../sim/commands';
import type { Message, PlayerId, Receipt, Sim, Snapshot } from '../sim/protocol';

/** What a host sends down a channel, as JSON text: a receipt for the form of each command, in order, and a snapshot after each step. */
export type Reply = { receipt: Receipt } | { snapshot: Snapshot };

/** One player's line to the sim. */
export interface Connection {
  /** Call it with each message that arrives. */
  receive(text: unknown): void;
  /** Call it when the line drops. The player leaves, and the seat is free again. */
  close(): void;
}

/** Runs a sim for players at the far ends of channels, such as message ports or sockets. */
export interface Host {
  /** Gives a seat to a channel. All that arrives on it counts as sent by that player, whatever it claims. */
  connect(seat: PlayerId, post: (text: string) => void): Connection;
  /** Plays one step, and posts the snapshot to every channel. */
  step(): void;
}

/** The most characters in a command. Real ones have about a hundred. */
const LONGEST_COMMAND = 1000;

/** Creates a {@link Host}. */
export function createHost(sim: Sim): Host {
  const channels = new Map<PlayerId, (text: string) => void>();
  const queue: Message[] = [];

  function answer(seat: PlayerId, text: unknown): Receipt {
    if (typeof text !== 'string' || text.length > LONGEST_COMMAND)
      return {
        status: 'refused',
        reason: `A command must be text of at most ${LONGEST_COMMAND} characters.`,
      };
    let command: unknown;
    try {
      command = JSON.parse(text);
    } catch {
      return { status: 'refused', reason: 'The command is not JSON.' };
    }
    const read = readCommand(seat, command);
    if (typeof read === 'string') return { status: 'refused', reason: read };
    queue.push({ from: seat, command });
    return { status: 'accepted' };
  }

  return {
    connect(seat, post) {
      if (channels.has(seat)) throw new Error(`Seat ${seat} is taken. Close its connection first.`);
      channels.set(seat, post);
      let open = true;
      return {
        receive(text) {
          if (open) post(JSON.stringify({ receipt: answer(seat, text) } satisfies Reply));
        },
        close() {
          if (!open) return;
          open = false;
          channels.delete(seat);
          queue.push({ from: seat, command: { type: 'leave', player: seat } });
        },
      };
    },
    step() {
      sim.step(queue.splice(0));
      const text = JSON.stringify({ snapshot: sim.snapshot() } satisfies Reply);
      for (const post of channels.values()) post(text);
    },
  };
}
