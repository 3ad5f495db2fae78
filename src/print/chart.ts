import { chunk } from 'es-toolkit';
import { showDecimal } from '../core/exact';
import type { Chart } from '../core/report';
import { row, type Block } from '../drawing/blocks';
import { shortened, textWidth } from '../drawing/measure';
import { LEAST_TEXT, line, path, short, text } from '../drawing/shapes';

const TITLE = { size: 7.5, bold: true };
const AXIS = { size: LEAST_TEXT, ink: 'grey' } as const;
const GAP = 14;
const HEIGHT = 84;
/** The top and the foot of the plot, between the title and the dates. */
const [TOP, FOOT] = [24, 74];

/** Round figures, nothing among them, that span the values in a few steps. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = Math.max(1, (most - least) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(2, Math.ceil(most / step) - first + 1) }, (_, index) => (first + index) * step);
}

/** A chart's first series, drawn in steps: each value holds until the next. */
function chartBlock({ title, yLabel, labels, series }: Chart, width: number): Block {
  const values = series[0]?.values.map((value) => value ?? 0) ?? [];
  const ticks = ticksFor(values);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const left = Math.max(...ticks.map((tick) => textWidth(showDecimal(tick), AXIS))) + 3;
  const x = (index: number): number => short(left + ((width - left) * index) / values.length);
  const y = (value: number): number => short(FOOT - ((FOOT - TOP) * (value - low)) / (high - low));
  const steps = values.map((value, index) => `${x(index)} ${y(value)}L${x(index + 1)} ${y(value)}`);
  const shapes = [
    text(0, 8, shortened(title, width, TITLE), TITLE),
    text(0, 16, yLabel ?? '', AXIS),
    ...ticks.flatMap((tick) => [
      line(left, y(tick), width, y(tick), { stroke: tick === 0 ? 'grey' : 'shade' }),
      text(left - 3, y(tick) + 2, showDecimal(tick), { ...AXIS, align: 'end' }),
    ]),
    path(`M${steps.join('L')}`, { lineWidth: 1.2 }),
    text(left, HEIGHT - 2, labels[0] ?? '', AXIS),
    text(width, HEIGHT - 2, labels.at(-1) ?? '', { ...AXIS, align: 'end' }),
  ];
  return { width, height: HEIGHT, shapes };
}

/** Small charts two by two, each pair of this width. */
export function chartPairs(charts: readonly Chart[], width: number): Block[] {
  const drawn = charts.map((chart) => chartBlock(chart, (width - GAP) / 2));
  return chunk(drawn, 2).map((pair) => row(pair, GAP));
}
