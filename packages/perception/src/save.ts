import { checkNumber, checkPoint, refuse, show } from '@tickwork/internal';
import type { Memory, SavedSenses, Target } from './api';
import { checkId, checkTarget } from './checks';
import { checkHops } from './telling';
import { AGE, ALERT, AWARENESS, DISTANCE, FLAGS, HOPS, SEEN, SENSED, STRIDE, Tracks } from './tracks';

const FORMAT = 'tickwork/senses';

interface SensesData extends SavedSenses {
  memories: (Memory & { distance: number; seen: boolean; alert: boolean; sensed: boolean })[];
}

/** Tracks as JSON-safe data. */
export function writeSave<T extends Target>(tracks: Tracks<T>): SensesData {
  const memories = Array.from({ length: tracks.count }, (_, index) => ({
    ...tracks.memoryAt(index),
    distance: tracks.fields[index * STRIDE + DISTANCE],
    seen: (tracks.flagsAt(index) & SEEN) !== 0,
    alert: (tracks.flagsAt(index) & ALERT) !== 0,
    sensed: (tracks.flagsAt(index) & SENSED) !== 0,
  }));
  return { format: FORMAT, version: 1, memories };
}

/** Checks a whole save, and returns its tracks. Those in contact get their objects from `targets`. */
export function readSave<T extends Target>(saved: SavedSenses, targets: readonly T[]): Tracks<T> {
  if (saved?.format !== FORMAT) refuse("The save's format", show(FORMAT), saved?.format);
  if (saved.version !== 1)
    refuse("The save's version", '1 (a newer one needs a newer release)', saved.version);
  const { memories } = saved as SensesData;
  if (!Array.isArray(memories)) refuse('save.memories', 'an array', memories);
  if (!Array.isArray(targets)) refuse('The targets', 'an array, or an index from createTargetIndex', targets);

  const tracks = new Tracks<T>();
  for (const [place, memory] of memories.entries()) {
    const what = `save.memories[${place}]`;
    checkId(`${what}.id`, memory?.id);
    if (tracks.find(memory.id) >= 0) refuse(`${what}.id`, 'unique', memory.id);
    checkPoint(`${what}.position`, memory.position);
    const [seen, alert, sensed] = (['seen', 'alert', 'sensed'] as const).map((name) => {
      const value: unknown = memory[name];
      return typeof value === 'boolean' ? value : refuse(`${what}.${name}`, 'a boolean', value);
    });
    const index = tracks.open(memory.id);
    const at = index * STRIDE;
    tracks.place(index, memory.position);
    tracks.fields[at + AGE] = checkNumber(`${what}.age`, memory.age);
    tracks.fields[at + AWARENESS] = checkNumber(`${what}.awareness`, memory.awareness, 0, 1);
    tracks.fields[at + DISTANCE] = checkNumber(`${what}.distance`, memory.distance);
    if (memory.hops !== undefined) tracks.fields[at + HOPS] = checkHops(`${what}.hops`, memory.hops);
    tracks.fields[at + FLAGS] = (seen ? SEEN : 0) | (alert ? ALERT : 0) | (sensed ? SENSED : 0);
    if (sensed ? memory.awareness < 1 || !(seen || alert) : alert)
      refuse(`${what}.sensed`, 'in agreement with its awareness, seen and alert', sensed);
  }
  for (const target of targets) {
    checkTarget(target);
    const index = tracks.find(target.id);
    if (tracks.flagsAt(index) !== 0) tracks.targets[index] = target;
  }
  return tracks;
}
