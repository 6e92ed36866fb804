import { randomInt } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { stepsIn } from '@tickwork/demo-kit/sim';
import type { NavMesh } from '@tickwork/navmesh-movement';
import { createRecorder, type Recorder } from '@tickwork/replay';
import { type GameEvent, type Message, type Order, type PlayerId, RULES, type Sim } from '../sim/protocol';
import { createSim } from '../sim/sim';

const KEEP = stepsIn(5 * 60);

/** One room's sim, recorded. It knows nothing of the network. */
export class Match {
  readonly sim: Sim;
  readonly recorder: Recorder<Message[]>;
  /** What has happened since the room last emptied this. */
  readonly events: GameEvent[] = [];
  readonly #queue: Message[] = [];

  // #region match
  constructor(floor: NavMesh) {
    // The seed stays here: with it, a client could work out where the ghost goes.
    this.sim = createSim({ seed: randomInt(2 ** 47), floor });
    this.recorder = createRecorder<Message[]>(this.sim, { ...RULES, keep: KEEP });
    this.sim.events.on('event', (event) => this.events.push(event));
  }

  /** Keeps an order for the next step. Joining and leaving are orders too, so the recording has them. */
  send(player: PlayerId, order: Order): void {
    this.#queue.push({ from: player, command: { ...order, player } });
  }

  step(): void {
    this.recorder.step(this.#queue.splice(0));
  }
  // #endregion match

  /** Writes the recording as a file that the offline game plays, and gives its path. */
  async write(folder: string, code: string): Promise<string> {
    const text = JSON.stringify(this.recorder.save());
    const path = join(folder, `ghost-${code}.recording.json.gz`);
    await mkdir(folder, { recursive: true });
    await writeFile(path, await promisify(gzip)(text));
    return path;
  }
}
