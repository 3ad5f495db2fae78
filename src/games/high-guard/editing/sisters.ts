import { difference } from 'es-toolkit';
import { ZERO } from '../../../core/exact';
import { holdersOf } from '../house-rules/magazines/holders';
import { demandOf } from '../house-rules/magazines/magazines';
import { HOLDER_IDS } from '../house-rules/magazines/rounds';
import type { Spec } from '../schema';

/** Its launchers and magazines, whether or not the house rule is on. */
function builtIn(spec: Spec): (typeof HOLDER_IDS)[number][] {
  const tracked = { ...spec, rules: { ...spec.rules, magazines: true } };
  const holders = holdersOf(tracked, demandOf(spec.blueprint), ZERO).filter(({ kind }) => kind !== 'cargo');
  return HOLDER_IDS.filter((id) => holders.some((holder) => holder.id === id));
}

/**
 * Every loadout of a class loses what was stowed by hand in a launcher or magazine that is taken out. One that only
 * shrinks keeps its load, with a finding, as it may grow again. Whether the class is in service is true of all its ships.
 */
export function forSisters(before: Spec, after: Spec): ((sister: Spec) => void) | undefined {
  const gone = before.blueprint === after.blueprint ? [] : difference(builtIn(before), builtIn(after));
  const { repeatOrder } = after.fit;
  const isReordered = before.fit.repeatOrder !== repeatOrder;
  if (gone.length === 0 && !isReordered) return undefined;
  return ({ fit, loadout }) => {
    if (isReordered) fit.repeatOrder = repeatOrder;
    for (const id of gone) delete loadout.byHand[id];
  };
}
