import { expect, openUndrawn, test } from '@tickwork/demo-kit/testing';
import { HIDING_PLACES } from '../src/sim/house';
import { openHouse } from './house';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const inScene = (page, name, field) =>
  page.evaluate(`tickwork.stage.scene.getObjectByName('${name}')?.${field}`);
const DOOR = `doors.find(({ id }) => id === 'dining-kitchen').open`;

test('the ghost chases through a door that is shut on it, and the round is lost', async ({ page }) => {
  const house = await openHouse(page);
  await page.keyboard.press('Enter');
  await house.arrange([{ position: { x: 4.8, z: -8 }, grace: 0 }]);
  await house.hold(['KeyE'], 1);
  await house.until('me.position.x > 5.8', ['KeyD']);
  await house.until('me.hunted');
  await expect(page.getByRole('alert')).toContainText('It is hunting you');
  await house.until('me.position.x < 5.2', ['ShiftLeft', 'KeyA']);
  await expect(page.locator('.prompt').first()).toContainText('Shut');
  await house.hold(['KeyE'], 1);
  await house.until('ghost.state === "door"');
  expect(await house.see(`[${DOOR}, me.sanity]`)).toEqual([false, 100]);
  // Nothing gives the ghost away until the inspector is asked for.
  expect(await inScene(page, 'ghost-senses', 'visible')).toBe(false);
  await button(page, 'Inspector').click();
  await house.run(0);
  await expect(page.getByRole('img', { name: 'State: door' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Senses' })).toContainText('blocked by door');
  expect(await inScene(page, 'ghost-senses', 'visible')).toBe(true);

  await house.hold(['KeyA'], 45);
  await house.until(`${DOOR} && ghost.position.x < 6`);
  expect(await house.see('ghost.target')).toBe(1);
  expect(await inScene(page, 'dining-kitchen', 'getObjectByName("hand-print").visible')).toBe(true);
  await house.until('me.sanity < 100');
  await expect(page.getByRole('meter', { name: "Player 1's sanity" })).toHaveAttribute(
    'aria-valuenow',
    /^(32|0)$/,
  );
  await house.until('phase === "lost"');
  await house.run(120);
  await expect(page.getByRole('dialog')).toContainText('The house keeps you');

  for (const name of ['The Lurker', 'Hard', 'Play again']) await button(page, name).click();
  await house.run(1);
  expect(await house.see('[phase, ghost.kind, difficulty, me.sanity]')).toEqual([
    'playing',
    'lurker',
    0.6,
    100,
  ]);
  expect(await inScene(page, 'hand-print', 'visible')).toBeUndefined();
  await expect(page.locator('.diagram')).toContainText('lurk');
});

test('Enter starts after any click on the title, and the menu lights what is being played', async ({
  page,
}) => {
  const demo = await openUndrawn(page, 'ghost');
  await button(page, 'The Lurker').click();
  await page.getByRole('dialog').getByRole('heading').click();
  await demo.hold(['Enter'], 1);
  await expect(page.getByRole('dialog')).toBeHidden();
  await demo.hold(['Escape'], 1);
  for (const name of ['The Widow', 'Hard', 'Resume']) await button(page, name).click();
  await demo.hold(['Escape'], 1);
  await expect(page.getByRole('button', { pressed: true })).toHaveText(['The Lurker', 'Normal']);
});

test('a ghost that keeps hunting a hidden player is not said to have seen them', async ({ page }) => {
  const house = await openHouse(page);
  await page.keyboard.press('Enter');
  const [{ id, front }] = HIDING_PLACES;
  await page.evaluate(
    (hidden) => {
      const saved = tickwork.game.sim.save();
      Object.assign(saved.parts.world.players[0], hidden);
      saved.parts.ghost.state.target = 1;
      tickwork.game.sim.restore(saved, { ignoreChecksum: true });
    },
    { hidingIn: id, position: front, grace: 0 },
  );
  await house.run(1);
  await expect(page.getByRole('alert')).toHaveText('It knows where you hid! Get out');
});

test('the mouse aims the torch, and holding its button wrecks the last machine', async ({ page }) => {
  const house = await openHouse(page);
  await button(page, 'Enter the house').click();
  await house.arrange([{ position: { x: -16, z: 9 } }], { damage: [10, 10, 8, 10] });
  await house.run(60);
  const east = await house.toPage({ x: -12, z: 9 });
  await page.mouse.move(east.x, east.y);
  await house.run(30);
  expect(await house.see('me.heading')).toBeCloseTo(Math.PI / 2, 1);
  await expect(page.getByRole('meter', { name: 'Lullaby Mill' })).toHaveAttribute('aria-valuenow', '20');
  await page.mouse.down();
  await house.until('phase === "won"');
  await page.mouse.up();
  await house.run(120);
  await expect(page.getByRole('dialog')).toContainText('The house falls silent');
  await page.keyboard.press('Enter');
  expect(await house.see('machines.map(({ health }) => health)')).toEqual([1, 1, 1, 1]);
});

test('there is sound, and a key or the button mutes it', async ({ page }) => {
  // Listens to whatever reaches the speakers.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode)
        window.speakers = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, to);
    };
    window.isAudible = () => {
      const samples = new Float32Array(2048);
      speakers.getFloatTimeDomainData(samples);
      return speakers.context.state === 'running' && samples.some((sample) => Math.abs(sample) > 0.001);
    };
  });
  const house = await openHouse(page);
  await button(page, 'Enter the house').click();
  const audible = () => page.evaluate('tickwork.game.draw(1 / 60, 1), isAudible()');
  await expect.poll(audible).toBe(true);
  await house.hold(['KeyM'], 1);
  await expect.poll(audible).toBe(false);
  await button(page, 'Unmute').click();
  await expect.poll(audible).toBe(true);
  await button(page, 'Mute').click();
  await expect.poll(audible).toBe(false);
});

test('a second player joins, has the arrows to themselves, and leaves', async ({ page }) => {
  const house = await openHouse(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Digit2');
  await house.hold(['KeyA', 'ArrowRight'], 30);
  const [first, second] = await house.see('players.map(({ position }) => position.x)');
  expect([first, second]).toEqual([expect.closeTo(-5.9, 1), expect.closeTo(-1.9, 1)]);
  await house.hold(['Period'], 1);
  expect(await house.see('players.map(({ torch }) => torch)')).toEqual([true, false]);
  await expect(page.getByRole('meter', { name: "Player 2's sanity" })).toBeVisible();
  expect(await inScene(page, 'player-2', 'visible')).toBe(true);
  await button(page, 'P2 leave').click();
  await house.hold(['ArrowRight'], 30);
  expect(await house.see('players.map(({ position }) => position.x)')).toEqual([expect.closeTo(-4.5, 1)]);
  expect(await inScene(page, 'player-2', 'visible')).toBe(false);

  await house.hold(['Escape'], 1);
  await expect(page.getByRole('dialog')).toContainText('Paused');
  const paused = await house.see('ghost.position');
  await house.run(30);
  expect(await house.see('ghost.position')).toEqual(paused);
});

test('gamepads work the menu, and seat one player each', async ({ page }) => {
  const house = await openHouse(page);
  const tilt = async (steps, ...pads) => {
    await page.evaluate((pads) => {
      navigator.getGamepads = () =>
        pads.map(([x, down]) => ({
          connected: true,
          axes: [x, 0],
          buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: i === down })),
        }));
    }, pads);
    await house.run(steps);
  };
  await tilt(1, [0, 0], [0, 9]);
  await expect(page.getByRole('dialog')).toBeHidden();
  await tilt(15, [-1, 7], [1]);
  expect(
    await house.see('players.map(({ activity, heading }) => [activity, Math.sign(Math.sin(heading))])'),
  ).toEqual([
    ['running', -1],
    ['walking', 1],
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('on its side, the title shows the button that starts the game', async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await openHouse(page);
    await expect(button(page, 'Enter the house')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.stick')).toBeHidden();
  });

  test('the stick walks to a wardrobe, and the buttons hide and put out the torch', async ({ page }) => {
    const house = await openHouse(page);
    await button(page, 'Enter the house').tap();
    await house.arrange([{ position: { x: -1.5, z: 6.5 } }]);
    await house.run(1);
    const { x, y, width } = await page.locator('.stick').boundingBox();
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + width / 2, y: y + 10 }],
    });
    await house.until('me.prompt?.action === "hide"');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.locator('.prompt').first()).toContainText('Hide');
    for (const name of ['Torch', 'Use']) await button(page, name).tap();
    await house.run(1);
    expect(await house.see('[me.torch, me.hidingIn]')).toEqual([false, 'foyer-wardrobe']);
    for (const name of ['Mute', 'Menu', 'Run', 'Inspector'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });
});

test("a choked player's head is in the ghost's hand", async ({ page }) => {
  const house = await openHouse(page);
  await expect(page.getByRole('dialog')).toContainText('npm run online');
  await page.keyboard.press('Enter');
  await house.arrange([{ position: { x: 13.6, z: -7.7 }, grace: 0 }]);
  await house.until('me.activity === "pinned" && ghost.attack.progress > 0.45');
  const gap = await page.evaluate(() => {
    const { scene } = tickwork.stage;
    const where = (object) => object.getWorldPosition(scene.position.clone());
    const hands = scene.getObjectsByProperty('name', 'hand-of-ghost').map(where);
    return hands[0].distanceTo(where(scene.getObjectByName('player-1').getObjectByName('head')));
  });
  expect(gap).toBeLessThan(0.01);
});

test('looking back shows the door as it stood, and the changes that led there', async ({ page }) => {
  const demo = await openUndrawn(page, 'ghost');
  await page.keyboard.press('Enter');
  await button(page, 'Inspector').click();
  const angles = () =>
    page.evaluate(() => {
      const all = [];
      tickwork.stage.scene.traverse(({ name, rotation }) => name === 'hinge' && all.push(rotation.y));
      return all;
    });
  await demo.run(300);
  const before = await angles();
  const tick = page.locator('input.tick');
  await demo.run(120);
  await expect(tick).toHaveValue('421');
  expect(await angles()).not.toEqual(before.map((angle) => expect.closeTo(angle, 1)));
  await tick.fill('301');
  await tick.press('Enter');
  await expect(page.locator('.moment')).toHaveText(/^0:05\.0 \/ 0:07\.0$/);
  await demo.run(45);
  expect(await angles()).toEqual(before.map((angle) => expect.closeTo(angle, 1)));
  await expect(page.getByRole('region', { name: 'State machine' })).toContainText('wander → door');
});
