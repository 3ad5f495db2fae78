import { mapValues } from 'es-toolkit';
import { exact, sum, ZERO, type Fraction } from '../../../../core/exact';
import type { Holder } from '../../../../core/holder';
import {
  combatRounds,
  countIn,
  holdersOf,
  kindsIn,
  stowageOf,
  tonsByKind,
  type Stowage,
} from '../../house-rules/magazines/holders';
import { magazineTons, roundsFor, roundsIn, type Demand } from '../../house-rules/magazines/magazines';
import { byKind, choiceOf, KIND_IDS, type ByKind, type MagazineType } from '../../house-rules/magazines/rounds';
import { roomFor } from '../../house-rules/magazines/stowing';
import type { Loadout, Ship, Spec } from '../../schema';
import { atLeast } from '../../ship/units';

function withRounds(stowage: Stowage, { warhead }: Loadout, rounds: ByKind): Stowage {
  const more = { ...stowage };
  for (const kind of KIND_IDS) {
    const choice = choiceOf(kind, warhead);
    if (rounds[kind] > 0) more[choice] = (more[choice] ?? 0) + rounds[kind];
  }
  return more;
}

const isReadyOrFixed = ({ id }: Holder): boolean => id !== 'modular' && id !== 'cargo';

/** Fills the empty places of the ready rounds and fixed magazines that are stowed by hand. */
function toppedUp(spec: Spec, demand: ByKind<Demand>): Spec {
  const { loadout } = spec;
  if (Object.keys(loadout.byHand).length === 0) return spec;
  const holders = holdersOf(spec, demand, ZERO).filter(isReadyOrFixed);
  const byHand = mapValues(loadout.byHand, (stowage = {}, id) => {
    const holder = holders.find((each) => each.id === id);
    const room = byKind((kind) => (holder && kindsIn(holder).includes(kind) ? roomFor(holder, kind) : 0));
    return withRounds(stowage, loadout, room);
  });
  return { ...spec, loadout: { ...loadout, byHand } };
}

/**
 * Bombardment missiles give no turns of fire, so they cannot be what fills the room that is added. Those aboard stay,
 * as if stowed by hand.
 */
export function forCombat({ loadout, evaluation }: Ship): Loadout {
  if (loadout.warhead !== 'bombardment') return loadout;
  const kept = evaluation.holders
    .filter((holder) => countIn([holder], ({ warhead }) => warhead === 'bombardment') > 0)
    .map((holder) => [holder.id, stowageOf(holder)] as const);
  return { ...loadout, warhead: 'conventional', byHand: { ...Object.fromEntries(kept), ...loadout.byHand } };
}

const tonsOf = (stowage: Stowage): Fraction => sum(Object.values(tonsByKind(stowage)));

/** As many of these rounds as go in so many tons, the largest first. */
function fitting(rounds: ByKind, tons: Fraction): ByKind {
  let left = atLeast(tons, 0);
  return byKind((kind) => {
    const count = Math.min(rounds[kind], roundsIn(kind, left.valueOf()));
    left = left.sub(magazineTons(kind, count));
    return count;
  });
}

/**
 * The ship with the least magazine added that gives so many turns of fire, and nothing stowed by hand taken off. Its
 * loadout must be one `forCombat`.
 */
export function lengthened(spec: Spec, demand: ByKind<Demand>, turns: number, type: MagazineType): Spec {
  const full = toppedUp(spec, demand);
  const { blueprint, loadout } = full;
  const { fixed, modular } = blueprint.magazines;
  const settled = holdersOf(full, demand, ZERO).filter(({ id }) =>
    id === 'cargo' ? spec.rules.cargoReloads : id !== 'modular' || loadout.byHand.modular,
  );
  const short = byKind((kind) => Math.max(0, roundsFor(demand[kind], turns) - combatRounds(settled, kind)));
  const byHand = loadout.byHand.modular;
  const inModular = type === 'modular' ? short : fitting(short, exact(modular).sub(tonsOf(byHand ?? {})));
  const stowage = withRounds(byHand ?? {}, loadout, inModular);
  const grown = byKind((kind) => {
    const more = short[kind] - inModular[kind];
    return more > 0 ? magazineTons(kind, roundsIn(kind, fixed[kind]) + more).valueOf() : fixed[kind];
  });
  const magazines = { fixed: grown, modular: atLeast(tonsOf(stowage), modular).valueOf() };
  const stowed = byHand ? { ...loadout, byHand: { ...loadout.byHand, modular: stowage } } : loadout;
  return toppedUp({ ...full, blueprint: { ...blueprint, magazines }, loadout: stowed }, demand);
}
