import { compact, sumBy } from 'es-toolkit';
import { plural } from '../../../core/words';
import { CHOICES, type Choice } from '../house-rules/magazines/rounds';
import { partsOf, type Blueprint, type Spec } from '../schema';
import { equipmentOf } from '../ship/design';
import { fuelOf } from '../ship/fuel';
import type { Item } from '../ship/item';
import { showFigure } from '../ship/units';
import { BERTHS } from '../tables/fittings';
import { isShrunkenShip } from './small-craft';

const STARSHIP_EQUIPMENT = ['jump', 'purifier', 'bridge', 'computer'];

const stowedByHand = ({ loadout }: Spec, choice: Choice): number =>
  sumBy(Object.values(loadout.byHand), (stowage) => stowage[choice] ?? 0);

/** The equipment that the design cannot keep as it is, for its tech level or because it has shrunk to a small craft. */
function misfits({ blueprint, rules }: Spec): Item[] {
  const { techLevel, armour } = blueprint;
  const equipment = equipmentOf(blueprint, fuelOf(blueprint), rules);
  const parts = new Set(equipment.filter((item) => item.techLevel > techLevel).map(({ part }) => part));
  if (armour > techLevel) parts.add('armour');
  if (parts.has('blackGlobe'))
    for (const { id, type } of partsOf(blueprint, 'fitting')) if (type === 'capacitor') parts.add(id);
  if (isShrunkenShip(blueprint)) for (const part of STARSHIP_EQUIPMENT) parts.add(part);
  return equipment.filter(({ part }) => parts.has(part));
}

function misfitsChanged(before: Spec, is: Blueprint): string[] {
  const were = misfits(before);
  if (were.length === 0) return [];
  const nameOf = ({ label }: Item): string => label.replace(' (tons)', '');
  const names = new Map(equipmentOf(is, fuelOf(is), before.rules).map((item) => [item.part, nameOf(item)]));
  return were.flatMap((item) => {
    const [name, now] = [nameOf(item), names.get(item.part)];
    return now === name ? [] : now ? `${name} (now ${now})` : name;
  });
}

function sleepersLost(was: Blueprint, is: Blueprint): string[] {
  if (was.techLevel >= BERTHS.lowBerths.techLevel) return [];
  return compact([
    was.quarters?.lowBerths && is.quarters?.lowBerths === 0 && 'the low berths',
    is.crew.frozenWatches < was.crew.frozenWatches && 'the frozen watch',
    is.passengers.low < was.passengers.low && plural(was.passengers.low, 'low passenger'),
  ]);
}

/**
 * What became of the choices that the design could not keep. By hand they go one at a time, which needs no telling;
 * several at once were chosen for the player.
 */
function sweptAway(before: Spec, is: Blueprint): string[] {
  const was = before.blueprint;
  const hasLessFuel = isShrunkenShip(was) && is.fuel.days < was.fuel.days;
  const changes = compact([
    ...misfitsChanged(before, is),
    hasLessFuel && `${plural(was.fuel.days, 'day')} of fuel (now ${showFigure(is.fuel.days)})`,
    ...sleepersLost(was, is),
  ]);
  return changes.length > 1 ? changes : [];
}

/** Every ship of a class asks about the same change. Only the latest is kept, or each blueprint would hold all its successors. */
let latest: { blueprint: Blueprint; after: Blueprint; lost: string[] } | undefined;

function droppedParts(before: Spec, after: Blueprint): string[] {
  const { blueprint } = before;
  if (latest?.blueprint === blueprint && latest.after === after) return latest.lost;
  const lost = sweptAway(before, after);
  latest = { blueprint, after, lost };
  return lost;
}

/** Rounds that move to another magazine are not lost. */
export function dropped(before: Spec, after: Spec): string[] {
  if (before.blueprint === after.blueprint) return [];
  const isFewer = CHOICES.some((choice) => stowedByHand(after, choice) < stowedByHand(before, choice));
  return [...droppedParts(before, after.blueprint), ...(isFewer ? ['rounds that were stowed by hand'] : [])];
}
