import type { Clock, ScheduledItem } from '@tickwork/time-tracker';
import type { Cell } from '../api';
import { round } from '../ui/format';
import type { Sheet } from '../ui/sheet';
import { GroupPanel } from './group-panel';

const MOST_READ = 60;
const MOST_ROWS = 12;

/** What is due, the soonest first. Items of one name share a row. */
function rowsOf({ calendar, minutes }: Clock, items: ScheduledItem[]): Cell[][] {
  const dayOf = (time: number): number => Math.floor(time / calendar.minutesPerDay);
  return [...new Set(items.map(({ label }) => label))].slice(0, MOST_ROWS).map((label) => {
    const [{ kind, due, period = 0 }, ...later] = items.filter((item) => item.label === label);
    const days = dayOf(due) - dayOf(minutes);
    return [
      `${label || 'unnamed'}${later.length > 0 ? ` ×${later.length + 1}${items.length === MOST_READ ? '+' : ''}` : ''}`,
      kind === 'every' ? `every ${round(period)} min` : kind,
      `${calendar.formatTime(due)}${days > 0 ? ` +${days}d` : ''}`,
    ];
  });
}

/** The time, what is due next, and a skip. */
export class ClockPanel extends GroupPanel<Clock> {
  protected drawThing(sheet: Sheet, clock: Clock): void {
    const { calendar, now, paused, speed, minutesPerSecond } = clock;
    const pace = paused ? 'paused' : `${round(speed * minutesPerSecond, 2)} min a second`;
    sheet.text(`${calendar.format(now)} · ${pace}`);
    const items = clock.scheduled(MOST_READ);
    if (items.length > 0) sheet.table(['Due next', 'Kind', 'At'], rowsOf(clock, items));
    else sheet.text('No alarm, timer or tracker is set.', 'muted');
    if (this.options.readOnly) return;
    const skip = (minutes: number) => (): unknown => this.thing.skip({ minutes });
    sheet.changing('Skip', (inner) =>
      inner.buttons({
        '10 min': skip(10),
        '1 hour': skip(calendar.minutesPerHour),
        '1 day': skip(calendar.minutesPerDay),
      }),
    );
  }
}
