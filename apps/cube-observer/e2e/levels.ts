import type { DemoDriver } from '@tickwork/demo-kit/testing';
import { routeOf } from '../test/routes';

/** Plays the first `count` levels through the sim, with no input from the page. */
export async function playLevels(demo: DemoDriver, count: number): Promise<void> {
  for (let level = 1; level <= count; level++) {
    for (const goal of routeOf(await demo.read('sim.level'))) {
      const click = typeof goal === 'string' ? `sim.level.cubes.${goal}.position` : JSON.stringify(goal);
      await demo.read(`void sim.step({ click: ${click} })`);
      do await demo.run(90);
      while ((await demo.read('sim.seeker.current')) === 'search');
    }
    await demo.run(100);
  }
}
