import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createSenses, createTargetIndex } from '../src/index';
import { at, eye, record, target } from './helpers';

function watching(options = {}) {
  const senses = createSenses({ sight: { range: 10 }, hearing: { range: 10 }, ...options });
  senses.update(1, eye, [target('a', 0, 1)]);
  return senses;
}

describe('bad input', () => {
  it.each([
    [{ sight: { range: Number.NaN } }, 'sight.range'],
    [{ sight: { range: 5, loseRange: 4 } }, 'at least the range of 5'],
    [{ sight: { range: 5, fieldOfView: 120 } }, 'in radians'],
    [{ sight: { range: 5, fov: 1 } }, '"fov"'],
    [{ alertRange: -1 }, 'alertRange'],
    [{ alertLoseRange: 2 }, 'alertRange'],
    [{ hearing: {} }, 'hearing.range'],
    [{ awareness: { rise: '1' } }, 'awareness.rise'],
    [{ tags: 'player' }, 'an array'],
    [{ blocked: true }, 'a function'],
    [null, 'an object'],
  ])('in the options is refused: %j', (options, message) => {
    expect(() => createSenses(options)).toThrow(message);
    const senses = watching();
    expect(() => senses.configure(options)).toThrow(message);
    expect(senses.sight.range).toBe(10);
  });

  const fine = target('b', 0, 2);
  it.each([
    ['dt', (senses) => senses.update(Number.NaN, eye, [])],
    ['dt', (senses) => senses.update(-1, eye, [])],
    ['dt', (senses) => senses.update(undefined, eye, [])],
    ['must be a direction', (senses) => senses.update(1, { ...eye, forward: at(0, 0) }, [])],
    ["eye's position", (senses) => senses.update(1, undefined, [])],
    ['an array, or an index', (senses) => senses.update(1, eye, new Set())],
    ['position of target "c"', (senses) => senses.update(1, eye, [fine, target('c', Number.NaN, 0)])],
    ["target's id", (senses) => senses.update(1, eye, [fine, null])],
    [
      'visibility of target "c"',
      (senses) => senses.update(1, eye, [fine, target('c', 0, 1, { visibility: -1 })]),
    ],
    ['Two targets have the id "b"', (senses) => senses.update(1, eye, [fine, target('b', 1, 1)])],
    ['such as target.id', (senses) => senses.canSee(fine)],
    ['such as target.id', (senses) => senses.recall(fine)],
    ['such as target.id', (senses) => senses.forget(senses.nearest())],
    ['The tag must be a string, but is an array', (senses) => senses.nearest(['enemy'])],
    ['loudness', (senses) => senses.hear(eye, { id: 'b', position: at(0, 0), loudness: Infinity })],
  ])('names its cause and changes nothing: %s', (message, misuse) => {
    const senses = watching();
    const before = senses.save();
    expect(() => misuse(senses)).toThrow(message);
    expect(senses.save()).toEqual(before);
    senses.update(1, eye, [fine]);
    expect(senses.nearest()).toBe(fine);
  });

  it('does not include asking about no id', () => {
    expect([watching().canSee(undefined), watching().recall(null)]).toEqual([false, undefined]);
  });

  it('in the tags is not matched as text', () => {
    const senses = watching();
    senses.update(1, eye, [target('b', 0, 1, { tags: 'not-enemy' })]);
    expect(() => senses.nearest('enemy')).toThrow('an array');
  });

  it('leaves an index as it was', () => {
    const index = createTargetIndex();
    index.update([fine]);
    expect(() => index.update([target(1, 0, 0), target(2, Infinity, 0)])).toThrow('target 2');
    expect(index.near(at(0, 0), Infinity)).toEqual([fine]);
    expect(() => createTargetIndex({ cellSize: 0 })).toThrow('cellSize');
  });
});

describe('callbacks', () => {
  it('change nothing when blocked throws or muffle gives nonsense', () => {
    const senses = watching({
      blocked: (_from, _to, { id }) => id === 'c' && JSON.parse('{'),
      hearing: { range: 10, muffle: () => 2 },
    });
    const before = senses.save();
    expect(() => senses.update(1, eye, [target('b', 0, 1), target('c', 0, 1)])).toThrow(SyntaxError);
    expect(() => senses.hear(eye, { id: 'b', position: at(0, 1) })).toThrow("muffle's result");
    expect(senses.save()).toEqual(before);
  });

  it('may answer with a hit or none, but not with a list or a promise', () => {
    const explain = (answer) =>
      createSenses({ sight: { range: 10 }, blocked: () => answer }).explain(eye, target('a', 0, 1));
    expect([explain({ distance: 1 }), explain(null)]).toEqual(['blocked', 'seen']);
    expect(() => explain([])).toThrow('hits.length > 0');
    expect(() => explain(Promise.resolve(false))).toThrow('promise');
  });

  it('may configure the observer, from the next update on', () => {
    const senses = createSenses({
      sight: { range: 10 },
      awareness: { rise: 0.25 },
      blocked: () => senses.configure({ awareness: { rise: 0.5 } }),
    });
    senses.update(1, eye, [target('a', 0, 1)]);
    expect(senses.recall('a').awareness).toBe(0.25);
    senses.update(1, eye, [target('a', 0, 1)]);
    expect(senses.recall('a').awareness).toBe(0.75);
  });

  it('may update another observer, but not their own', () => {
    const other = watching();
    const senses = watching({ blocked: () => other.update(1, eye, [target('x', 0, 1)]) });
    senses.update(1, eye, [target('b', 0, 2), target('c', 0, 1)]);
    expect([senses.sensed().length, other.nearest().id]).toEqual([2, 'x']);
    senses.events.once('lost', () => senses.update(1, eye, []));
    const log = record(senses);
    expect(() => senses.update(1, eye, [])).toThrow('still running');
    expect(log).toEqual(['lost b', 'lost c']);
  });

  it('end in an error when a sound echoes for ever', () => {
    const senses = watching();
    senses.events.on('heard', ({ position }) => senses.hear(eye, { position }));
    expect(() => senses.hear(eye, { position: at(0, 1) })).toThrow('heard');
  });

  it('may dispose the observer', () => {
    const senses = watching();
    senses.events.on('noticed', () => senses.dispose());
    const log = record(senses);
    senses.update(1, eye, [target('b', 0, 2), target('c', 0, 1)]);
    expect([log, senses.memories()]).toEqual([['lost a'], []]);
    expect(() => senses.update(1, eye, [])).toThrow('disposed');
  });
});

describe('saves', () => {
  const saved = JSON.parse(readFileSync(new URL('fixtures/senses-v1.json', import.meta.url), 'utf8'));

  it('of version 1 still load, with no events', () => {
    const senses = watching();
    const log = record(senses);
    const thief = target('thief', 0, 10.2);
    senses.restore(saved, [thief]);
    expect([senses.nearest(), senses.recall('a'), senses.recall(7).age]).toEqual([thief, undefined, 2.5]);
    senses.update(1, eye, [thief]);
    expect([senses.canSee('thief'), log]).toEqual([true, []]);
  });

  it('find their targets in an index', () => {
    const senses = watching();
    const thief = target('thief', 0, 10.2);
    const index = createTargetIndex();
    index.update([target(1, 0, 0), target(2, 0, 0), thief]);
    index.update([target(1, 0, 0), thief]);
    senses.restore(saved, index);
    expect(senses.nearest()).toBe(thief);
  });

  const [heard, seen] = saved.memories;
  it.each([
    ['format', undefined],
    ['format', { ...saved, format: 'tickwork/crowd' }],
    ['newer', { ...saved, version: 2 }],
    ['an array', { ...saved, memories: {} }],
    ['unique', { ...saved, memories: [seen, seen] }],
    ['memories[1].age', { ...saved, memories: [heard, { ...seen, age: null }] }],
    ['in agreement', { ...saved, memories: [{ ...heard, sensed: true }] }],
  ])('that are damaged change nothing: %s', (message, damaged) => {
    const senses = watching();
    const before = senses.save();
    expect(() => senses.restore(damaged)).toThrow(message);
    expect(senses.save()).toEqual(before);
  });
});
