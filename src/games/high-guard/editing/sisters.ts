import { exact, ZERO } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { holdersOf, kindsIn, stowageOf } from '../house-rules/magazines/holders';
import { demandOf } from '../house-rules/magazines/magazines';
import { choiceOf, HOLDER_IDS } from '../house-rules/magazines/rounds';
import { roomFor, stow } from '../house-rules/magazines/stowing';
import type { Loadout, Spec } from '../schema';

/** Those of its launchers and magazines, whether or not the house rule is on. */
function builtIn(spec: Spec): Holder[] {
  const tracked = { ...spec, rules: { ...spec.rules, magazines: true } };
  return holdersOf(tracked, demandOf(spec.blueprint), ZERO).filter(({ kind }) => kind !== 'cargo');
}

/** The usual warhead goes first. */
function trim(loadout: Loadout, holder: Holder): void {
  for (const kind of kindsIn(holder)) {
    const usual = stowageOf(holder)[choiceOf(kind, loadout.warhead)] ?? 0;
    const room = roomFor(holder, kind);
    if (room < 0) stow(loadout, holder, kind, loadout.warhead, Math.max(0, usual + room));
  }
}

/**
 * Every loadout of a class loses what was stowed by hand in a launcher or magazine that is taken out. Whether the class
 * is in service is true of all its ships.
 */
export function forSisters(before: Spec, after: Spec): ((sister: Spec) => void) | undefined {
  const [had, has] = before.blueprint === after.blueprint ? [[], []] : [builtIn(before), builtIn(after)];
  const find = (holders: Holder[], id: string): Holder | undefined => holders.find((each) => each.id === id);
  const gone = HOLDER_IDS.filter((id) => find(had, id) && !find(has, id));
  const fewer = HOLDER_IDS.filter((id) => {
    const [old, now] = [find(had, id), find(has, id)];
    return old && now?.kind === 'ready' && exact(now.capacity).lt(exact(old.capacity));
  });
  const { repeatOrder } = after.fit;
  const isReordered = before.fit.repeatOrder !== repeatOrder;
  if (gone.length + fewer.length === 0 && !isReordered) return undefined;
  return ({ fit, loadout }) => {
    if (isReordered) fit.repeatOrder = repeatOrder;
    for (const id of gone) delete loadout.byHand[id];
    for (const id of fewer) {
      const holder = loadout.byHand[id] && find(builtIn({ ...after, loadout }), id);
      if (holder) trim(loadout, holder);
    }
  };
}
