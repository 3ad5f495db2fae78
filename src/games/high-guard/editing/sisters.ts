import { intersection, omit, partition, xor } from 'es-toolkit';
import { ZERO } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { holdersOf, kindsIn } from '../house-rules/magazines/holders';
import { demandOf } from '../house-rules/magazines/magazines';
import { HOLDER_IDS, ROUNDS, type HolderId } from '../house-rules/magazines/rounds';
import { takeIn } from '../house-rules/magazines/stowing';
import type { Spec } from '../schema';

/** Its launchers and magazines, whether or not the house rule is on. */
function builtIn(spec: Spec): Holder[] {
  const tracked = { ...spec, rules: { ...spec.rules, magazines: true } };
  return holdersOf(tracked, demandOf(spec.blueprint), ZERO).filter(({ kind }) => kind !== 'cargo');
}

const idsOf = (holders: readonly Holder[]): HolderId[] =>
  HOLDER_IDS.filter((id) => holders.some((holder) => holder.id === id));
const magazinesOf = (spec: Spec): Holder[] => builtIn(spec).filter(({ kind }) => kind === 'magazine');

/** Where anything was stowed by hand, the rounds of a magazine that is taken out move as they are to the others. */
function restow(sister: Spec, former: readonly Holder[], byHand: readonly string[]): void {
  const isByHand = ({ id }: Holder): boolean => byHand.includes(id);
  const magazines = magazinesOf(sister);
  const removed = former.filter(({ id }) => !magazines.some((each) => each.id === id));
  for (const magazine of magazines) {
    const emptied = removed.filter((each) => intersection(kindsIn(each), kindsIn(magazine)).length > 0);
    const [own, filling] = partition(
      former.filter(({ id }) => id === magazine.id),
      isByHand,
    );
    const loads = [...emptied, ...own];
    // A modular magazine's filling would crowd out the rounds of fixed ones, which may be taken out one at a time.
    const fixed = magazine.id === 'modular' ? former.filter(({ id }) => id !== 'modular').flatMap(kindsIn) : [];
    const unfilled = ROUNDS.filter(({ kind }) => fixed.includes(kind)).map(({ id }) => id);
    const kept = filling.map((each) => ({ ...each, load: omit(each.load, unfilled) }));
    if (emptied.length > 0 && loads.some(isByHand)) takeIn(sister.loadout, magazine, loads, kept);
  }
}

/**
 * In every loadout of a class, a new launcher or magazine starts clean. One that only shrinks keeps its load, with a
 * finding, as it may grow again. Whether the class is in service is true of all its ships.
 */
export function forSisters(before: Spec, after: Spec): ((sister: Spec) => void) | undefined {
  const changed = before.blueprint === after.blueprint ? [] : xor(idsOf(builtIn(before)), idsOf(builtIn(after)));
  const { repeatOrder } = after.fit;
  const isReordered = before.fit.repeatOrder !== repeatOrder;
  if (changed.length === 0 && !isReordered) return undefined;
  return (sister) => {
    const { fit, loadout } = sister;
    if (isReordered) fit.repeatOrder = repeatOrder;
    const byHand = Object.keys(loadout.byHand);
    if (byHand.length === 0) return;
    const former = magazinesOf({ ...sister, blueprint: before.blueprint });
    for (const id of changed) delete loadout.byHand[id];
    restow(sister, former, byHand);
  };
}
