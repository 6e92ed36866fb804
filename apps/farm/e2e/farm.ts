import { expect, openDemo } from '@tickwork/demo-kit/testing';

/** Opens the farm at its title screen, with a driver that draws the scene only on `run`, since frames are slow. */
export async function openTitle(page) {
  await page.addInitScript(() => {
    const set = (value) => {
      const { stage } = value;
      const render = stage.render.bind(stage);
      stage.render = () => {};
      Object.defineProperty(window, 'tickwork', { value: { ...value, render } });
    };
    Object.defineProperty(window, 'tickwork', { configurable: true, set });
  });
  const demo = await openDemo(page, 'farm');
  await expect(page.getByRole('dialog', { name: 'Willowmere Farm' })).toBeVisible();

  /** Takes `steps` steps, or fewer if `done` comes true, and says whether it did. */
  const step = (steps = 1, done = 'false') =>
    page.evaluate(`(({ game, loop, run }) => {
      const { sim } = game;
      run(0);
      let steps = 0;
      for (; steps < ${steps} && !(${done}); steps++) loop.stepOnce();
      game.draw(steps / 60, 1);
      run(0);
      return !!(${done});
    })(tickwork)`);

  async function until(done, keys = [], most = 6000) {
    for (const key of keys) await page.keyboard.down(key);
    expect(await step(most, done), done).toBe(true);
    for (const key of keys) await page.keyboard.up(key);
  }

  /** Loads the present game with some parts replaced, given as an expression. */
  const load = (parts) =>
    demo.read(
      `sim.restore({ ...sim.save(), parts: { ...sim.save().parts, ...${parts} } }, { ignoreChecksum: true })`,
    );

  return {
    ...demo,
    load,
    step,
    run: (steps) => page.evaluate(`tickwork.run(${steps}); tickwork.render()`),
    /** Holds real keys until an expression about `sim` is true. */
    until,
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await step();
      }
    },
    /** Walks through a door, and waits for the fade to end. */
    async enter(scene, key) {
      await until(`sim.cast.scene === '${scene}' && sim.fade === 0`, [key]);
    },
    /** Runs along one axis, then the other. */
    async walk(to) {
      for (const [axis, goal] of Object.entries(to)) {
        const at = `sim.cast.player.position.${axis}`;
        const sign = Math.sign(goal - (await demo.read(at)));
        await until(`(${goal} - ${at}) * ${sign} < 0.15`, [
          { x: ['a', 'd'], z: ['w', 's'] }[axis][sign > 0 ? 1 : 0],
        ]);
      }
    },
    /** Clicks a point of the scene with the real mouse. */
    async click(point) {
      await page.evaluate('tickwork.stage.camera.updateMatrixWorld()');
      const { x, y } = await demo.toPage(point);
      await page.mouse.click(x, y);
      await step();
    },
    /** Changes the farm's `state` by an expression. */
    set: (change) => demo.read(`((state) => void (${change}))(sim.state)`),
    /** Sets a scene up: skips to a time of day, and puts the player somewhere. */
    async place(player, time = '') {
      if (time) await demo.read(`void sim.clock.skipTo('${time}')`);
      await load(`{ player: ${JSON.stringify({ heading: 0, ...player })}, bodies: null }`);
      await step();
    },
  };
}

/** Opens the farm and starts a new game. */
export async function openFarm(page) {
  const farm = await openTitle(page);
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await farm.step();
  return farm;
}

/** The button with exactly this name. */
export const button = (page, name) => page.getByRole('button', { name, exact: true });
/** A figure of the HUD. */
export const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
