/**
 * Additions to a squadron in plain numbers. Ships and their craft simply add up, with two exceptions: a class's fee is
 * paid once, however many carriers bring it, and a listed vessel replaces the craft in the berth that it takes.
 */
import { range, sumBy } from 'es-toolkit';
import type { Reckoner } from '../../../contract';
import type { Entry, Rules } from '../../schema';
import { firstShipExtra } from '../../ship/price';
import { accountsOf, laterCraft, laterRow } from '../accounts';
import { berthsOn, carriageOf } from '../berths';
import { burdenOf, mostLater, valueOf, type Burden, type Choice, type Counts } from './figures';
import { addsNothing, poolsOf, replaced, ridersOf } from './pools';

/** Floating point must not turn away a squadron whose refuelling is exactly enough. */
const FUEL_SLACK = 1e-6;

/** How much more the first of a class costs, and the designs offered that would bring the class into service. */
interface Fee {
  amount: number;
  owedBy: number[];
}

function classesOn(row: Entry): [designId: string, extra: number][] {
  return [
    [row.designId, row.fit.repeatOrder ? 0 : firstShipExtra(row.evaluation.details.price).valueOf()],
    ...berthsOn(row).flatMap(({ craft: { design, price } }): [string, number][] =>
      design && price > 0 ? [[design.id, design.firstShipExtra]] : [],
    ),
  ];
}

function feesOf({ entries, singles }: Choice): Fee[] {
  const inService = new Map(entries.flatMap(classesOn));
  const fees = new Map<string, Fee>();
  for (const [place, row] of singles.entries()) {
    for (const [id, amount] of new Map(classesOn(row))) {
      if (!inService.has(id)) fees.set(id, { amount, owedBy: [...(fees.get(id)?.owedBy ?? []), place] });
    }
  }
  return [...fees.values()];
}

export function reckoner(entries: readonly Entry[], offered: readonly Entry[], rules: Rules): Reckoner {
  const singles = offered.map((row) => ({ ...row, quantity: 1 }));
  const choice = { entries, singles, most: offered.map((row) => row.quantity), rules };
  const [fees, pools] = [feesOf(choice), poolsOf(choice)];
  const riders = ridersOf(choice, pools);
  const accounts = singles.map((row) => [laterRow(row), ...berthsOn(row).map(laterCraft)]);
  const burdens = accounts.map((each) => burdenOf(each, rules));
  const present = burdenOf(accountsOf(entries, carriageOf(entries, rules).open), rules);

  const adding = (key: keyof Burden, now: number): ((counts: Counts) => number) => {
    const figure = { now, each: burdens.map((burden) => burden[key]) };
    const carried = pools.filter(({ craft }) => craft[key] !== 0);
    return (counts) => valueOf(figure, counts) - sumBy(carried, (pool) => pool.craft[key] * replaced(pool, counts));
  };
  const [price, fuel] = [adding('price', 0), adding('fuel', present.fuel)];
  const pilotsOver = adding('pilots', present.pilots - (rules.limits.pilots ?? Infinity));
  const fuelLater = mostLater(
    choice,
    accounts.map((each) => sumBy(each, (account) => Math.max(0, burdenOf([account], rules).fuel))),
  );

  /** The pools whose listed vessels would take the berths of this design, so that it brings fewer craft. */
  const waitingFor = (place: number): typeof pools =>
    pools.filter(({ listed, paid }) => listed.now > paid.now && paid.each[place]);
  // Where pilots are short, the later designs can add no more than if the dearest for its pilots took them all.
  const perPilot = burdens.map((burden, place) => {
    const spared = sumBy(waitingFor(place), ({ craft, paid }) => craft.pilots * (paid.each[place] ?? 0));
    return burden.price / (burden.pilots - spared);
  });
  const bestPerPilot = range(singles.length).map((place) => Math.max(...perPilot.slice(place)));
  const feesLater = range(singles.length).map((place) =>
    sumBy(fees, ({ amount, owedBy }) => (owedBy.some((each) => each >= place) ? amount : 0)),
  );

  function termsOf(place: number, most: number): number[][] {
    const owed = fees.filter(({ owedBy }) => owedBy.includes(place));
    const own = sumBy(owed, ({ amount, owedBy }) => (owedBy.length === 1 ? amount : 0));
    const shared = owed.filter(({ owedBy }) => owedBy.length > 1).map(({ amount }) => [0, amount]);
    return [range(most + 1).map((count) => count && own + count * (burdens[place]?.price ?? 0)), ...shared];
  }

  return {
    designs: offered.map((row, place) =>
      riders.isStranded(row)
        ? { most: 0, terms: [], barred: 'unable to make the jump, with no empty berth on any carrier' }
        : { most: row.quantity, terms: waitingFor(place).length > 0 ? undefined : termsOf(place, row.quantity) },
    ),
    price: (counts) =>
      pilotsOver(counts) > 0
        ? Infinity
        : price(counts) + sumBy(fees, ({ amount, owedBy }) => (owedBy.some((place) => counts[place]) ? amount : 0)),
    reach(counts) {
      if (pools.some((pool) => addsNothing(pool, counts)) || !riders.canBeCarried(counts)) return -Infinity;
      if (fuel(counts) + fuelLater(counts) < -FUEL_SLACK) return -Infinity;
      const best = bestPerPilot[counts.length];
      return best ? -pilotsOver(counts) * best + (feesLater[counts.length] ?? 0) : 0;
    },
  };
}
