import { createEventBus, type EventBusView, type Unsubscribe } from '@tickwork/event-bus';
import { checkFunction, checkNumber, refuse } from '@tickwork/internal';
import { advance, type Observer } from './advance';
import type {
  Eye,
  Memory,
  SavedSenses,
  Senses,
  SensesEvents,
  SensesOptions,
  Sight,
  Sighting,
  Sound,
  Target,
  TargetId,
  TargetIndex,
  TargetReport,
} from './api';
import { checkId, checkTags, checkTarget } from './checks';
import { Contacts, examine, gather } from './contacts';
import { noteSound, strengthOf } from './hearing';
import { readSave, writeSave } from './save';
import { copyGroup, readSettings } from './settings';
import { checkEye, ignores, sight } from './sight';
import { TargetGrid } from './target-index';
import { noteReports } from './telling';
import { DISTANCE, SEEN, SENSED, STRIDE, Tracks } from './tracks';

/** Lists that no update is using. There are several only if `blocked` updates another observer. */
const spare: Contacts<Target>[] = [];
let spareCount = 0;

type UpdateListener<T extends Target> = Parameters<Senses<T>['onUpdate']>[0];

class TrackedSenses<T extends Target> implements Senses<T> {
  readonly #observer: Observer<T>;
  #isUpdating = false;
  /** Replaced on each change, and undefined while there are none. */
  #updateListeners: { listener: UpdateListener<T> | undefined }[] | undefined = undefined;
  #isDisposed = false;

  constructor(options: SensesOptions<T>) {
    this.#observer = { settings: readSettings(options), tracks: new Tracks(), bus: undefined, dt: 0.5 };
  }

  get events(): EventBusView<SensesEvents<T>> {
    if (!this.#observer.bus) this.#checkAlive();
    this.#observer.bus ??= createEventBus();
    return this.#observer.bus.view;
  }

  get sight(): Sight | undefined {
    return this.#observer.settings.sight;
  }

  get alertRange(): number | undefined {
    return this.#observer.settings.options.alertRange;
  }

  get disposed(): boolean {
    return this.#isDisposed;
  }

  update(dt: number, eye: Eye, targets: readonly T[] | TargetIndex<T>): void {
    this.#checkAlive();
    if (this.#isUpdating)
      throw new Error("An observer's listener or blocked cannot call its update, which is still running.");
    checkNumber('dt', dt);
    checkEye(eye);
    const observer = this.#observer;
    const { settings } = observer;
    const contacts = (spareCount > 0 ? spare[--spareCount] : new Contacts()) as Contacts<T>;
    this.#isUpdating = true;
    try {
      if (targets instanceof TargetGrid) targets.gather(contacts, settings, eye.position);
      else if (Array.isArray(targets)) gather(contacts, settings, eye, targets);
      else refuse('The targets', 'an array, or an index from createTargetIndex', targets);
      examine(contacts, settings, eye, observer.tracks);
      if (this.#updateListeners) for (const { listener } of this.#updateListeners) listener?.(eye, targets);
      if (this.#isDisposed) return;
      observer.dt = dt;
      advance(observer, settings, eye, contacts);
      observer.bus?.flush();
    } finally {
      this.#isUpdating = false;
      contacts.clear();
      spare[spareCount++] = contacts;
    }
  }

  hear(eye: Pick<Eye, 'position' | 'id'>, sound: Sound): number {
    this.#checkAlive();
    const strength = strengthOf(this.#observer.settings, eye, sound);
    if (strength === 0 || this.#isDisposed) return 0;
    noteSound(this.#observer, sound, strength);
    return strength;
  }

  tell(eye: Partial<Eye>, ...given: [reports: TargetReport | readonly TargetReport[] | undefined]): number {
    this.#checkAlive();
    // A report would pass for an eye, and be dropped without a word.
    if (given.length < 1) refuse('The number of arguments of tell(eye, reports)', '2', 1);
    if (typeof eye !== 'object' || eye === null) refuse('The eye', 'an object', eye);
    if (eye.id !== undefined) checkId("The eye's id", eye.id);
    const [reports = []] = given;
    return noteReports(this.#observer, eye.id, Array.isArray(reports) ? reports : [reports]);
  }

  canSee(id: TargetId): boolean {
    return this.#has(id, SEEN);
  }

  canSense(id: TargetId): boolean {
    return this.#has(id, SENSED);
  }

  nearest(tag?: string): T | undefined {
    if (tag !== undefined && typeof tag !== 'string') refuse('The tag', 'a string', tag);
    const { count, fields, targets } = this.#observer.tracks;
    let nearest: T | undefined;
    for (let index = 0, least = Infinity; index < count; index++) {
      const target = targets[index];
      const distance = fields[index * STRIDE + DISTANCE];
      if (target === undefined || distance >= least || !(this.#observer.tracks.flagsAt(index) & SENSED))
        continue;
      if (tag !== undefined) {
        checkTags('tags', target.tags ?? undefined);
        if (!target.tags?.includes(tag)) continue;
      }
      least = distance;
      nearest = target;
    }
    return nearest;
  }

  sensed(): T[] {
    const { tracks } = this.#observer;
    return Array.from({ length: tracks.count }, (_, index) => index)
      .filter((index) => tracks.flagsAt(index) & SENSED)
      .sort((a, b) => tracks.fields[a * STRIDE + DISTANCE] - tracks.fields[b * STRIDE + DISTANCE])
      .map((index) => tracks.targets[index])
      .filter((target) => target !== undefined);
  }

  recall(id: TargetId): Memory | undefined {
    const { tracks } = this.#observer;
    const index = this.#find(id);
    return index < 0 ? undefined : tracks.memoryAt(index);
  }

  memories(): Memory[] {
    const { tracks } = this.#observer;
    return Array.from({ length: tracks.count }, (_, index) => tracks.memoryAt(index)).sort(
      (a, b) => a.age - b.age,
    );
  }

  explain(eye: Eye, target: T): Sighting {
    checkEye(eye);
    checkTarget(target);
    const { settings } = this.#observer;
    return ignores(settings, eye, target) ? 'ignored' : sight(settings, eye, target, this.canSee(target.id));
  }

  onUpdate(listener: UpdateListener<T>): Unsubscribe {
    this.#checkAlive();
    checkFunction('A listener', listener);
    const own: { listener: UpdateListener<T> | undefined } = { listener };
    this.#updateListeners = [...(this.#updateListeners ?? []), own];
    return () => {
      own.listener = undefined;
      const rest = this.#updateListeners?.filter((each) => each !== own);
      this.#updateListeners = rest?.length ? rest : undefined;
    };
  }

  forget(id: TargetId): void {
    const { tracks } = this.#observer;
    const index = this.#find(id);
    if (index < 0) return;
    for (let next = index + 1; next < tracks.count; next++) tracks.move(next, next - 1);
    tracks.truncate(tracks.count - 1);
  }

  clear(): void {
    this.#observer.tracks.truncate(0);
  }

  configure(options: SensesOptions<T>): void {
    const observer = this.#observer;
    observer.settings = readSettings({ ...observer.settings.options, ...copyGroup('the options', options) });
  }

  save(): SavedSenses {
    return writeSave(this.#observer.tracks);
  }

  restore(saved: SavedSenses, targets: readonly T[] | TargetIndex<T> = []): void {
    this.#checkAlive();
    this.#observer.tracks = readSave(
      saved,
      targets instanceof TargetGrid ? targets.all() : (targets as readonly T[]),
    );
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#updateListeners = undefined;
    this.#observer.bus?.dispose();
    this.clear();
  }

  #has(id: TargetId, flag: number): boolean {
    return (this.#observer.tracks.flagsAt(this.#find(id)) & flag) !== 0;
  }

  #find(id: TargetId): number {
    // A target in place of its id would never be found. A missing id, as from `nearest()?.id`, is merely unknown.
    if (typeof id === 'object' && id !== null)
      refuse('The id', 'a string or a number, such as target.id', id);
    return this.#observer.tracks.find(id);
  }

  #checkAlive(): void {
    if (this.#isDisposed) throw new Error('These senses have been disposed. Create new ones.');
  }
}

/**
 * Creates the senses of one observer.
 *
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createSenses<T extends Target = Target>(options: SensesOptions<T> = {}): Senses<T> {
  return new TrackedSenses(options);
}
