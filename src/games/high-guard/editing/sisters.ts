import { difference, xor } from 'es-toolkit';
import { ZERO } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { holdersOf } from '../house-rules/magazines/holders';
import { demandOf } from '../house-rules/magazines/magazines';
import { HOLDER_IDS, type HolderId } from '../house-rules/magazines/rounds';
import { takeIn } from '../house-rules/magazines/stowing';
import type { Spec } from '../schema';

/** Its launchers and magazines, whether or not the house rule is on. */
function builtIn(spec: Spec): Holder[] {
  const tracked = { ...spec, rules: { ...spec.rules, magazines: true } };
  return holdersOf(tracked, demandOf(spec.blueprint), ZERO).filter(({ kind }) => kind !== 'cargo');
}

const idsOf = (holders: readonly Holder[]): HolderId[] =>
  HOLDER_IDS.filter((id) => holders.some((holder) => holder.id === id));
const isMagazine = ({ kind }: Holder): boolean => kind === 'magazine';

/**
 * In every loadout of a class, a new launcher or magazine starts clean, and what was stowed by hand in a magazine that
 * is taken out moves to the others as far as it fits. One that only shrinks keeps its load, with a finding, as it may
 * grow again. Whether the class is in service is true of all its ships.
 */
export function forSisters(before: Spec, after: Spec): ((sister: Spec) => void) | undefined {
  const [had, has] = before.blueprint === after.blueprint ? [[], []] : [builtIn(before), builtIn(after)];
  const changed = xor(idsOf(had), idsOf(has));
  const emptied = difference(idsOf(had.filter(isMagazine)), idsOf(has));
  const { repeatOrder } = after.fit;
  const isReordered = before.fit.repeatOrder !== repeatOrder;
  if (changed.length === 0 && !isReordered) return undefined;
  return (sister) => {
    const { fit, loadout } = sister;
    if (isReordered) fit.repeatOrder = repeatOrder;
    const loose = emptied.flatMap((id) => loadout.byHand[id] ?? []);
    for (const id of changed) delete loadout.byHand[id];
    if (loose.length === 0) return;
    for (const magazine of builtIn(sister).filter(isMagazine)) takeIn(loadout, magazine, loose);
  };
}
