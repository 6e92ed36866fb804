import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, isRefused, junk, unlessRefused, withJunk } from '../../../tooling/damage';
import { createSenses, createTargetIndex } from '../src/index';
import { at, eye, target, viaJson } from './helpers';

const holds = (inputs, test, numRuns = 200) => fc.assert(fc.property(inputs, test), { numRuns });

const options = {
  sight: { range: 10, loseRange: 12, fieldOfView: 2, verticalFieldOfView: 2 },
  alertRange: 2,
  alertLoseRange: 3,
  hearing: { range: 20, muffle: () => 0.5 },
  awareness: { rise: 2, decay: 0.2 },
  memory: 5,
  tags: ['foe'],
  blocked: () => false,
};
const more = { tags: ['foe'], visibility: 1 };
const targets = [target('near', 0, 1, more), target(7, 1, 8, more)];
const sound = { id: 'pot', position: at(3, -3), loudness: 1, tags: ['foe'] };

/** An observer that senses one target, has glimpsed another and has heard a third. */
function scene() {
  const senses = createSenses(options);
  const index = createTargetIndex();
  index.update(targets);
  senses.update(0.1, eye, index);
  senses.hear(eye, sound);
  const save = () =>
    JSON.stringify([senses.save(), senses.sight, senses.alertRange, index.near(at(0, 0), 99)]);
  return { senses, index, save };
}

function expectToRun(senses, index = targets) {
  for (const dt of [0, 0.1, 1]) {
    senses.update(dt, eye, index);
    senses.hear(eye, sound);
    const copy = createSenses(options);
    copy.restore(viaJson(senses.save()));
    expect(copy.memories()).toEqual(senses.memories());
  }
}

/** A change is refused and leaves no trace, or leaves an observer that runs and saves. */
function expectWhole(change) {
  const made = scene();
  const before = made.save();
  if (isRefused(() => change(made))) expect(made.save()).toBe(before);
  createSenses().restore(viaJson(made.senses.save()));
  expectToRun(made.senses);
}

it('a damaged or foreign save', () => {
  const saves = fc.oneof(damaged(scene().senses.save()), junk);
  holds(saves, (bad) => expectWhole(({ senses }) => senses.restore(bad, targets)));
});

describe('bad arguments', () => {
  it('of createSenses', () => {
    holds(withJunk([options]), ([bad]) => {
      const senses = unlessRefused(() => createSenses(bad));
      // A `muffle` that returns junk shows only when a sound is heard.
      if (senses && !isRefused(() => senses.hear(eye, sound))) expectToRun(senses);
    });
  });

  it('of createTargetIndex', () => {
    holds(withJunk([{ cellSize: 5 }]), ([bad]) => {
      const index = unlessRefused(() => createTargetIndex(bad));
      if (!index) return;
      index.update(targets);
      expect(index.near(at(0, 0), 9)).toEqual(targets);
    });
  });

  it.each([
    ['senses', 'update', [0.1, { ...eye, id: 'me' }, targets]],
    ['senses', 'hear', [{ ...eye, id: 'me' }, sound]],
    ['senses', 'explain', [eye, targets[0]]],
    ['senses', 'configure', [{ ...options, hearing: { range: 20 } }]],
    ['senses', 'restore', [scene().senses.save(), targets]],
    ...['canSee', 'canSense', 'nearest', 'recall', 'forget'].map((method) => ['senses', method, ['near']]),
    ['index', 'update', [targets]],
    ['index', 'near', [at(0, 0), 5]],
  ])('of %s.%s', (owner, method, good) => {
    holds(withJunk(good), (args) => expectWhole((made) => made[owner][method](...args)), 50 * good.length);
  });
});

it('an observer stays whole whatever its callbacks do', () => {
  const actions = [
    ({ senses }) => senses.forget('near'),
    ({ senses }) => senses.clear(),
    ({ senses }) => senses.restore(scene().senses.save(), targets),
    ({ senses }) => senses.configure({ alertRange: 0, alertLoseRange: 0 }),
    ({ senses }) => senses.hear(eye, { ...sound, id: 7 }),
    ({ senses }) => senses.update(1, eye, targets),
    ({ index }) => index.update([]),
    () => {
      throw new Error('A callback failed.');
    },
  ];
  holds(fc.array(fc.constantFrom(...actions)), (script) => {
    const made = scene();
    const act = () => void script.pop()?.(made);
    made.senses.events.onAny(act);
    made.senses.configure({ blocked: () => Boolean(act()) });
    for (const seen of [made.index, [], targets]) isRefused(() => made.senses.update(1, eye, seen));
    script.length = 0;
    expectToRun(made.senses);
  });
});
