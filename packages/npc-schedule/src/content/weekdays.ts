/** The weekday that a name stands for: itself, or the only one whose first three letters it is. */
export function spellOut(name: string, weekdays: readonly string[]): string {
  const fitting = weekdays.filter((weekday) => weekday.slice(0, 3) === name);
  return fitting.length === 1 && !weekdays.includes(name) ? fitting[0] : name;
}
