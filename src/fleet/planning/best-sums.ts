/** The search behind "fill to the limit", on plain numbers: so many of each design, adding up to the most. */
import { sum } from 'es-toolkit';
import type { Reckoner } from '../../games/contract';

export interface SumSearch extends Reckoner {
  budget: number;
  /** Whether any more ships could make these counts legal. It is slow, so it is asked only near the end of a choice. */
  hopeful?(counts: readonly number[]): boolean;
  /** Offers a full choice, and learns whether it is legal. */
  offer(counts: readonly number[]): boolean;
  /** The sum that a later choice must beat. */
  toBeat(): number;
  /** The rows of the fleet, which make `hopeful` and `offer` slower. */
  rows: number;
}

/** Floating point only steers the search, to this share of the budget; whoever is offered a choice prices it exactly. */
export const SLACK = 1e-12;

const LARGEST_TABLE = 100_000;
const MOST_GREEDY_TURNS = 100;
/** Work is counted rather than timed, so that a question always has the same answer. A unit is a few nanoseconds. */
const WORK = { most: 30_000_000, sum: 60, design: 2, check: 5_000, row: 200 };

/** Every sum of one of `sums` and one of `amounts` within the budget, rising; none if there are too many. */
function sumsWith(sums: Float64Array, amounts: readonly number[], budget: number): Float64Array | undefined {
  const within = amounts.filter((amount) => amount <= budget);
  if (sums.length * within.length > LARGEST_TABLE) return undefined;
  const all = new Float64Array(sums.length * within.length);
  let length = 0;
  for (const amount of within) for (const each of sums) if (each + amount <= budget) all[length++] = each + amount;
  return all
    .subarray(0, length)
    .sort()
    .filter((each, index) => each !== all[index - 1]);
}

/** For each place, every sum that the designs from there on can make, as far back as those are few enough to list. */
function reachableSums(designs: Reckoner['designs'], budget: number): (Float64Array | undefined)[] {
  const tables: (Float64Array | undefined)[] = [];
  let sums: Float64Array | undefined = (tables[designs.length] = Float64Array.of(0));
  for (const [place, { terms }] of [...designs.entries()].reverse()) {
    if (!terms) break;
    for (const amounts of terms) sums &&= sumsWith(sums, amounts, budget);
    tables[place] = sums;
  }
  return tables;
}

/** The last whole number from 0 to `last` that passes a test which, once failed, stays failed. */
function lastPassing(last: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, last + 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Tries the most of the first designs first. Returns false if it gave up before the end. */
function branchAndBound({ designs, price, reach, budget, hopeful, offer, toBeat, rows }: SumSearch): boolean {
  const slack = Math.max(budget, 1) * SLACK;
  const tables = reachableSums(designs, budget + slack);
  const dearest = designs.map(({ terms }) => (terms ? sum(terms.map((amounts) => Math.max(...amounts))) : Infinity));
  const dearestAfter = designs.map((_, place) => sum(dearest.slice(place + 1)));
  const counts: number[] = [];
  let least = 0;
  let work = 0;

  function priceWith(place: number, count: number): number {
    work += WORK.sum + WORK.design * place;
    counts[place] = count;
    return price(counts);
  }

  function checked<Result>(check: (counts: readonly number[]) => Result): Result {
    work += WORK.check + WORK.row * rows;
    return check(counts);
  }

  /** The most that the designs from this place on can add to what is spent. */
  function mostMore(place: number, spent: number): number {
    const [table, left] = [tables[place], budget + slack - spent];
    return table ? (table[lastPassing(table.length - 1, (index) => (table[index] ?? 0) <= left)] ?? 0) : budget - spent;
  }

  function visit(place: number): void {
    const design = designs[place];
    if (!design) {
      if (checked(offer)) least = toBeat();
      return;
    }
    const affordable = lastPassing(design.most, (count) => priceWith(place, count) <= budget + slack);
    for (let count = affordable; count >= 0 && work < WORK.most; count--) {
      const spent = priceWith(place, count);
      const beats = (more: number): boolean => spent + more > least + slack;
      if (!beats(dearestAfter[place] ?? 0)) break;
      if (!beats(mostMore(place + 1, spent)) || !beats(reach(counts))) continue;
      if (count === 0 || !hopeful || !tables[place + 1] || checked(hopeful)) visit(place + 1);
    }
    counts.length = place;
  }

  visit(0);
  return work < WORK.most;
}

/** Takes as many of each design in turn as stay legal; twice over, since one ship may need the company of others. */
function greedily({ designs, price, budget, offer }: SumSearch): void {
  const counts = designs.map(() => 0);
  for (const [place, { most }] of [...designs.entries(), ...designs.entries()].slice(0, MOST_GREEDY_TURNS)) {
    const taken = counts[place] ?? 0;
    const legal = (tried: readonly number[]): boolean => price(tried) <= budget && offer(tried);
    counts[place] = taken + lastPassing(most - taken, (more) => legal(counts.with(place, taken + more)));
  }
}

/** Returns whether every choice was tried or ruled out. If not, some good ones have still been offered. */
export function searchSums(search: SumSearch): boolean {
  const complete = branchAndBound(search);
  if (!complete) greedily(search);
  return complete;
}
