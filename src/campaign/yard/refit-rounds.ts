/** The rounds and craft that a refit brings and takes off. */
import { compact, mapValues, sortBy } from 'es-toolkit';
import { listed } from '../../core/words';
import { countsOf, type Lot } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import type { Base } from '../schema';
import type { Situation } from '../situation';
import { broughtBy, everythingAboard, Loading } from '../supply/loading';
import { onCraftPresent } from '../supply/on-craft';
import { DEPTH } from '../supply/sources';
import type { Vessel } from '../vessel';

/** Stows a lot where the loadout asks for it, launchers first, and says how many are left over. */
function stow(loading: Loading, renewed: Vessel, from: string, { munition, count }: Lot): number {
  let left = count;
  for (const whole of sortBy(renewed.holders, [({ kind }) => DEPTH[kind]])) {
    const holder = onCraftPresent(loading, renewed, whole);
    left -= loading.stow(from, holder, munition, Math.min(left, loading.lacking(holder, munition)));
  }
  return left;
}

/** What a refit leaves ashore: rounds that it `takesOff`, and those that it `brings` to find their like aboard. */
type LeftAshore = Record<'takesOff' | 'brings', Lot[]>;

/** Once every round is landed at `base`, stows what the new loadout asks for: the ship's own first, then what is brought. */
export function restow(before: Situation, old: Vessel, renewed: Vessel, loading: Loading, base: string): LeftAshore {
  const [takesOff, brings] = [countsOf(everythingAboard(old, base)), new Map<string, number>()];
  // Craft come aboard before the rounds that are loaded on them.
  const holders = sortBy(renewed.holders, [({ kind }) => Number(kind !== 'hangar')]);
  for (const munition of new Set(holders.flatMap(({ wanted }) => Object.keys(wanted)))) {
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
