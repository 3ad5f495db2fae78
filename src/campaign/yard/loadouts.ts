/** A ship's named loadouts through a refit, and back again. */
import { compact, differenceWith, isEqual, omit, pick } from 'es-toolkit';
import { LIMITS, nextId } from '../../core/fields';
import { unusedName } from '../../core/unused-name';
import type { NamedLoadout } from '../../fleet/documents';
import { carriedBy } from '../../fleet/evaluate';
import { changedAlone } from '../../fleet/ship-edits';
import { MOST_REFITS_KEPT, type Choices, type Hull } from '../schema';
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
function formerStandard(situation: Situation, kept: Choices, from: string): NamedLoadout[] {
  const { name, loadout } = designIn(situation, from);
  const { loadouts, loadoutId } = kept;
  const isKept = loadoutId === undefined || loadouts.some((each) => isEqual(each.loadout, loadout));
  if (isKept || loadouts.length >= LIMITS.loadouts) return [];
  return [{ id: nextId('loadout', loadouts), name: unusedName(name, loadouts), loadout }];
}

const pastOf = ({ beforeEarlierRefits = [], beforeRefit }: Hull): Choices[] =>
  compact([...beforeEarlierRefits, beforeRefit]);

function withPast(hull: Hull, past: Choices[]): Hull {
  const [beforeRefit, earlier] = [past.at(-1), past.slice(-MOST_REFITS_KEPT, -1)];
  return {
    ...omit(hull, ['beforeRefit', 'beforeEarlierRefits']),
    ...(beforeRefit && { beforeRefit }),
    ...(earlier.length > 0 && { beforeEarlierRefits: earlier }),
  };
}

/**
 * It takes the new design's loadout, under its own name for it if that is the one that it carried. Its loadouts may lose
 * something on the way, so they are also kept as they were.
 */
export function refitted(situation: Situation, hull: Hull, from: string, to: string): Hull {
  if (hull.loadouts.length === 0 && !hull.beforeRefit) return hull;
  const loadouts = [...hull.loadouts, ...formerStandard(situation, hull, from)].map(carrier(situation, hull, from, to));
  const carried = carriedBy({ ...hull, loadouts });
  const kept = isEqual(carried?.loadout, designIn(situation, to).loadout) ? hull : omit(hull, ['loadoutId']);
  return withPast({ ...kept, loadouts }, [...pastOf(hull), pick(hull, ['loadouts', 'loadoutId'])]);
}

/** The opposite of `refitted`. A loadout that has been made or changed since is carried back instead. */
export function unrefitted(situation: Situation, hull: Hull, from: string, to: string): Hull {
  const { beforeRefit } = hull;
  const [forth, back] = [carrier(situation, hull, from, to), carrier(situation, hull, to, from)];
  const added = beforeRefit ? formerStandard(situation, beforeRefit, from).map(forth) : [];
  const own = differenceWith(hull.loadouts, added, isEqual);
  const loadouts = own.map(
    (now) => beforeRefit?.loadouts.find((was) => was.id === now.id && isEqual(forth(was), now)) ?? back(now),
  );
  const carried = loadouts.find(({ id }) => id === (hull.loadoutId ?? beforeRefit?.loadoutId));
  const restored = { ...omit(hull, ['loadoutId']), loadouts, ...(carried && { loadoutId: carried.id }) };
  return withPast(restored, pastOf(hull).slice(0, -1));
}
