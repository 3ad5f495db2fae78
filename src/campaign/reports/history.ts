import { memoize, round, sumBy } from 'es-toolkit';
import { breathe } from '../../core/breathe';
import { exact } from '../../core/exact';
import type { Munition } from '../../core/holder';
import type { Chart } from '../../core/report';
import { accruedBy } from '../ledger/accrual';
import { isOutside, roundsSold, type LedgerEntry } from '../ledger/entry';
import { showDay } from '../settings';
import { munitionIn, type Situation } from '../situation';
import { forecastOf } from './readiness';

const MOST_POINTS = 60;

interface Sample {
  treasury: number;
  /** Aboard and ashore, by munition. */
  rounds: Map<string, number>;
}

/** At the end of each of these days. A chart needs neither exact money nor who holds what, so this is one quick pass. */
async function samplesOn(ledger: readonly LedgerEntry[], days: number[]): Promise<Sample[]> {
  const valueOf = memoize((amount: string) => exact(amount).valueOf());
  const rounds = new Map<string, number>();
  let [next, treasury] = [0, 0];
  const samples: Sample[] = [];
  for (const day of days) {
    for (let entry = ledger[next]; entry && entry.day <= day; entry = ledger[++next]) {
      if (entry.money) treasury += valueOf(entry.money);
      for (const move of entry.moves ?? []) {
        const inward = Number(isOutside(move.from)) - Number(isOutside(move.to));
        rounds.set(move.munition, (rounds.get(move.munition) ?? 0) + inward * move.count);
        if (move.price) treasury += valueOf(move.price) * roundsSold(move);
      }
    }
    const accrued = sumBy(accruedBy(ledger, next, day), ({ amount }) => amount.valueOf());
    samples.push({ treasury: treasury + accrued, rounds: new Map(rounds) });
    await breathe();
  }
  return samples;
}

/** The treasury, and the rounds aboard and ashore, at evenly spaced dates up to the situation's. */
export async function historyOf(
  situation: Situation,
  munitions: readonly string[],
): Promise<{ treasury: Chart; stocks: Chart }> {
  const { day, campaign, logistics } = situation;
  const steps = Math.min(day, MOST_POINTS);
  const days = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * day) / Math.max(1, steps)));
  const samples = await samplesOn(campaign.ledger, days);
  const axes = { kind: 'line' as const, labels: days.map((each) => showDay(situation, each)) };
  return {
    treasury: {
      ...axes,
      title: 'Treasury',
      yLabel: logistics.money.unit,
      series: [{ name: 'Treasury', values: samples.map((each) => round(each.treasury, logistics.moneyPlaces)) }],
    },
    stocks: {
      ...axes,
      title: 'Stocks, aboard and ashore',
      yLabel: 'Rounds',
      series: munitions.map((id) => ({
        name: munitionIn(situation, id).name,
        values: samples.map((each) => each.rounds.get(id) ?? 0),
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
export async function printedCharts(situation: Situation): Promise<Chart[]> {
  if (situation.day === 0) return [];
  const munitions = mostUsedFirst(situation).slice(0, MOST_PRINTED);
  const { treasury, stocks } = await historyOf(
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
