import { PLASMA_OPTIONS } from '../house-rules/plasma-options/launchers';
import type { Mount, SfbSpec } from '../schema';
import { boxGroups } from '../ship/boxes';
import { MOUNT_POSITIONS } from '../tables/option-mounts';
import { awaitsRefit } from './kept';

/** Each sort of choice, and the places for which a ship has one. */
const CHOICES: Record<string, (spec: SfbSpec) => string[]> = {
  'the drones chosen for a rack': ({ loadout }) => loadout.racks.map(({ rack }) => rack),
  'ASMs that were built or bought': ({ loadout }) => [
    ...loadout.missiles.map(({ id }) => id),
    ...loadout.extraMissiles.map(({ place }) => place),
  ],
  'drones taken in place of ASMs': ({ loadout }) => loadout.droneTrades.map(({ missile }) => missile),
  ...Object.fromEntries(
    Object.entries(PLASMA_OPTIONS).map(([key, { name }]) => [
      `the ${name.toLowerCase()} option`,
      ({ fit }: SfbSpec) => fit.plasmaOptions.flatMap(({ launcher, option }) => (option === key ? launcher : [])),
    ]),
  ),
};

/** An option goes with any mount that it fills. The mount is not named by its letter, which passes to the next. */
function unmounted(before: SfbSpec, { blueprint }: SfbSpec): string[] {
  const isGone = ({ id }: Mount): boolean => !blueprint.mounts.some((mount) => mount.id === id);
  if (!before.blueprint.mounts.some(isGone)) return [];
  const lost = boxGroups(before).groups.flatMap(({ option, mounts }) => {
    const gone = mounts.find(isGone);
    return option && gone ? [{ name: option.name, place: MOUNT_POSITIONS[gone.position].name.toLowerCase() }] : [];
  });
  return lost.map(({ name, place }) => {
    const alike = lost.filter((each) => each.name === name && each.place === place).length;
    return `the ${name} in ${alike > 1 ? `each of the ${alike} removed ${place} mounts` : `the removed ${place} mount`}`;
  });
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
