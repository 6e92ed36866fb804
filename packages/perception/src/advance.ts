// The second half of an update: awareness and memory. It cannot fail, and runs none of the game's code.
import type { EventBus } from '@tickwork/event-bus';
import type { Eye, SensesEvents, Target } from './api';
import type { Contacts } from './contacts';
import type { Settings } from './settings';
import { AGE, ALERT, AWARENESS, DISTANCE, FLAGS, SEEN, SENSED, STRIDE, type Tracks } from './tracks';

/** Sums of `dt` that reach a limit but for rounding count as on it. */
export const ROUNDING = 1e-9;

/** All that an update of one observer works on. */
export interface Observer<T extends Target> {
  settings: Settings<T>;
  tracks: Tracks<T>;
  /** Made when it is first asked for, since most observers of a large game have no listeners. */
  bus: EventBus<SensesEvents<T>> | undefined;
  /** The seconds of this update. A field, since V8 allocates for a fraction that is passed to a function. */
  dt: number;
}

/** Brings the tracks up to date with the contacts, and enqueues the events. */
export function advance<T extends Target>(
  observer: Observer<T>,
  settings: Settings<T>,
  eye: Eye,
  contacts: Contacts<T>,
): void {
  const { tracks, dt } = observer;
  const bus = observer.bus?.size ? observer.bus : undefined;
  for (let i = 0, index = 0; i < contacts.count; i++) {
    const { id } = contacts.targets[i];
    // Both lists are in order, so the next contact often has the next track.
    index = (index < tracks.count && tracks.ids[index] === id ? index : tracks.open(id)) + 1;
  }

  const { fields, ids } = tracks;
  let kept = 0;
  for (let index = 0, next = 0; index < tracks.count; index++) {
    const id = ids[index];
    const at = index * STRIDE;
    const wasSensed = (fields[at + FLAGS] & SENSED) !== 0;
    const target =
      next < contacts.count && contacts.targets[next].id === id ? contacts.targets[next] : undefined;
    let flags = 0;
    if (target !== undefined) {
      flags = contacts.flags[next++];
      tracks.place(index, target.position);
      const x = target.position.x - eye.position.x;
      const y = target.position.y - eye.position.y;
      const z = target.position.z - eye.position.z;
      fields[at + DISTANCE] = Math.sqrt(x * x + y * y + z * z);
      const isSudden = (flags & ALERT) !== 0 || settings.rise === Infinity;
      const awareness = isSudden ? 1 : fields[at + AWARENESS] + settings.rise * dt * (target.visibility ?? 1);
      if (awareness >= 1 - ROUNDING) flags |= SENSED;
      fields[at + AWARENESS] = flags & SENSED ? 1 : awareness;
      if (flags & SENSED && !wasSensed)
        bus?.enqueue('noticed', { id, target, by: flags & SEEN ? 'sight' : 'alert' });
    } else {
      fields[at + AGE] += dt;
      if (dt > 0) fields[at + AWARENESS] = Math.max(0, fields[at + AWARENESS] - settings.decay * dt);
      if (wasSensed) bus?.enqueue('lost', { id, position: tracks.positionAt(index) });
      if (fields[at + AGE] > settings.memory + ROUNDING) {
        bus?.enqueue('forgotten', { id });
        continue;
      }
    }
    fields[at + FLAGS] = flags;
    tracks.targets[index] = target;
    if (kept < index) tracks.move(index, kept);
    kept++;
  }
  tracks.truncate(kept);
}
