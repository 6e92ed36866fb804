import type { Clock } from '@tickwork/time-tracker';
import type { Timetables } from '../timetables';

/** The name of the festival's shared plan in the sheet. */
export const FAIR = 'Blossom Fair';

/** Whether the fair is near. Its date is read from the sheet, so the flags go up on the day that the villagers come. */
export function whenIsFair(
  { plans }: Timetables,
  { calendar, minutes }: Pick<Clock, 'calendar' | 'minutes'>,
): 'today' | 'tomorrow' | undefined {
  const { seasons, dates } = plans?.[FAIR] ?? {};
  const isIn = (days: number): boolean => {
    const { season = '', day } = calendar.at(minutes + days * calendar.minutesPerDay);
    return !!dates?.includes(day) && (seasons?.includes(season) ?? true);
  };
  return isIn(0) ? 'today' : isIn(1) ? 'tomorrow' : undefined;
}
