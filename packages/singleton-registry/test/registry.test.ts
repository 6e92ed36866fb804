import { createRegistry, defineSingleton, globalRegistry } from '@tickwork/singleton-registry';
import { describe, expect, test, vi } from 'vitest';

describe('getting', () => {
  test.each([[{}], [undefined], [0]])('makes %s on first use, once', (value) => {
    const create = vi.fn(() => value);
    const Thing = defineSingleton('thing', create);
    const registry = createRegistry();
    expect(registry.has(Thing)).toBe(false);
    expect(create).not.toHaveBeenCalled();
    expect(registry.get(Thing)).toBe(value);
    expect(registry.get(Thing)).toBe(value);
    expect(registry.has(Thing)).toBe(true);
    expect(create).toHaveBeenCalledTimes(1);
  });

  test('keeps registries apart, and definitions that share a name', () => {
    const [A, B] = [1, 2].map(() => defineSingleton('__proto__', () => ({})));
    const registry = createRegistry();
    expect(registry.get(A)).not.toBe(registry.get(B));
    expect(registry.get(A)).not.toBe(createRegistry().get(A));
  });

  test('refuses a second instance, and the first survives', () => {
    const Audio = defineSingleton('audio', () => 'real');
    const registry = createRegistry();
    registry.provide(Audio, 'fake');
    expect(() => registry.provide(Audio, 'other')).toThrow('"audio" already exists');
    expect(registry.get(Audio)).toBe('fake');
  });

  test('tries again after a factory throws', () => {
    let tries = 0;
    const Flaky = defineSingleton('flaky', () => {
      if (++tries === 1) throw new Error('not yet');
      return tries;
    });
    const registry = createRegistry();
    expect(() => registry.get(Flaky)).toThrow('not yet');
    expect(registry.list()).toEqual([]);
    expect(registry.get(Flaky)).toBe(2);
  });

  test('names what is wrong with its arguments', () => {
    expect(() => defineSingleton('', () => 1)).toThrow('non-empty string');
    expect(() => defineSingleton('audio', {})).toThrow('factory of "audio"');
    expect(() => defineSingleton('audio', () => 1, { dispose: true })).toThrow('dispose option');
    expect(() => createRegistry().get('audio')).toThrow('defineSingleton(), but is "audio"');
    expect(() => createRegistry().get(undefined)).toThrow('defineSingleton(), but is undefined');
  });
});

describe('cycles', () => {
  test.each(['its argument', 'the registry'])(
    'are reported by path when a factory gets from %s',
    (source) => {
      const registry = createRegistry();
      const needing = (name, other) =>
        defineSingleton(name, (get) => (source === 'the registry' ? registry.get(other()) : get(other())));
      const Game = needing('game', () => A);
      const A = needing('a', () => B);
      const B = needing('b', () => A);
      expect(() => registry.get(Game)).toThrow('each other: a → b → a.');
      expect(registry.list()).toEqual([]);
    },
  );

  test('are reported across an await, also when both ends are asked for at once', async () => {
    const needing = (name, other) =>
      defineSingleton(name, async (get) => {
        await null;
        return get(other());
      });
    const A = needing('a', () => B);
    const B = needing('b', () => A);
    await expect(createRegistry().get(A)).rejects.toThrow('a → b → a');
    const registry = createRegistry();
    const outcomes = await Promise.allSettled([registry.get(A), registry.get(B)]);
    expect(outcomes.map(({ reason }) => reason.message)).toEqual(
      Array(2).fill(expect.stringContaining('a → b → a')),
    );
  });

  test('do not include getting the other later, when it is used', () => {
    const A = defineSingleton('a', (get) => ({ b: () => get(B) }));
    const B = defineSingleton('b', (get) => ({ a: get(A) }));
    const a = createRegistry().get(A);
    expect(a.b().a).toBe(a);
  });
});

describe('an async singleton', () => {
  test('gives one promise to all who ask, and is listed as starting', async () => {
    const Assets = defineSingleton('assets', async () => ({}));
    const [Left, Right] = ['left', 'right'].map((name) => defineSingleton(name, async (get) => get(Assets)));
    const registry = createRegistry();
    const promise = registry.get(Assets);
    const users = Promise.all([registry.get(Left), registry.get(Right)]);
    expect(registry.list()[1]).toEqual({
      name: 'left',
      scope: 'root',
      status: 'starting',
      dependencies: ['assets'],
    });
    const [left, right] = await users;
    expect(left).toBe(right);
    expect(registry.get(Assets)).toBe(promise);
    expect(registry.list().map(({ status }) => status)).toEqual(['ready', 'ready', 'ready']);
  });

  test('that fails to start is tried again on the next request', async () => {
    const Net = defineSingleton(
      'net',
      vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('up'),
    );
    const registry = createRegistry();
    await expect(registry.get(Net)).rejects.toThrow('offline');
    expect(await registry.get(Net)).toBe('up');
  });
});

describe('a scope', () => {
  const Shared = defineSingleton('shared', () => ({}));
  const Local = defineSingleton('local', (get) => ({ shared: get(Shared) }), { perScope: true });

  test('shares ordinary singletons and has its own perScope ones', () => {
    const root = createRegistry();
    const level = root.scope();
    const room = level.scope();
    expect(level.get(Local).shared).toBe(root.get(Shared));
    expect(level.get(Local)).toBe(level.get(Local));
    expect(room.get(Local)).not.toBe(level.get(Local));
  });

  test("may provide over its parent's instance, without leaking that upward", () => {
    const User = defineSingleton('user', (get) => get(Shared));
    const root = createRegistry();
    const level = root.scope();
    const room = level.scope();
    const real = room.get(Shared);
    const fake = level.provide(Shared, {});
    expect(room.get(Shared)).toBe(fake);
    expect(root.get(Shared)).toBe(real);
    expect(level.get(User)).toBe(real);
  });

  test('inherits a fake of a perScope singleton', () => {
    const root = createRegistry();
    const fake = root.provide(Local, {});
    expect(root.scope().get(Local)).toBe(fake);
  });

  test('is required for a perScope singleton, which a longer-lived one cannot capture', () => {
    const Captor = defineSingleton('captor', (get) => get(Local));
    expect(() => createRegistry().get(Local)).toThrow('registry.scope()');
    expect(() => createRegistry().scope().get(Captor)).toThrow('Define "captor" perScope too');
  });
});

describe('the global registry', () => {
  test('keeps the first instance through a hot reload and a second copy of the package', async () => {
    const Music = defineSingleton('music', () => 'old code');
    expect(globalRegistry().get(Music)).toBe('old code');

    vi.resetModules();
    const copy = await import('@tickwork/singleton-registry');
    expect(copy.defineSingleton).not.toBe(defineSingleton);
    const reloaded = copy.defineSingleton('music', () => 'new code');
    expect(copy.globalRegistry().get(reloaded)).toBe('old code');
    expect(copy.globalRegistry().list()).toHaveLength(1);
    for (let i = 0; i < 100; i++)
      expect(globalRegistry().get(copy.defineSingleton(`n${i}`, () => i))).toBe(i);

    await globalRegistry().dispose();
    expect(copy.globalRegistry().get(reloaded)).toBe('new code');
  });
});

test('reports a cycle through a late get that a factory sets off', () => {
  const Hud = defineSingleton('hud', (get) => ({ player: () => get(Player) }));
  const Player = defineSingleton('player', (get) => ({ self: get(Hud).player() }));
  expect(() => createRegistry().get(Player)).toThrow('need each other: player → player');
});

test('keeps an instance that has a then method, such as a tween, as it is', () => {
  // biome-ignore lint/suspicious/noThenProperty: animation libraries' timelines have one
  const timeline = { then() {}, kill: vi.fn(() => timeline) };
  const Timeline = defineSingleton('timeline', () => timeline, { dispose: (made) => made.kill() });
  const registry = createRegistry();
  expect(registry.get(Timeline) === timeline).toBe(true);
  registry.dispose();
  expect(timeline.kill).toHaveBeenCalledTimes(1);
  expect(registry.list()).toEqual([]);
});
