/** The rounds and craft that a refit brings and takes off. */
import { compact, differenceBy, mapValues, minBy, sortBy, sumBy } from 'es-toolkit';
import { exact, showDecimal, sum } from '../../core/exact';
import { grouped } from '../../core/grouped';
import { listed } from '../../core/words';
import { priceOf, type Terms } from '../../games/logistics-contract';
import { countsOf, type Lot } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import type { Base } from '../schema';
import { listPrices, refereesPrices, type Situation } from '../situation';
import { broughtBy, everythingAboard, Loading } from '../supply/loading';
import { DEPTH } from '../supply/sources';
import type { Stowage, Vessel } from '../vessel';

/** Those that take the place of one of the same sort, as a launcher that is moved does, are not new. */
function holdersAdded(old: Vessel, renewed: Vessel): Stowage[] {
  const missingFrom = ({ holders }: Vessel, other: Vessel): Map<string, Stowage[]> =>
    grouped(
      differenceBy(other.holders, holders, ({ id }) => id),
      ({ kind, unit }) => `${kind} ${unit}`,
    );
  const gone = missingFrom(renewed, old);
  return [...missingFrom(old, renewed)].flatMap(([sort, fitted]) => fitted.slice(gone.get(sort)?.length ?? 0));
}

/**
 * A new holder's price includes its first load, as on a new ship. Other rounds are paid for, since what a refit takes
 * off is kept, and a change of loadout could otherwise be repeated for them.
 */
export function withRoundsPaidFor(before: Situation, vessel: Vessel, renewed: Vessel, terms: Terms): Terms {
  const { logistics } = before;
  const added = holdersAdded(vessel, renewed);
  const brought = [...listPrices([renewed]).values()].map((munition) => {
    const { id } = munition;
    const holders = renewed.holders.filter(({ firstLoad }) => firstLoad[id]);
    const share =
      minBy(
        holders.map((holder) => exact(logistics.priceShare?.(holder, id) ?? 1)),
        Number,
      ) ?? 1;
    const included = sumBy(added, ({ firstLoad }) => firstLoad[id] ?? 0);
    return { munition, count: exact(share).mul(Math.max(0, broughtBy(before, vessel, renewed, id) - included)) };
  });
  const prices = refereesPrices(before.campaign);
  const worth = sum(brought.map(({ munition, count }) => count.mul(prices.get(munition.id) ?? munition.price)));
  // The rest of the quote can hold no more for them than the rules' price.
  const listPrice = sum(brought.map(({ munition, count }) => count.mul(munition.price)));
  const paid = listPrice.lt(priceOf(terms)) ? listPrice : priceOf(terms);
  if (worth.lte(paid)) return terms;
  const working = `Worth ${showDecimal(worth)}, less ${showDecimal(paid)}`;
  return {
    ...terms,
    lines: [...terms.lines, { label: 'Rounds and craft that it brings', amount: worth.sub(paid), working }],
  };
}

/** Stows a lot where the loadout asks for it, launchers first, and says how many are left over. */
function stow(loading: Loading, renewed: Vessel, from: string, { munition, count }: Lot): number {
  let left = count;
  for (const holder of sortBy(renewed.holders, [({ kind }) => DEPTH[kind]]))
    left -= loading.stow(from, holder, munition, Math.min(left, loading.lacking(holder, munition)));
  return left;
}

/** What a refit leaves ashore: rounds that it `takesOff`, and those that it `brings` to find their like aboard. */
type LeftAshore = Record<'takesOff' | 'brings', Lot[]>;

/** Once every round is landed at `base`, stows what the new loadout asks for: the ship's own first, then what is brought. */
export function restow(before: Situation, old: Vessel, renewed: Vessel, loading: Loading, base: string): LeftAshore {
  const [takesOff, brings] = [countsOf(everythingAboard(old, base)), new Map<string, number>()];
  for (const munition of new Set(renewed.holders.flatMap(({ wanted }) => Object.keys(wanted)))) {
    takesOff.set(munition, stow(loading, renewed, base, { munition, count: takesOff.get(munition) ?? 0 }));
    const count = stow(loading, renewed, 'issue', { munition, count: broughtBy(before, old, renewed, munition) });
    loading.move({ munition, count, from: 'issue', to: base });
    brings.set(munition, count);
  }
  return mapValues({ takesOff, brings }, (counts) =>
    [...counts].flatMap(([munition, count]) => (count > 0 ? { munition, count } : [])),
  );
}

/** From a trial of the refit, on books that are never posted. */
export function warningsOfRounds(before: Situation, vessel: Vessel, renewed: Vessel, base: Base): string[] {
  const loading = new Loading(before.books);
  for (const move of everythingAboard(vessel, base.id)) loading.move(move);
  const { takesOff, brings } = mapValues(restow(before, vessel, renewed, loading, base.id), (lots) =>
    listed(lots.map((lot) => showRounds(before, lot))),
  );
  return compact([
    takesOff && `The refit takes off ${takesOff}, which it will not ask for or have room for.`,
    brings && `The refit brings ${brings} beyond what the ship lacks, to be left at ${base.name}.`,
  ]);
}
