import { range, sum, sumBy } from 'es-toolkit';
import type { Entry, Rules } from '../../schema';
import type { Account } from '../accounts';
import { fuelToSpare } from '../limits';

/** How many are added of each of the first few designs offered. */
export type Counts = readonly number[];

export interface Choice {
  entries: readonly Entry[];
  /** One ship of each design offered, and the most of each that are to be had. */
  singles: readonly Entry[];
  most: Counts;
  rules: Rules;
}

/** Something that the squadron has so much of, and to which one ship of each design offered adds so much. */
export interface Figure {
  now: number;
  each: number[];
}

export function figureOf({ entries, singles }: Choice, amount: (row: Entry) => number): Figure {
  return { now: sumBy(entries, amount), each: singles.map(amount) };
}

export function valueOf({ now, each }: Figure, counts: Counts): number {
  let value = now;
  for (let place = 0; place < counts.length; place++) value += (each[place] ?? 0) * (counts[place] ?? 0);
  return value;
}

/** What all the ships of the designs after those counted could add, at so much for each. */
export function mostLater({ most }: Choice, each: readonly number[]): (counts: Counts) => number {
  const gains = each.map((amount, place) => amount * (most[place] ?? 0));
  const later = range(gains.length).map((place) => sum(gains.slice(place)));
  return (counts) => later[counts.length] ?? 0;
}

/** What some vessels ask of the squadron's budget and pilots, and give toward its refuelling. */
export type Burden = Record<'price' | 'pilots' | 'fuel', number>;

export function burdenOf(accounts: readonly Account[], rules: Rules): Burden {
  const all = (key: 'price' | 'pilots'): number => sumBy(accounts, (account) => account[key]?.amount.valueOf() ?? 0);
  return { price: all('price'), pilots: all('pilots'), fuel: fuelToSpare(accounts, rules).valueOf() };
}
