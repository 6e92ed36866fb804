import { createClock } from '@tickwork/time-tracker';

/** A clock with a log. `note(name)` makes a handler that logs its name and the time. */
export function recordedClock(options = {}) {
  const clock = createClock(options);
  const log = [];
  const time = () => clock.calendar.formatTime(clock.minutes);
  const note = (name) => () => log.push(`${name} ${time()}`);
  return { clock, log, note, time };
}

/** A system with an item at each of `minutes`. */
export function systemAt(clock, minutes, run) {
  const ticks = minutes.map((minute) => minute * clock.ticksPerMinute);
  let next = 0;
  return { nextTick: () => ticks[next] ?? Infinity, runNext: () => run(next++) };
}

export function play(clock, seconds, fps) {
  for (let frame = 0; frame < seconds * fps; frame++) clock.update(1 / fps);
}
