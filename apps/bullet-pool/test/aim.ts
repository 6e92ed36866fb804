import { settings } from '../src/sim/settings';

/** Where to shoot for the best prize that has no bomb in the way, if there is one. */
export function bestShot(targets) {
  const ahead = targets
    .filter(({ fallen }) => !fallen)
    .map(({ kind, lane, x }) => {
      const { z, speed, reach } = settings.lanes[lane];
      const at = x + (speed * (Math.hypot(x, z) - 1.8)) / 30;
      return { kind, x: at, z, reach };
    });
  const blocked = (prize) =>
    ahead.some(({ kind, x, z }) => kind === 'bomb' && Math.abs(x - (prize.x * z) / prize.z) < 1.4);
  return ahead.filter((each) => Math.abs(each.x) < each.reach && !blocked(each)).sort((a, b) => a.z - b.z)[0];
}
