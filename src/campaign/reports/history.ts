import { sumBy } from 'es-toolkit';
import type { Munition } from '../../core/holder';
import type { Chart } from '../../core/report';
import { booksOn, heldAt, type Books } from '../ledger/books';
import { OUTSIDE } from '../ledger/entry';
import { forecastOf } from './readiness';
import { showDay } from '../settings';
import { munitionIn, type Situation } from '../situation';

/** Every munition sums to nothing over all places, so what is inside is the opposite of what is outside. */
function onHand(books: Books, munition: string): number {
  return 0 - sumBy(Object.keys(OUTSIDE), (place) => heldAt(books, place, munition));
}

const MOST_POINTS = 120;

/** The treasury, and the rounds aboard and ashore, at evenly spaced dates up to the situation's. */
export function historyOf(situation: Situation, munitions: readonly string[]): { treasury: Chart; stocks: Chart } {
  const { day, campaign, logistics } = situation;
  const steps = Math.min(day, MOST_POINTS);
  const days = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * day) / Math.max(1, steps)));
  const books = days.map((each) => booksOn(campaign.ledger, each));
  const axes = { kind: 'line' as const, labels: days.map((each) => showDay(situation, each)) };
  return {
    treasury: {
      ...axes,
      title: 'Treasury',
      yLabel: logistics.money.unit,
      series: [{ name: 'Treasury', values: books.map((each) => each.treasury.valueOf()) }],
    },
    stocks: {
      ...axes,
      title: 'Stocks, aboard and ashore',
      yLabel: 'Rounds',
      series: munitions.map((id) => ({
        name: munitionIn(situation, id).name,
        values: books.map((each) => onHand(each, id)),
      })),
    },
  };
}

export function mostUsedFirst(situation: Situation): Munition[] {
  return forecastOf(situation)
    .toSorted((a, b) => b.perBattle.compare(a.perBattle))
    .map((row) => row.munition);
}

const MOST_PRINTED = 7;

/** The treasury and the most used stocks that have changed, a chart each, since their scales differ and paper may have no colour. */
export function printedCharts(situation: Situation): Chart[] {
  if (situation.day === 0) return [];
  const munitions = mostUsedFirst(situation).slice(0, MOST_PRINTED);
  const { treasury, stocks } = historyOf(
    situation,
    munitions.map(({ id }) => id),
  );
  const changing = stocks.series.filter(({ values }) => new Set(values).size > 1);
  const held = changing.map((series) => ({
    ...stocks,
    title: series.name,
    yLabel: 'aboard and ashore',
    series: [series],
  }));
  return [treasury, ...held];
}
