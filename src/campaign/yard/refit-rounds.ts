/** The rounds and craft that a refit brings and takes off. */
import { compact, differenceBy, mapValues, minBy, sortBy, sumBy } from 'es-toolkit';
import { exact, showDecimal, sum, ZERO, type Amount } from '../../core/exact';
import { grouped } from '../../core/grouped';
import { listed } from '../../core/words';
import { priceOf, type Terms } from '../../games/logistics-contract';
import { countsOf, type Lot } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import type { Base } from '../schema';
import { showMoney } from '../settings';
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

/** Craft are always priced by themselves. Some launchers cost less than the rounds that come with them. */
function pricesItsLoad({ logistics }: Situation, { ship }: Vessel, { kind, part, takes, firstLoad }: Stowage): boolean {
  const lines = ship.evaluation.totals.find(({ key }) => key === logistics.money.key)?.lines ?? [];
  const price = sum(lines.flatMap((line) => (part && line.part === part ? line.amount : [])));
  const load = sum(takes.map(({ munition }) => exact(munition.price).mul(firstLoad[munition.id] ?? 0)));
  return kind === 'hangar' || price.gte(load);
}

/**
 * A new holder's price includes its first load, as on a new ship. Other rounds are paid for, since what a refit takes
 * off is kept, and a change of loadout could otherwise be repeated for them. A referee's price changes both.
 */
export function withRoundsPaidFor(before: Situation, vessel: Vessel, renewed: Vessel, terms: Terms): Terms {
  const [added, prices] = [holdersAdded(vessel, renewed), refereesPrices(before.campaign)];
  const priced = added.filter((holder) => pricesItsLoad(before, renewed, holder));
  const money = (amount: Amount): string => showMoney(before, amount);
  const lines = [...terms.lines];
  let [worth, covered] = [ZERO, priceOf(terms)];
  for (const { id: munition, name, price } of listPrices([renewed]).values()) {
    const brought = broughtBy(before, vessel, renewed, munition);
    const firstIn = (holders: Stowage[]): number => sumBy(holders, ({ firstLoad }) => firstLoad[munition] ?? 0);
    const shares = renewed.holders
      .filter(({ firstLoad }) => firstLoad[munition])
      .map((holder) => exact(before.logistics.priceShare?.(holder, munition) ?? 1));
    const share = minBy(shares, Number) ?? exact(1);
    const others = Math.max(0, brought - firstIn(added));
    const [usual, referees] = [share.mul(price), share.mul(prices.get(munition) ?? price)];
    const more = referees.sub(usual);
    // A lower price comes off only where the rules' price was charged.
    const count = more.gt(0) ? brought : Math.min(brought, others + firstIn(priced));
    worth = worth.add(usual.mul(others));
    if (more.lt(0)) covered = covered.add(more.mul(count - others));
    if (count === 0 || more.equals(0)) continue;
    lines.push({
      label: `Referee’s price: ${showDecimal(count)} × ${name}`,
      amount: more.mul(count),
      working: `${money(referees)} each, in place of ${money(usual)}`,
    });
  }
  if (worth.gt(covered)) {
    const working = `They are worth ${money(worth)}${covered.gt(0) ? `, and the rest of the price covers ${money(covered)}` : ''}`;
    lines.push({ label: 'Rounds and craft that it brings', amount: worth.sub(covered), working });
  }
  return { ...terms, lines };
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
