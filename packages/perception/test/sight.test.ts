import { describe, expect, it, vi } from 'vitest';
import { createSenses, createTargetIndex } from '../src/index';
import { at, degrees, eye, record, target } from './helpers';

const bearing = (angle, distance = 5) =>
  target('a', distance * Math.sin(degrees(angle)), distance * Math.cos(degrees(angle)));

describe('sight', () => {
  it('includes the boundaries of its range and cone', () => {
    const senses = createSenses({ sight: { range: 10, fieldOfView: degrees(120) } });
    const reasons = [
      bearing(0, 10),
      bearing(0, 10.001),
      bearing(60),
      bearing(-60),
      bearing(60.001),
      bearing(180),
    ];
    expect(reasons.map((each) => senses.explain(eye, each))).toEqual([
      'seen',
      'out-of-range',
      'seen',
      'seen',
      'outside-cone',
      'outside-cone',
    ]);
  });

  it('has cones wider than half a turn, and none by default', () => {
    const wide = createSenses({ sight: { range: 10, fieldOfView: degrees(270) } });
    expect([135, 136].map((angle) => wide.explain(eye, bearing(angle)))).toEqual(['seen', 'outside-cone']);
    expect(createSenses({ sight: { range: 10 } }).explain(eye, bearing(180))).toBe('seen');
  });

  it('limits the pitch only when asked, about the pitch of the eye', () => {
    const senses = createSenses({ sight: { range: 10, fieldOfView: 1 } });
    const high = { id: 1, position: at(0, 1, 5) };
    expect(senses.explain(eye, high)).toBe('seen');
    senses.configure({ sight: { range: 10, fieldOfView: 1, verticalFieldOfView: degrees(40) } });
    expect(senses.explain(eye, high)).toBe('outside-cone');
    expect(senses.explain({ ...eye, forward: at(0, 3, 9) }, high)).toBe('seen');
    expect(senses.explain({ ...eye, forward: at(0, 0, 1) }, high)).toBe('seen');
    expect(senses.explain(eye, target(1, 0, 0))).toBe('seen');
  });

  it('asks about occlusion last, and does not see through a closed door', () => {
    let isClosed = true;
    const blocked = vi.fn(() => isClosed);
    const senses = createSenses({ sight: { range: 10, fieldOfView: 1 }, blocked });
    const targets = [target('far', 0, 11), target('behind', 0, -1), target('ahead', 0, 5)];
    senses.update(0.1, eye, targets);
    expect(blocked.mock.calls).toEqual([[eye.position, at(0, 5), targets[2]]]);
    expect(senses.canSee('ahead')).toBe(false);
    isClosed = false;
    senses.update(0.1, eye, targets);
    expect(senses.nearest()).toBe(targets[2]);
  });

  it.each([
    [{ range: 10, loseRange: 12 }, 12],
    [{ range: 10 }, 10.5],
  ])('does not flicker at the edge: %o', (sight, limit) => {
    const senses = createSenses({ sight });
    const log = record(senses);
    const seen = [10.1, 9.9, 10.1, 9.9, limit, limit + 0.01, 10.1, 10].map((z) => {
      senses.update(0.1, eye, [target('a', 0, z)]);
      return +senses.canSee('a');
    });
    expect(seen).toEqual([0, 1, 1, 1, 1, 0, 0, 1]);
    expect(log).toEqual(['noticed a', 'lost a', 'noticed a']);
  });

  it('senses in the alert range without sight, until the range for losing', () => {
    const senses = createSenses({
      sight: { range: 10 },
      alertRange: 3,
      alertLoseRange: 4,
      blocked: () => true,
    });
    const noticed = vi.fn();
    senses.events.on('noticed', noticed);
    const sensed = [3.01, 3, 4, 4.01, 3.5].map((z) => {
      senses.update(0.1, eye, [target('a', 0, -z, { visibility: 0 })]);
      return +senses.canSense('a') + 2 * +senses.canSee('a');
    });
    expect(sensed).toEqual([0, 1, 1, 0, 0]);
    expect(noticed.mock.calls).toMatchObject([[{ id: 'a', by: 'alert' }]]);
  });

  it('filters by tags, skips itself, and gives the nearest with a tag', () => {
    const senses = createSenses({ sight: { range: 10 }, tags: ['player', 'decoy'] });
    const targets = [
      target('self', 0, 0, { tags: ['player'] }),
      target('rat', 0, 1),
      target('__proto__', 0, 3, { tags: ['big', 'player'] }),
      target('doll', 0, 2, { tags: ['decoy'] }),
    ];
    senses.update(0, { ...eye, id: 'self' }, targets);
    expect(senses.sensed()).toEqual([targets[3], targets[2]]);
    expect(senses.nearest('player')).toBe(targets[2]);
    expect(senses.explain(eye, targets[1])).toBe('ignored');
  });

  it.each(['list', 'index'])(
    'neither sees a removed target nor has it nearest, but remembers it: %s',
    (kind) => {
      const senses = createSenses({ sight: { range: 10 } });
      const index = createTargetIndex();
      const log = record(senses);
      for (const targets of [[target(1, 0, 2), target(2, 0, 4)], [target(2, 0, 4)]]) {
        index.update(targets);
        senses.update(0.5, eye, kind === 'list' ? targets : index);
      }
      expect([senses.canSee(1), senses.nearest().id, index.size]).toEqual([false, 2, 1]);
      expect(senses.recall(1)).toEqual({ id: 1, position: at(0, 2), age: 0.5, awareness: 0.9 });
      expect(log).toEqual(['noticed 1', 'noticed 2', 'lost 1']);
    },
  );
});

describe('awareness and memory', () => {
  it.each([30, 60, 144])('rise, decay and expire on time at %i steps a second', (rate) => {
    const senses = createSenses({ sight: { range: 10 }, awareness: { rise: 2, decay: 0.5 }, memory: 3 });
    const log = record(senses);
    const run = (steps, targets) => {
      for (let i = 0; i < steps; i++) senses.update(1 / rate, eye, targets);
    };
    const dim = [target('a', 0, 5, { visibility: 0.25 })];
    run(2 * rate - 1, dim);
    expect([senses.canSee('a'), senses.nearest()]).toEqual([true, undefined]);
    run(1, dim);
    expect(senses.nearest()).toBe(dim[0]);
    run(rate, []);
    expect(senses.recall('a').awareness).toBeCloseTo(0.5, 9);
    run(2 * rate, []);
    expect(senses.memories()).toMatchObject([{ id: 'a', awareness: 0 }]);
    run(1, []);
    expect(senses.recall('a')).toBeUndefined();
    expect(log).toEqual(['noticed a', 'lost a', 'forgotten a']);
  });

  it('copies what it remembers, and forgets without events', () => {
    const senses = createSenses({ sight: { range: 10 } });
    const log = record(senses);
    const targets = [target('a', 0, 5), target('b', 0, 6)];
    senses.update(1, eye, targets);
    targets[0].position.z = 7;
    senses.recall('a').position.z = 8;
    expect(senses.recall('a').position).toEqual(at(0, 5));
    senses.forget('a');
    expect(senses.sensed()).toEqual([targets[1]]);
    senses.clear();
    senses.update(1, eye, []);
    expect([senses.memories(), log]).toEqual([[], ['noticed a', 'noticed b']]);
  });
});

describe('hearing', () => {
  it('follows loudness, distance and muffling', () => {
    const muffle = vi.fn((_from, to) => (to.x < 0 ? 0.5 : 1));
    const senses = createSenses({ hearing: { range: 10, muffle } });
    const hear = (x, loudness) => senses.hear(eye, { position: at(x, 0), loudness });
    expect([hear(10), hear(0, 0)]).toEqual([0, 0]);
    expect(muffle).not.toHaveBeenCalled();
    expect([hear(0), hear(5), hear(15, 3), hear(-5), hear(-5, 2)]).toEqual([1, 0.5, 0.5, 0, 0.5]);
    expect(createSenses().hear(eye, { position: at(0, 0) })).toBe(0);
  });

  it('remembers a maker without sensing it, and trusts sight over sound', () => {
    const senses = createSenses({ sight: { range: 10 }, hearing: { range: 10 }, tags: ['foe'] });
    const log = record(senses);
    senses.hear(eye, { id: 'a', position: at(5, 0) });
    senses.hear(eye, { id: 'rat', position: at(1, 0), tags: ['pet'] });
    senses.hear({ ...eye, id: 'me' }, { id: 'me', position: at(0, 0) });
    expect(senses.memories()).toEqual([{ id: 'a', position: at(5, 0), age: 0, awareness: 0.5 }]);
    expect([senses.nearest(), log]).toEqual([undefined, ['heard a']]);
    senses.update(1, eye, [target('a', 0, 2, { tags: ['foe'] })]);
    senses.hear(eye, { id: 'a', position: at(5, 0) });
    expect(senses.recall('a').position).toEqual(at(0, 2));
  });
});

it('onUpdate is given the eye and the targets of each update, and its fault changes nothing', () => {
  const senses = createSenses({ sight: { range: 5 } });
  const eye = { position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: 1 } };
  const targets = [{ id: 'a', position: { x: 0, y: 0, z: 2 } }];
  const calls = [];
  const ends = [senses.onUpdate((...given) => calls.push(given)), senses.onUpdate(() => null.field)];
  expect(() => senses.update(0.1, eye, targets)).toThrow(TypeError);
  expect(senses.canSee('a')).toBe(false);
  for (const end of ends) end();
  senses.update(0.1, eye, targets);
  expect([calls, senses.canSee('a')]).toEqual([[[eye, targets]], true]);
});
