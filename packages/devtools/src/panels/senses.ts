import type { Eye, Senses, Sighting, Target, TargetIndex } from '@tickwork/perception';
import { drawShare, drawTable } from '../ui/charts';
import { formatPoint, round } from '../ui/format';
import type { Sheet } from '../ui/sheet';
import { Subscriptions } from '../watching/subscriptions';
import { GroupPanel } from './group-panel';

/** Beside the picked one. */
const MOST_FOLLOWED = 100;
const MOST_TARGETS = 8;
/** Of a long list of targets, only so many are sorted by distance. */
const MOST_SORTED = 2000;

/** What an observer's last update was given. */
interface Look {
  readonly label: string;
  /** That of the update. */
  tick?: number;
  eye?: Eye;
  targets: readonly Target[] | TargetIndex;
}

/** An observer as the map draws it. */
export interface Observer {
  senses: Senses;
  eye: Eye;
  isPicked: boolean;
  pick(): void;
}

const distanceTo = ({ position: from }: Eye, { position: to }: Target): number =>
  Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);

function nearestTargets(senses: Senses, eye: Eye, targets: Look['targets']): Target[] {
  const reach = 2 * Math.max(senses.sight?.loseRange ?? 0, senses.alertRange ?? 0);
  if ('near' in targets) return targets.near(eye.position, Math.min(reach, 1e6)).slice(0, MOST_TARGETS + 1);
  const near =
    targets.length > MOST_SORTED ? targets.filter((each) => distanceTo(eye, each) <= reach) : targets;
  return near
    .slice(0, MOST_SORTED)
    .map((target) => ({ target, distance: distanceTo(eye, target) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_TARGETS + 1)
    .map(({ target }) => target);
}

function inWords(senses: Senses, eye: Eye, target: Target): string {
  const { position, forward } = eye;
  const [x, z] = [target.position.x - position.x, target.position.z - position.z];
  const bearing = Math.abs(Math.atan2(x * forward.z - z * forward.x, x * forward.x + z * forward.z));
  const away = `${round(distanceTo(eye, target))} m`;
  const words: Record<Sighting, string> = {
    seen: senses.canSense(target.id) ? `seen, at ${away}` : `in sight at ${away}, not noticed yet`,
    ignored: 'ignored, by its tags',
    'out-of-range': senses.sight ? `out of range, at ${away}` : 'it has no sight',
    invisible: 'invisible',
    'outside-cone': `outside the cone, ${Math.round((bearing * 180) / Math.PI)}° off`,
    blocked: `blocked from sight, at ${away}`,
  };
  const sighting = senses.explain(eye, target);
  return words[sighting] + (sighting !== 'seen' && senses.canSense(target.id) ? '; in the alert range' : '');
}

/** What observers see, hear and remember, and why they miss what they miss. */
export class SensesPanel extends GroupPanel<Senses> {
  readonly #looks = new Map<Senses, Look>();
  readonly #followed = new Subscriptions<Senses>((senses) => this.#subscribe(senses));

  /** Those that have looked since the panel opened. */
  get observers(): Observer[] {
    const picked = this.thing;
    return [...this.#looks].flatMap(([senses, { eye }]) => {
      const pick = (): void => this.pick(this.group.things.indexOf(senses));
      return eye ? { senses, eye, isPicked: senses === picked, pick } : [];
    });
  }

  protected override listen(): void {
    const first = this.group.things.slice(0, MOST_FOLLOWED);
    this.#followed.follow(this.index < MOST_FOLLOWED ? first : [...first, this.thing]);
  }

  #subscribe(senses: Senses): () => void {
    const { isList, things, labelOf } = this.group;
    const label = labelOf(things.indexOf(senses));
    const prefix = isList ? `${label} ` : '';
    // A seek that ends on a keyframe loads that, and so replaces observers that have only just looked.
    const { tick, isInStep } = this.log.now ?? { tick: Number.NaN };
    const justNow = [...this.#looks.values()].find(
      (each) => each.label === label && each.tick === tick - (isInStep ? 1 : 0),
    );
    const look: Look = { label, targets: [], ...justNow };
    const add = (title: string, detail?: string): void => this.log.add(prefix + title, detail);
    this.#looks.set(senses, look);
    const ends = [
      senses.onUpdate(({ id, position, forward }, targets) => {
        // A game may use one eye for all of its observers.
        look.eye = {
          id,
          position: { x: position.x, y: position.y, z: position.z },
          forward: { x: forward.x, y: forward.y, z: forward.z },
        };
        look.targets = targets;
        look.tick = this.log.now?.tick;
      }),
      senses.events.on('noticed', ({ id, by, target }) =>
        add(
          `noticed ${id}`,
          `${by === 'sight' ? 'by sight' : 'in the alert range'}, at ${formatPoint(target.position)}`,
        ),
      ),
      senses.events.on('lost', ({ id, position }) => add(`lost ${id}`, `last at ${formatPoint(position)}`)),
      senses.events.on('heard', ({ id, position, strength }) =>
        add(`heard ${id ?? 'a sound'}`, `at ${formatPoint(position)}, strength ${round(strength, 2)}`),
      ),
      senses.events.on('forgotten', ({ id }) => add(`forgot ${id}`)),
    ];
    return () => {
      for (const end of ends) end();
      this.#looks.delete(senses);
    };
  }

  protected drawThing(sheet: Sheet, senses: Senses): void {
    const { eye, targets = [] } = this.#looks.get(senses) ?? {};
    if (eye) {
      const rows = nearestTargets(senses, eye, targets)
        .filter(({ id }) => id !== eye.id)
        .slice(0, MOST_TARGETS)
        .map((target) => [
          `${target.id}`,
          inWords(senses, eye, target),
          drawShare(senses.recall(target.id)?.awareness ?? 0),
        ]);
      sheet.add('targets', drawTable(['Target', 'Sight', 'Awareness'], rows));
    } else sheet.text('It has not looked since the panel opened.', 'muted');
    const memories = senses.memories().filter(({ id }) => !senses.canSense(id));
    if (memories.length === 0) return;
    sheet.table(
      ['Remembers', 'At', 'Age'],
      memories
        .slice(0, MOST_TARGETS)
        .map(({ id, position, age, hops }) => [
          `${id}${hops ? ', by hearsay' : ''}`,
          formatPoint(position),
          `${age.toFixed(1)} s`,
        ]),
    );
  }

  protected override drawRest(sheet: Sheet): void {
    sheet.fold('What was noticed and lost', (inner) => inner.log(this.log));
  }
}
