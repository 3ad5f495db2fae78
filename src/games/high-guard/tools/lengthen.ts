import { produce } from 'immer';
import { sum } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { evaluate } from '../evaluate';
import { combatRounds, kindsIn, tonsByKind, type Stowage } from '../house-rules/magazines/holders';
import { magazineTons, roundsFor, roundsIn } from '../house-rules/magazines/magazines';
import {
  byKind,
  choiceOf,
  KIND_IDS,
  type HolderId,
  type Kind,
  type MagazineType,
} from '../house-rules/magazines/rounds';
import { roomFor } from '../house-rules/magazines/stowing';
import type { Loadout, Ship, Spec } from '../schema';
import { atLeast } from '../ship/units';

function addRounds(stowage: Stowage, { warhead }: Loadout, kind: Kind, count: number): void {
  const choice = choiceOf(kind, warhead);
  if (count > 0) stowage[choice] = (stowage[choice] ?? 0) + count;
}

const isReadyOrFixed = ({ id }: Holder): boolean => id !== 'modular' && id !== 'cargo';

/** Fills the empty places of the ready rounds and fixed magazines that are stowed by hand. */
function toppedUp(spec: Spec): Spec {
  const holders = evaluate(spec).holders.filter(isReadyOrFixed);
  return produce(spec, ({ loadout }) => {
    for (const holder of holders) {
      const stowage = loadout.byHand[holder.id as HolderId];
      if (stowage) for (const kind of kindsIn(holder)) addRounds(stowage, loadout, kind, roomFor(holder, kind));
    }
  });
}

/**
 * The ship with the least magazine added that gives so many turns of fire, and nothing stowed by hand taken off. One
 * that has a modular magazine enlarges that.
 */
export function lengthened(ship: Ship, turns: number, type: MagazineType): Pick<Spec, 'blueprint' | 'loadout'> {
  const warhead = ship.loadout.warhead === 'nuclear' ? 'nuclear' : 'conventional';
  const full = toppedUp({
    blueprint: ship.blueprint,
    fit: ship.fit,
    rules: ship.rules,
    loadout: { ...ship.loadout, warhead },
  });
  const { holders, details } = evaluate(full);
  const settled = holders.filter(
    (holder) => isReadyOrFixed(holder) || (holder.id === 'modular' && full.loadout.byHand.modular),
  );
  const short = byKind((kind) => Math.max(0, roundsFor(details.demand[kind], turns) - combatRounds(settled, kind)));
  const grown = produce(full, ({ blueprint: { magazines }, loadout }) => {
    if (type === 'fixed' && magazines.modular === 0) {
      for (const kind of KIND_IDS.filter((each) => short[each] > 0)) {
        magazines.fixed[kind] = magazineTons(kind, roundsIn(kind, magazines.fixed[kind]) + short[kind]).valueOf();
      }
      return;
    }
    const stowage = loadout.byHand.modular ?? {};
    for (const kind of KIND_IDS) addRounds(stowage, loadout, kind, short[kind]);
    magazines.modular = atLeast(sum(Object.values(tonsByKind(stowage))), magazines.modular).valueOf();
  });
  const { blueprint, loadout } = toppedUp(grown);
  return { blueprint, loadout };
}
