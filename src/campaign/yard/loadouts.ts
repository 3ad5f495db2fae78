/** A ship's named loadouts through a refit, and back again. */
import { differenceWith, isEqual, omit, pick } from 'es-toolkit';
import { LIMITS, nextId } from '../../core/fields';
import { unusedName } from '../../core/unused-name';
import type { NamedLoadout } from '../../fleet/documents';
import { carriedBy } from '../../fleet/evaluate';
import { changedAlone } from '../../fleet/ship-edits';
import type { Hull } from '../schema';
import { designIn, vesselIn, type Situation } from '../situation';

/** Carries a loadout from one design to another, as a change of class in a fleet would. */
function carrier(situation: Situation, { id }: Hull, from: string, to: string): (named: NamedLoadout) => NamedLoadout {
  const was = { ...designIn(situation, from), rules: vesselIn(situation, id).fleet.rules };
  const is = pick(designIn(situation, to), ['blueprint', 'fit']);
  return (named) => {
    const { loadout } = changedAlone(situation.game, { ...was, ...named }, (draft) => Object.assign(draft, is));
    return { ...named, loadout };
  };
}

/** A refit starts from the loadout that a ship carries. If that is not its class's, it keeps the class's by name. */
function formerStandard(
  situation: Situation,
  kept: Pick<Hull, 'loadouts' | 'loadoutId'>,
  from: string,
): NamedLoadout[] {
  const { name, loadout } = designIn(situation, from);
  const { loadouts, loadoutId } = kept;
  const isKept = loadoutId === undefined || loadouts.some((each) => isEqual(each.loadout, loadout));
  if (isKept || loadouts.length >= LIMITS.loadouts) return [];
  return [{ id: nextId('loadout', loadouts), name: unusedName(name, loadouts), loadout }];
}

/**
 * It takes the new design's loadout, under its own name for it if that is the one that it carried. Its loadouts may lose
 * something on the way, so they are also kept as they were.
 */
export function refitted(situation: Situation, hull: Hull, from: string, to: string): Hull {
  if (hull.loadouts.length === 0) return hull;
  const loadouts = [...hull.loadouts, ...formerStandard(situation, hull, from)].map(carrier(situation, hull, from, to));
  const carried = carriedBy({ ...hull, loadouts });
  return {
    ...(isEqual(carried?.loadout, designIn(situation, to).loadout) ? hull : omit(hull, ['loadoutId'])),
    loadouts,
    beforeRefit: pick(hull, ['loadouts', 'loadoutId']),
  };
}

/** The opposite of `refitted`. A loadout that has been made or changed since is carried back instead. */
export function unrefitted(situation: Situation, { beforeRefit, ...hull }: Hull, from: string, to: string): Hull {
  const [forth, back] = [carrier(situation, hull, from, to), carrier(situation, hull, to, from)];
  const added = beforeRefit ? formerStandard(situation, beforeRefit, from).map(forth) : [];
  const own = differenceWith(hull.loadouts, added, isEqual);
  const loadouts = own.map(
    (now) => beforeRefit?.loadouts.find((was) => was.id === now.id && isEqual(forth(was), now)) ?? back(now),
  );
  const carried = loadouts.find(({ id }) => id === (hull.loadoutId ?? beforeRefit?.loadoutId));
  return { ...omit(hull, ['loadoutId']), loadouts, ...(carried && { loadoutId: carried.id }) };
}
