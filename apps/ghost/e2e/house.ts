import type { Page } from '@playwright/test';
import { type DemoDriver, openDemo } from '@tickwork/demo-kit/testing';

/** A driver that also reads snapshots, waits on them, and sets a scene. */
export interface HouseDriver extends DemoDriver {
  /** Evaluates an expression of a snapshot's fields, and of `me`, the first player. */
  see<T>(expression: string): Promise<T>;
  /** Steps until such an expression holds, with the keys that are down, then draws once. */
  until(expression: string, keys?: string[]): Promise<void>;
  /** Changes fields of the first seats, and of the round, through a save. */
  arrange(players: object[], world?: object): Promise<void>;
}

const MOST_STEPS = 3600;

/** Opens the game at its title screen. */
export async function openHouse(page: Page, seed = 1): Promise<HouseDriver> {
  const demo = await openDemo(page, 'ghost', seed);
  const look = (expression: string): string =>
    `(({ players, players: [me], ghost, doors, machines, prints, phase, round, difficulty }) => (${expression}))(tickwork.game.sim.snapshot())`;
  return {
    ...demo,
    see: (expression) => page.evaluate(look(expression)),
    async until(expression, keys = []) {
      for (const key of keys) await page.keyboard.down(key);
      await page.evaluate(`{
        for (let steps = 0; !${look(expression)}; steps++) {
          if (steps === ${MOST_STEPS}) throw new Error(${JSON.stringify(`Never true: ${expression}`)});
          tickwork.loop.stepOnce();
          tickwork.game.draw(1 / 60, 1);
        }
        tickwork.run(0);
      }`);
      for (const key of keys) await page.keyboard.up(key);
    },
    arrange: (players, world = {}) =>
      page.evaluate(
        ([players, world]) => {
          const { sim } = tickwork.game;
          const saved = sim.save();
          for (const [seat, change] of players.entries())
            Object.assign(saved.parts.world.players[seat], change);
          Object.assign(saved.parts.world, world);
          sim.restore(saved, { ignoreChecksum: true });
        },
        [players, world],
      ),
  };
}
