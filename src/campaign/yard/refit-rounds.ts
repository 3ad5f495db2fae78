/** The rounds and craft that a refit brings and takes off. */
import { differenceBy, minBy, sortBy, sumBy } from 'es-toolkit';
import { exact, showDecimal, sum } from '../../core/exact';
import { grouped } from '../../core/grouped';
import { priceOf, type Terms } from '../../games/logistics-contract';
import { countsOf, type Lot } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import { listPrices, type Situation } from '../situation';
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
  const { campaign, logistics } = before;
  const added = holdersAdded(vessel, renewed);
  const prices = [...listPrices([renewed]).values()].map(({ id, price }) => {
    const holders = renewed.holders.filter(({ firstLoad }) => firstLoad[id]);
    const share =
      minBy(
        holders.map((holder) => exact(logistics.priceShare?.(holder, id) ?? 1)),
        Number,
      ) ?? 1;
    const each = exact(campaign.prices.find(({ munition }) => munition === id)?.price ?? price).mul(share);
    const included = sumBy(added, ({ firstLoad }) => firstLoad[id] ?? 0);
    return each.mul(Math.max(0, broughtBy(before, vessel, renewed, id) - included));
  });
  const [worth, paid] = [sum(prices), priceOf(terms)];
  if (worth.lte(paid)) return terms;
  const working = `Worth ${showDecimal(worth)}, less ${showDecimal(paid)}`;
  return {
    ...terms,
    lines: [...terms.lines, { label: 'Rounds and craft that it brings', amount: worth.sub(paid), working }],
  };
}

export function roundsWanted({ holders }: Vessel): Set<string> {
  return new Set(holders.flatMap(({ wanted }) => Object.keys(wanted)));
}

/** Stows a lot where the loadout asks for it, launchers first, and says how many are left over. */
export function restow(loading: Loading, renewed: Vessel, from: string, { munition, count }: Lot): number {
  let left = count;
  for (const holder of sortBy(renewed.holders, [({ kind }) => DEPTH[kind]]))
    left -= loading.stow(from, holder, munition, Math.min(left, loading.lacking(holder, munition)));
  return left;
}

/** The rounds and craft aboard that the ship will not ask for, or have room for, once it is refitted, in words. */
export function takenOff(before: Situation, vessel: Vessel, renewed: Vessel): string[] {
  // A trial of the refit, on books that are never posted.
  const [loading, ashore] = [new Loading(before.books), 'ashore'];
  const landed = everythingAboard(vessel, ashore);
  for (const move of landed) loading.move(move);
  const left = countsOf(landed);
  for (const munition of roundsWanted(renewed))
    left.set(munition, restow(loading, renewed, ashore, { munition, count: left.get(munition) ?? 0 }));
  return [...left].flatMap(([munition, count]) => (count > 0 ? showRounds(before, { munition, count }) : []));
}
