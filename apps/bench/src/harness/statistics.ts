/** The value below which the share `at` of `values` lies, interpolated between neighbours. */
export function quantile(values: number[], at: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * at;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** The middle value. */
export const median = (values: number[]): number => quantile(values, 0.5);

/** Three significant digits, without an exponent. */
export const round = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

/** One contender's time over another's, in each round that both ran. Within a round, the machine's drift cancels. */
export const roundRatios = (over: number[], under: number[]): number[] =>
  over.slice(0, under.length).map((time, index) => time / under[index]);
