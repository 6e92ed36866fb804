// Every rate runs on the clock and none on steps, so an hour costs the same waited, sped up or skipped.
import type { Clock } from '@tickwork/time-tracker';
import { settings } from './settings';
import type { BarName } from './state';
import { type Alarms, RESCUE } from './time';
import type { World } from './world';

const { max, low, oxygen, health } = settings.bars;

/** Adds to a bar, within its ends. Falling to the warning level or to 0 ends a skip or fast time. */
export function changeBar(world: World, bar: BarName, by: number): void {
  const { bars, phase } = world.state;
  if (phase !== 'playing') return;
  const before = bars[bar];
  bars[bar] = Math.min(Math.max(before + by, 0), max);
  if (![low, 0].some((level) => before > level && bars[bar] <= level)) return;
  world.clock.stopSkip();
  world.speed = world.clock.speed = 1;
  world.bus.emit('warned', { bar, empty: bars[bar] === 0 });
  if (bars.health === 0) end(world, 'lost');
}

/** Sets the next loss of oxygen. It is an alarm, so that it counts from the dive and survives a save. */
export function holdBreath(clock: Clock<Alarms>): void {
  clock.setAlarm('breath', { minutes: oxygen.everyMinutes });
}

/** Puts the bars and the rescue on the clock. */
export function scheduleSurvival(world: World): void {
  const { clock, state } = world;
  clock.onAlarm('breath', () => {
    holdBreath(clock);
    changeBar(world, 'oxygen', -oxygen.loss);
  });
  clock.track({ clockUpdate: () => breathe(world) }, { label: 'lungs' });
  for (const bar of ['food', 'water'] as const) {
    const { loss, everyMinutes } = settings.bars[bar];
    clock.every({ minutes: everyMinutes }, () => changeBar(world, bar, -loss), { label: bar });
  }
  clock.every({ minutes: health.everyMinutes }, () => starveOrHeal(world), { label: 'health' });
  const rescue = (): void => {
    if (clock.minutes >= RESCUE && state.phase === 'playing') end(world, 'won');
  };
  clock.daily(settings.time.start, rescue, { label: 'day survived' });
}

function breathe(world: World): void {
  if (world.machine.current !== 'swim') changeBar(world, 'oxygen', oxygen.refillPerMinute);
  else if (world.state.bars.oxygen === 0) changeBar(world, 'health', -health.drowningPerMinute);
}

function starveOrHeal(world: World): void {
  const { bars } = world.state;
  const empty = Number(bars.food === 0) + Number(bars.water === 0);
  if (empty > 0) changeBar(world, 'health', -empty * health.lossPerEmptyBar);
  else if (bars.oxygen > 0) changeBar(world, 'health', health.recovery);
}

function end({ state, clock, bus }: World, phase: 'won' | 'lost'): void {
  state.phase = phase;
  clock.stopSkip();
  clock.speed = 0;
  bus.emit('ended', { phase });
}
