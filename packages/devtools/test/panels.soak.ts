import { expect } from 'vitest';
import { button, pageTest, section, soon, textOf } from './page';

const test = pageTest();
const open = (page) => page.evaluate(() => watchAll({ open: true }));

test('it finds each thing in a game by itself', async ({ page }) => {
  await open(page);
  await soon(() => page.locator('h2').allInnerTexts()).toEqual([
    'game.guards.machine',
    'game.guards.senses',
    'Map',
    'game.world',
    'game.clock',
    'game.bus',
    'game: pools',
    'game.registry',
    'loop',
  ]);
  await page.evaluate(() => play(30));
  await textOf(section(page, 'game: pools')).toContain('sparks 3 1 4 4');
  await textOf(section(page, 'game.registry')).toContain('almanac day weather');
  await textOf(section(page, 'game.clock')).toMatch(/08:01 .* chime every 5 min 08:05/);
  await textOf(section(page, 'loop')).toMatch(/step: mean [\d.]+ ms, worst/);
});

test('machines show their states and each change with its reason, and senses say why they miss a target', async ({
  page,
}) => {
  await open(page);
  const [machines, senses] = [section(page, 'game.guards.machine'), section(page, 'game.guards.senses')];
  await page.evaluate(() => play(1));
  await textOf(senses).toContain('thief out of range, at 9.1 m 0%');
  await page.evaluate(() => {
    sim.game.thief.warp(at(0.5, 3));
    sim.game.guards[0].agent.warp(at(2, 3), Math.PI / 2);
    play(1);
  });
  await textOf(senses).toMatch(/thief outside the cone, 1[78]\d° off/);
  await page.evaluate(() => {
    sim.game.thief.warp(at(5, 3));
    play(60);
  });
  await textOf(senses).toMatch(/thief seen, at [\d.]+ m 100%/);
  await textOf(machines).toContain('Ann patrol → chase saw the thief');
  await textOf(machines).toContain('Ann has been in chase for');
  expect(await machines.locator('.node.lit text').first().textContent()).toBe('chase');
  await page.evaluate(() => {
    sim.game.thief.warp(at(22, 12));
    play(30);
  });
  await textOf(senses).toContain('Remembers At Age thief (5, 3) 0.5 s');
  await machines.getByLabel('One of 2').selectOption('Bob');
  await textOf(machines).toContain('Bob has been in');
});

test('a nested machine shows under its parent, with its own changes', async ({ page }) => {
  await page.evaluate(() => {
    const nested = defineMachine({ initial: 'aim', states: { aim: {}, fire: {} } });
    window.machine = defineMachine({ initial: 'idle', states: { idle: {}, fight: { nested } } }).start({});
    createDevtools({ open: true }).watch('archer', machine);
    machine.change('fight', 'provoked');
  });
  await textOf(section(page, 'archer')).toContain('Inside fight, in aim');
  await page.evaluate(() => machine.nested.change('fire', 'steady'));
  await textOf(section(page, 'archer')).toMatch(/fight: aim → fire steady .* idle → fight provoked/);
});

test('a bus shows its events with a filter, who listens, and a flood as a count', async ({ page }) => {
  await open(page);
  const bus = section(page, 'game.bus');
  await page.evaluate(() => {
    play(151);
    for (let i = 0; i < 1000; i++) sim.game.bus.emit('spark', i);
    play(1);
  });
  await textOf(bus).toContain('bell { hour: 8 } → belfry');
  await textOf(bus).toContain('spark and 996 more like it');
  await bus.getByText('Who listens').click();
  await textOf(bus).toContain('bell 1 belfry spark 1,000 nobody');
  await bus.getByLabel('Filter events').fill('BELL');
  await textOf(bus).not.toContain('spark');
  // The game's clearing of its listeners does not deafen the panel.
  await page.evaluate(() => {
    sim.game.bus.clear();
    play(150);
  });
  await textOf(bus).toContain('bell { hour: 8 } → nobody listens');
});

test('the map picks an agent by a click or a button, and says what holds it up', async ({ page }) => {
  await open(page);
  const map = section(page, 'Map');
  await map.getByText('Gates').click();
  await map.getByLabel('toll closed').check();
  await page.evaluate(() => {
    play(1, { cart: true });
    play(200);
  });
  await textOf(map).toContain('1 at a gate');
  await button(map, 'Next in trouble').click();
  await textOf(map).toMatch(
    /#\d was sent to \(22, 12\), with [\d.]+ m to go\. It waits at the closed gate "toll"\./,
  );
  const canvas = map.getByRole('img');
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * 0.15, y: height * 0.83 } });
  await textOf(map).toContain('is steered by the game');
  await map.getByLabel('Agent', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await textOf(map).toContain('Bob (agent #4)');
  await textOf(section(page, 'game.guards.machine')).toContain('Bob has been in');
});

test('an agent in a blocked passage is shown with those in its way', async ({ page }) => {
  await page.evaluate(() => {
    const crowd = createCrowd(createFloor(12, 0.2));
    const walker = crowd.add({ position: at(1, 0.1) });
    crowd.add({ position: at(5, 0.1) }).pause();
    walker.moveTo(at(11, 0.1));
    crowd.update(15);
    window.crowd = crowd;
    createDevtools({ open: true }).watch('crowd', crowd);
  });
  await button(page, 'Next in trouble').click();
  await textOf(section(page, 'crowd')).toMatch(/It is stuck\..* It is held up by #2\./);
});

test('an NPC world says who is where and why, and takes locks and facts', async ({ page }) => {
  await open(page);
  const world = section(page, 'game.world');
  await textOf(world).toMatch(/00:00 hut at home 09:00 stall sell 18:00 inn drink ada is at hut in lane/);
  await world.getByText('Door locks').click();
  await textOf(world).toContain('A lock changes the game, and is recorded');
  await world.getByLabel('arch').check();
  await button(page, '1 hour').click();
  await textOf(world).toContain('the way to stall (sell) is blocked by arch');
  await world.getByText('Facts', { exact: true }).click();
  await world.getByLabel('rain').check();
  await textOf(world).toContain('No row is in force');
  await world.getByLabel('coins').fill('7');
  await page.keyboard.press('Enter');
  await soon(() => page.evaluate(() => sim.game.world.facts)).toEqual({ rain: true, coins: 7 });
  await world.getByLabel('coins').fill('');
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('alert')).toContain('The change failed. Fact "coins" must be a number');
  await soon(() => world.getByLabel('coins').inputValue()).toBe('7');
  await world.getByText('Who is where').click();
  await textOf(world).toContain('cy square at inn');
});

test("a game's own section draws and works its controls, and its fault stays in it", async ({ page }) => {
  await page.evaluate(() => {
    const devtools = createDevtools({ open: true });
    const [log, own] = [devtools.createLog(), document.createElement('em')];
    own.textContent = 'my own';
    window.state = { god: false, mode: 'easy', gold: 3, remove: undefined };
    state.remove = devtools.addSection('Cheats', (ui) => {
      ui.toggle('God', state.god, (god) => Object.assign(state, { god }));
      ui.select(
        'Mode',
        ['easy', 'hard', 'refused'],
        state.mode,
        (mode) => mode !== 'refused' && Object.assign(state, { mode }),
      );
      ui.slider('Gold', { min: 0, max: 5000, unit: ' g' }, state.gold, (gold) =>
        Object.assign(state, { gold }),
      );
      ui.buttons({ Spam: () => Array.from({ length: 1000 }, (_, i) => log.add(`entry ${i}`)) });
      ui.table(['A'], Array(150).fill([1]));
      ui.log(log);
      ui.element(own);
    });
    devtools.addSection('Broken', () => null.field);
  });
  await page.getByLabel('God').check();
  await page.getByLabel('Mode').selectOption('hard');
  await page.getByLabel('Mode').selectOption('refused');
  await soon(() => page.getByLabel('Mode').inputValue()).toBe('hard');
  await page.getByLabel('Gold').fill('1200');
  await button(page, 'Spam').click();
  await textOf(section(page, 'Cheats')).toMatch(/1,200 g .* and 50 more [\d:.]+ entry 999 /);
  expect(await page.evaluate(() => [state.god, state.mode, state.gold])).toEqual([true, 'hard', 1200]);
  expect(await page.getByText('my own').isVisible()).toBe(true);
  await textOf(section(page, 'Broken')).toContain('This could not be shown. Cannot read');
  await page.evaluate(() => state.remove());
  expect([await section(page, 'Cheats').count(), await page.getByText('my own').count()]).toEqual([0, 0]);
});

test('names and payloads stay text', async ({ page }) => {
  const markup = '<img src=x>';
  await page.evaluate((markup) => {
    const devtools = createDevtools({ open: true });
    const states = Object.fromEntries([markup, '__proto__', 'constructor'].map((name) => [name, {}]));
    const machine = defineMachine({ initial: markup, states }).start({});
    const [bus, signal] = [createEventBus(), createSignal()];
    const pools = createPoolSet({ [markup]: { create: () => ({}) } });
    devtools.watch(markup, { machine, bus, signal, pools }, { colors: {} });
    machine.change('constructor', markup);
    const cycle = { type: 'script', props: {}, text: markup };
    cycle.self = cycle;
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    for (const payload of [cycle, proxy, Object.create(null)]) bus.emit(markup, payload);
    signal.emit(Symbol(markup));
  }, markup);
  await textOf(section(page, `${markup}.machine`)).toContain(`${markup} → constructor ${markup}`);
  await textOf(section(page, `${markup}.bus`)).toContain(
    `{ type: script, props: { }, text: ${markup}, self: {`,
  );
  await textOf(section(page, `${markup}.signal`)).toContain(`Symbol(${markup})`);
  await textOf(section(page, `${markup}: pools`)).toContain(`${markup} 0 0 0 0`);
  expect(await page.locator('img').count()).toBe(0);
});

test('misuse is refused with its cause', async ({ page }) => {
  const messages = await page.evaluate(() => {
    const devtools = createDevtools();
    const fill = () => Array.from({ length: 201 }, (_, i) => devtools.watch(`bus ${i}`, [createEventBus()]));
    return [
      () => createDevtools({ container: '#side' }),
      () => devtools.watch(loop),
      () => devtools.watch('hero', undefined),
      () => devtools.watch('hero', { hp: 3 }),
      () => devtools.watch('loop', loop, { only: ['loops'] }),
      () => devtools.addSection('Mine'),
      () => devtools.createGraph({ label: '', unit: '', series: { a: 'red' } }).add('b', 1),
      fill,
      () => [devtools.dispose(), devtools.dispose(), devtools.watch('loop', loop)],
    ].map((misuse) => {
      try {
        return misuse();
      } catch (error) {
        return error.message;
      }
    });
  });
  const causes = [
    'container must be an Element',
    'name of a watch',
    '"hero" watches',
    'Nothing in "hero"',
    '"loops"',
    "section's draw",
    'one of a',
    'more than 200',
    'disposed',
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test('mixed lists, namesakes, large records and watches that have ended all show as they should', async ({
  page,
}) => {
  await page.evaluate(() => {
    const { start } = defineMachine({ initial: 'idle', states: { idle: {} } });
    const goblin = () => ({ name: 'goblin', senses: sim.game.guards[0].senses, ai: { machine: start({}) } });
    const devtools = createDevtools();
    const gone = createEventBus();
    devtools.watch('all', [{ hp: 1 }, ...Array(20).fill({ wall: true }), goblin(), goblin()], {
      note: 'Mine',
    });
    devtools.watch('gone', gone);
    devtools.watch('many', { ...Array.from({ length: 45 }, () => start({})), loop, recorder }, {});
    gone.dispose();
    devtools.open = true;
  });
  await soon(async () => (await page.locator('h2').allInnerTexts()).slice(0, 4)).toEqual([
    'all.ai.machine',
    'all.senses',
    'Map',
    'many.0',
  ]);
  await section(page, 'all.ai.machine').getByLabel('One of 2').selectOption('goblin[22]');
  await textOf(section(page, 'all.ai.machine')).toMatch(/Mine .* goblin\[22\] has been in idle/);
  await textOf(section(page, 'many')).toContain('5 more things are left out');
  expect(await page.getByLabel('Timeline').isVisible()).toBe(true);
});
