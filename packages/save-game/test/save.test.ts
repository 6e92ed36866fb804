import { readFileSync } from 'node:fs';
import { createPool } from '@tickwork/object-pool';
import { checkDeterminism } from '@tickwork/replay';
import { dataPart, defineSave, poolPart, referencePart, SaveError } from '@tickwork/save-game';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { damaged, damagedText, isRefused, junk, withJunk } from '../../../tooling/damage';
import { createGame, options, played, saves, step } from './game';

const version1 = readFileSync(new URL('fixtures/save-game-v1.json', import.meta.url), 'utf8');

function failureOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(SaveError);
    return error;
  }
  return undefined;
}

const ofData = (schema?) =>
  defineSave({
    name: 'data',
    version: 1,
    create: () => ({ old: 1 }),
    parts: (data) => ({ all: dataPart(data, { schema }) }),
  });

function edited(change) {
  const saved = JSON.parse(version1);
  change(saved.parts);
  return failureOf(() => saves.load(saved, { ignoreChecksum: true }));
}

test('a game goes on alike from a save at any step, with its pools, machines and subscriptions', () => {
  const input = (_, random) => ({ shoot: random() < 0.3, shout: random() < 0.3 });
  expect(checkDeterminism({ create: () => saves.createSim(step), input, steps: 100 })).toEqual({
    status: 'same',
  });
});

test('version 1 loads, as text or as data in any order', () => {
  const reordered = JSON.parse(version1, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  for (const saved of [version1, `\uFEFF${version1}\r\n`, reordered])
    expect(saves.save(saves.load(saved))).toEqual(saves.save(played()));
});

test('any plain data comes back as it was, and shares nothing with the game or the save', () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.oneof(fc.string(), fc.constantFrom('__proto__', 'save')), fc.jsonValue()),
      (data) => {
        const game = Object.defineProperties({ list: [] }, Object.getOwnPropertyDescriptors({ ...data }));
        const saved = ofData().save(game);
        const text = JSON.stringify(saved);
        const loaded = ofData().load(saved);
        expect(JSON.stringify(loaded)).toBe(JSON.stringify(game));
        for (const each of [game, loaded]) each.list.push(1);
        expect([JSON.stringify(saved), Object.getPrototypeOf(loaded)]).toEqual([text, Object.prototype]);
      },
    ),
  );
});

describe('saving refuses', () => {
  const cycle = { friends: [] };
  cycle.friends.push(cycle);
  test.each([
    [{ at: [0, { x: Number.NaN }] }, 'all.at[1].x', 'NaN'],
    [{ best: -Infinity }, 'all.best', '-Infinity'],
    [{ 'by name': new Map() }, 'all["by name"]', 'Map'],
    [{ when: new Date(0) }, 'all.when', 'Date'],
    [{ heights: new Float32Array(2) }, 'all.heights', 'Float32Array'],
    [{ slots: Array(2) }, 'all.slots[0]', 'undefined'],
    [{ big: 1n }, 'all.big', 'bigint'],
    [{ toJSON: () => 1 }, 'all.toJSON', 'function'],
    [{ ada: cycle }, 'all.ada.friends[0]', 'cycle'],
  ])('%o by its path', (data, path, kind) => {
    const error = failureOf(() => ofData().save(data));
    expect(error).toMatchObject({
      reason: 'unsavable',
      part: 'all',
      path,
      message: expect.stringContaining(kind),
    });
    expect(error.message).toContain(path);
  });

  test('what its schema would refuse on loading, what is too large, and what is no part', () => {
    const game = played();
    game.purse.gems[1].worth = -1;
    expect(failureOf(() => saves.save(game)).path).toBe('purse.gems[1].worth');
    expect(failureOf(() => ofData().save({ cells: Array(1e8) })).reason).toBe('too-large');
    const bare = defineSave({ ...options, parts: ({ purse }) => ({ purse }) });
    expect(() => bare.save(game)).toThrow(/purse\.coins.*dataPart/);
  });

  test('neither an undefined field nor -0', () => {
    expect(ofData().save({ target: undefined, x: -0 }).parts).toStrictEqual({ all: { x: 0 } });
  });
});

describe('loading', () => {
  test('tells foreign, newer, cut and edited saves apart', () => {
    const reasonOf = (saved, definition = saves) => failureOf(() => definition.load(saved)).reason;
    const good = JSON.parse(version1);
    expect(
      [null, '', 'hello', [], { format: 'tickwork/clock' }, ofData().save({})].map((each) => reasonOf(each)),
    ).toEqual(Array(6).fill('foreign'));
    expect(
      [{ ...good, version: 2 }, defineSave({ ...options, version: 2 }).save(played())].map((each) =>
        reasonOf(each),
      ),
    ).toEqual(['newer', 'newer']);
    expect(reasonOf(good, defineSave({ ...options, version: 2 }))).toBe('older');
    expect(reasonOf(version1.slice(0, 200))).toBe('damaged');
    good.parts.purse.coins = 999;
    expect(() => saves.load(good)).toThrow('checksum');
    expect(saves.load(good, { ignoreChecksum: true }).purse.coins).toBe(999);
  });

  test.each([
    [(parts) => (parts.purse.gems[2].worth = 'a lot'), 'purse.gems[2].worth'],
    [(parts) => (parts.guards[1].brain.states[0].name = 'dance'), 'guards[1].brain'],
    [(parts) => parts.guards.pop(), 'guards'],
    [(parts) => parts.arrows.push({ x: 0 }), 'arrows'],
    [(parts) => (parts.arrows[1] = 7), 'arrows[1]'],
    [(parts) => delete parts.clock, 'clock'],
    [(parts) => (parts.pets = []), 'pets'],
  ])('names the part and the path of damage: %s', (change, path) => {
    expect(edited(change)).toMatchObject({
      reason: 'damaged',
      part: path.match(/\w+/)[0],
      path,
      message: expect.stringContaining(path),
    });
  });

  test('refuses any damage, and without the checksum gives a clear error or a game', () => {
    const good = JSON.parse(version1);
    fc.assert(
      fc.property(fc.oneof(damaged(good), damagedText(version1), junk), (data) => {
        if (!failureOf(() => saves.load(data)))
          expect(typeof data === 'string' ? JSON.parse(data) : data).toEqual(good);
        isRefused(() => saves.load(data, { ignoreChecksum: true }));
      }),
      { numRuns: 500 },
    );
  });

  test('restores in order, disposes of a game that failed, and leaves a sim as it was', () => {
    const log = [];
    const part = (name) => ({
      save: () => name,
      beforeRestore: () => log.push(`before ${name}`),
      restore: () => log.push(name),
    });
    let games = 0;
    const definition = defineSave({
      name: 'order',
      version: 1,
      create: (saved) => ({ number: ++games, saved }),
      parts: () => ({ z: part('z'), a: [part('a')] }),
      afterLoad({ number }) {
        if (number === 2) throw new Error('They do not fit');
      },
      dispose: ({ number }) => log.push(`dispose ${number}`),
    });
    const sim = definition.createSim(() => {});
    expect(() => sim.restore(sim.save())).toThrow('The game cannot be loaded. They do not fit.');
    expect([log, sim.game.number]).toEqual([['before z', 'before a', 'z', 'a', 'dispose 2'], 1]);
    sim.restore(sim.save());
    expect([log.at(-1), sim.game]).toEqual(['dispose 1', { number: 3, saved: { z: 'z', a: ['a'] } }]);
  });

  test("uses a schema's defaults, and refuses an async schema or part", () => {
    const saved = ofData().save({ coins: 1 });
    expect(ofData(v.object({ coins: v.number(), gems: v.optional(v.number(), 7) })).load(saved)).toEqual({
      coins: 1,
      gems: 7,
    });
    expect(() => ofData(v.objectAsync({})).load(saved)).toThrow('async');
    const slow = defineSave({
      name: 'data',
      version: 1,
      create: () => 0,
      parts: () => ({ all: { save: () => 0, restore: async () => {} } }),
    });
    expect(() => slow.load(saved)).toThrow('async');
  });
});

test('a reference is found again by its id, and one that leads nowhere is refused', () => {
  const create = () => ({ wolves: new Map([[7, { id: 7 }]]), leader: undefined });
  const pack = defineSave({
    name: 'pack',
    version: 1,
    create,
    parts: (game) => ({ leader: referencePart(game, 'leader', game.wolves) }),
  });
  const game = create();
  expect(pack.load(pack.save(game)).leader).toBeUndefined();
  game.leader = game.wolves.get(7);
  const saved = pack.save(game);
  const loaded = pack.load(saved);
  expect(loaded.leader).toBe(loaded.wolves.get(7));
  expect(() => pack.load({ ...saved, parts: { leader: 8 } }, { ignoreChecksum: true })).toThrow('the id 8');
  game.wolves.clear();
  expect(failureOf(() => pack.save(game))).toMatchObject({ reason: 'unsavable', part: 'leader' });
});

test("a pool's hooks spoil no part that comes before it, and a getter goes on working", () => {
  const create = () => {
    const counts = {
      made: 0,
      get isMany() {
        return this.made > 2;
      },
    };
    return { counts, wolves: createPool({ create: () => ({}), onAcquire: () => counts.made++ }) };
  };
  const pack = defineSave({
    name: 'pack',
    version: 1,
    create,
    parts: (game) => ({ counts: dataPart(game.counts), wolves: poolPart(game.wolves) }),
  });
  const game = create();
  for (let i = 0; i < 2; i++) game.wolves.acquire();
  const loaded = pack.load(pack.save(game));
  loaded.wolves.acquire();
  expect(loaded.counts).toEqual({ made: 3, isMany: true });
});

test('a field that its schema would drop is refused when saving, and a fault in create is not blamed on the save', () => {
  const schema = v.object({ bag: v.array(v.object({ gold: v.number() })) });
  expect(failureOf(() => ofData(schema).save({ bag: [{ gold: 1, gems: 7 }] })).path).toBe('all.bag[0].gems');
  const broken = defineSave({ ...options, create: () => JSON.parse('no texture') });
  expect(() => broken.load(version1)).toThrow(SyntaxError);
});

describe('migrations', () => {
  const withWallet = (migrations) =>
    defineSave({
      name: 'keep',
      version: 3,
      create: () => ({}),
      parts: (game) => ({ wallet: dataPart(game) }),
      migrations,
    });

  test('run in turn on a copy, from the version of the save, and may leave old parts behind', () => {
    const saved = JSON.parse(version1);
    const definition = withWallet({
      1: (parts) => ({ ...parts, wallet: { pence: 100 * parts.purse.coins++ } }),
      2: (parts) => ({ ...parts, wallet: { pence: parts.wallet.pence + 1 } }),
    });
    const loaded = definition.load(saved);
    expect([loaded, definition.load(definition.save(loaded)), saved]).toEqual([
      { pence: 501 },
      { pence: 501 },
      JSON.parse(version1),
    ]);
  });

  test('that fail are named', () => {
    const same = (parts) => parts;
    expect(() => withWallet({ 1: same, 2: (parts) => parts.no.such }).load(version1)).toThrow(
      'The migration from version 2 failed',
    );
    expect(() => withWallet({ 1: () => {}, 2: same }).load(version1)).toThrow(
      "version 1's result must be an object",
    );
    expect(() => withWallet({ 1: () => ({ x: 0 / 0 }), 2: same }).load(version1)).toThrow('at x, is NaN');
    expect(() => withWallet({ 1: same }).load(version1)).toThrow('no migration from version 2 to 3');
    expect(() => withWallet({ 3: same })).toThrow('below 3');
  });
});

test('junk among the options gets a clear error', () => {
  fc.assert(
    fc.property(
      withJunk([{ ...options, migrations: {} }]),
      ([given]) => void isRefused(() => defineSave(given).save(createGame())),
    ),
  );
  expect(() => dataPart(5)).toThrow("only: ['field']");
});
