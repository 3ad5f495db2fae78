/** What a quote says of the rounds and craft that a refit brings and takes off. */
import { differenceBy, minBy, sortBy, sumBy } from 'es-toolkit';
import { exact, showDecimal, sum } from '../../core/exact';
import { grouped } from '../../core/grouped';
import { priceOf, type Terms } from '../../games/logistics-contract';
import { countsOf } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import { listPrices, type Situation } from '../situation';
import { broughtBy, everythingAboard } from '../supply/loading';
import { DEPTH } from '../supply/sources';
import { roomFor, type Stowage, type Vessel } from '../vessel';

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

/** The rounds and craft aboard that the ship will not ask for, or have room for, once it is refitted, in words. */
export function takenOff(before: Situation, vessel: Vessel, renewed: Vessel): string[] {
  const left = countsOf(everythingAboard(vessel, ''));
  const holders = sortBy(renewed.holders, [({ kind }) => DEPTH[kind]]).map((each) => ({
    ...each,
    load: {} as Record<string, number>,
  }));
  for (const munition of new Set(renewed.holders.flatMap(({ wanted }) => Object.keys(wanted)))) {
    for (const holder of holders) {
      const aboard = left.get(munition) ?? 0;
      const kept = Math.min(aboard, holder.wanted[munition] ?? 0, roomFor(holder, munition));
      if (kept <= 0) continue;
      holder.load[munition] = kept;
      left.set(munition, aboard - kept);
    }
  }
  return [...left].flatMap(([munition, count]) => (count > 0 ? showRounds(before, { munition, count }) : []));
}
