import { createSceneDirector, createSceneGraph } from '@tickwork/scene-routing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const at = (x, y = 0) => ({ x, y, z: 0 });
const HOOKS = ['fadeOut', 'load', 'enter', 'unload', 'fadeIn'];

/** A director in `home`. `during` runs inside each later hook. */
async function setUp(during = (_hook, _director) => {}) {
  const map = createSceneGraph({
    scenes: ['home', 'farm', 'town'],
    doors: [
      { id: 'porch', from: 'home', to: 'farm', fromAt: at(1), toAt: at(2) },
      { id: 'gate', from: 'farm', to: 'town' },
      { id: 'vault', from: 'home', to: 'town', key: 'gold' },
      { id: 'chute', from: 'town', to: 'home', oneWay: true },
      { id: 'ladder', from: 'home', to: 'home', toAt: at(0, 3) },
    ],
  });
  const log = [];
  let ready = false;
  const hook = (name) => async (subject) => {
    if (ready) log.push(`${name} ${subject.scene ?? subject}`);
    if (ready) await during(name, director);
    return subject;
  };
  const director = createSceneDirector({
    map,
    ...Object.fromEntries(HOOKS.map((name) => [name, hook(name)])),
  });
  await director.go('home');
  ready = true;
  return { map, director, log };
}

const failIn =
  (...names) =>
  (hook) => {
    if (names.includes(hook)) throw new Error(hook);
  };

test('hooks run in order, and the player comes out at the far side', async () => {
  const { director, log } = await setUp();
  expect(await director.cross('porch')).toMatchObject({
    status: 'arrived',
    from: 'home',
    scene: 'farm',
    position: at(2),
  });
  expect(log).toEqual(['fadeOut farm', 'load farm', 'enter farm', 'unload home', 'fadeIn farm']);
  expect(await director.cross('porch')).toMatchObject({ scene: 'home', position: at(1) });
});

test('a switch within a scene loads nothing', async () => {
  const { director, log } = await setUp();
  expect((await director.cross('ladder', { position: at(0, 2.9) })).position).toEqual(at(0));
  expect(log).toEqual(['fadeOut home', 'enter home', 'fadeIn home']);
  expect((await director.go({ scene: 'home', position: at(7) })).position).toEqual(at(7));
});

test('a second switch is refused, from any hook too', async () => {
  const answers = [];
  const { director } = await setUp(async (_, self) => answers.push((await self.cross('porch')).status));
  const first = director.cross('porch');
  expect(await director.go('town')).toEqual({ status: 'busy' });
  await first;
  expect(answers).toEqual(HOOKS.map(() => 'busy'));
  expect([director.current, director.busy]).toEqual(['farm', false]);
});

test('closed, keyed and one-way doors say why they refuse', async () => {
  const { map, director, log } = await setUp();
  map.close('porch');
  for (const [id, reason] of Object.entries({ porch: 'closed', vault: 'key', chute: 'one-way' }))
    expect(await director.cross(id)).toEqual({ status: 'blocked', reason });
  expect(log).toEqual([]);
  expect((await director.cross('vault', { keys: ['gold'] })).status).toBe('arrived');
});

test.each([
  ['fadeOut', []],
  ['load', ['load farm']],
  ['enter', ['load farm', 'enter farm', 'unload farm']],
])('if %s fails, the old scene is kept and shown again', async (hook, between) => {
  const { director, log } = await setUp(failIn(hook));
  expect(await director.cross('porch')).toEqual({ status: 'failed', error: new Error(hook) });
  expect(log).toEqual(['fadeOut farm', ...between, 'fadeIn farm']);
  expect([director.current, director.content, director.busy]).toEqual(['home', 'home', false]);
});

test('errors after the arrival reject, but the switch is finished', async () => {
  const { director } = await setUp(failIn('unload', 'fadeIn'));
  await expect(director.go('town')).rejects.toMatchObject({
    errors: [new Error('unload'), new Error('fadeIn')],
  });
  expect([director.current, director.busy]).toEqual(['town', false]);
});

test('disposing during a load frees both scenes and enters neither', async () => {
  const { director, log } = await setUp((hook, self) => void (hook === 'load' && self.dispose()));
  expect(await director.go('town')).toEqual({ status: 'cancelled' });
  await director.dispose();
  expect(log).toEqual(['fadeOut town', 'load town', 'unload town', 'unload home']);
  await expect(director.go('home')).rejects.toThrow('disposed');
});

test('misuse is an error before any hook runs', async () => {
  const { map, director, log } = await setUp();
  await expect(director.go('twon')).rejects.toThrow('no scene "twon"');
  await expect(director.cross('proch')).rejects.toThrow('no door "proch"');
  await expect(director.cross('gate')).rejects.toThrow('the player is in "home"');
  await expect(director.cross('vault', { keys: 'golden' })).rejects.toThrow('keys must be a list');
  await expect(createSceneDirector({ map, load() {} }).cross('porch')).rejects.toThrow('go() first');
  expect(() => createSceneDirector({ map })).toThrow('load must be a function');
  expect(log).toEqual([]);
});

test('each loaded scene is unloaded once, whatever fails and whenever it is disposed', async () => {
  const scenes = ['a', 'b', 'c'];
  const faults = fc.array(fc.constantFrom('', '', '', '', '', 'throw', 'throw', 'dispose'), {
    minLength: 30,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...scenes)), faults, async (goals, script) => {
      const unloads = [];
      const step = async () => {
        const fault = script.pop();
        if (fault === 'dispose') director.dispose().catch(() => {});
        if (fault === 'throw') throw new Error('fault');
      };
      const director = createSceneDirector({
        map: createSceneGraph({ scenes, doors: [] }),
        fadeOut: step,
        load: () => step().then(() => unloads.push(0) - 1),
        enter: step,
        unload: (index) => step(unloads[index]++),
        fadeIn: step,
      });
      for (const goal of goals) await director.go(goal).catch(() => {});
      await director.dispose().catch(() => {});
      expect(unloads).toEqual(unloads.map(() => 1));
    }),
  );
});
