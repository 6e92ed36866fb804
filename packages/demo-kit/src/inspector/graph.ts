import { element, setText, svgElement } from '../ui/dom';
import type { Widget } from './inspector';

/** Bars for the latest samples, coloured by series, with the mean and the worst of each series' own latest samples. */
export interface Graph<Series extends string> extends Widget {
  /** Adds a sample of zero or more at the right. */
  add(series: Series, value: number): void;
  /** Forgets every sample. */
  clear(): void;
}

/** Creates a graph of `length` samples. `colors` names the series. */
export function createGraph<Series extends string>(
  label: string,
  unit: string,
  colors: Record<Series, string>,
  length = 180,
): Graph<Series> {
  const samples: { series: Series; value: number }[] = [];
  const lines = (Object.keys(colors) as Series[]).map((name) => {
    const legend = element('div');
    legend.style.color = colors[name];
    return { name, legend, bars: svgElement('path', { stroke: colors[name] }), values: [] as number[] };
  });
  const scale = element('span', { className: 'muted' });
  const plot = svgElement(
    'svg',
    { viewBox: `0 0 ${length} 100`, preserveAspectRatio: 'none', role: 'img', 'aria-label': label },
    ...lines.map(({ bars }) => bars),
  );
  const keep = <T>(list: T[], item: T): void => {
    if (list.push(item) > length) list.shift();
  };
  const summarize = (values: number[]): string => {
    if (values.length === 0) return 'not measured yet';
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return `mean ${mean.toFixed(2)} ${unit}, worst ${Math.max(...values).toFixed(1)} ${unit}`;
  };
  return {
    element: element('div', { className: 'graph' }, plot, scale, ...lines.map(({ legend }) => legend)),
    add(series, value) {
      keep(samples, { series, value });
      for (const { name, values } of lines) if (name === series) keep(values, value);
    },
    clear() {
      samples.length = 0;
      for (const { values } of lines) values.length = 0;
    },
    refresh() {
      // Doubling keeps the scale still from frame to frame.
      const top = 2 ** Math.ceil(Math.log2(Math.max(0.5, ...samples.map(({ value }) => value))));
      setText(scale, `${top} ${unit}`);
      for (const { name, legend, bars, values } of lines) {
        const path = samples.map(({ series, value }, i) =>
          series === name ? `M${i + 0.5} 100v${(-Math.max((value / top) * 100, 1)).toFixed(1)}` : '',
        );
        bars.setAttribute('d', path.join(''));
        setText(legend, `${name}: ${summarize(values)}`);
      }
    },
  };
}
