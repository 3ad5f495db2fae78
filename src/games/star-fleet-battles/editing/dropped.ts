import { nameMounts } from '../rules/option-mounts';
import type { Mount, SfbSpec } from '../schema';
import { boxGroups } from '../ship/boxes';
import { awaitsRefit } from './kept';

/** Each sort of choice, and the places for which a ship has one. */
const CHOICES: Record<string, (spec: SfbSpec) => string[]> = {
  'the drones chosen for a rack': ({ loadout }) => loadout.racks.map(({ rack }) => rack),
  'ASMs that were built or bought': ({ loadout }) => [
    ...loadout.missiles.map(({ id }) => id),
    ...loadout.extraMissiles.map(({ place }) => place),
  ],
  'drones taken in place of ASMs': ({ loadout }) => loadout.droneTrades.map(({ missile }) => missile),
  'a plasma option': ({ fit }) => fit.plasmaOptions.map(({ launcher }) => launcher),
};

/** An option goes with any mount that it fills. */
function unmounted(before: SfbSpec, { blueprint }: SfbSpec): string[] {
  const isGone = ({ id }: Mount): boolean => !blueprint.mounts.some((mount) => mount.id === id);
  if (!before.blueprint.mounts.some(isGone)) return [];
  return boxGroups(before).groups.flatMap(({ option, mounts }) =>
    option && mounts.some(isGone) ? [`the ${option.name} in ${nameMounts(mounts)}`] : [],
  );
}

/** A refit keeps a copy of each choice for the boxes that it replaces, and to lose only that copy is no loss. */
export function dropped(before: SfbSpec, after: SfbSpec): string[] {
  const isRebuilt =
    before.blueprint !== after.blueprint ||
    before.fit.options !== after.fit.options ||
    before.fit.mechLinks.length > after.fit.mechLinks.length;
  if (!isRebuilt) return [];
  const choices = Object.entries(CHOICES).flatMap(([words, placesIn]) => {
    const inUse = (spec: SfbSpec): number => placesIn(spec).filter((id) => !awaitsRefit(id, spec)).length;
    return placesIn(after).length < placesIn(before).length && inUse(after) < inUse(before) ? [words] : [];
  });
  return [...unmounted(before, after), ...choices];
}
