import { sum, ZERO } from '../../../core/exact';
import type { Blueprint, KnownPart, Part } from '../schema';
import { FITTINGS, type Fitting } from '../tables/fittings';
import { DISPERSED, LARGEST_SMALL_SHIP } from '../tables/hulls';
import { SCREENS } from '../tables/screens';
import { driveItem } from './drives';
import { tankItem } from './fuel';
import { bridgeItem, computerItem, isSmallCraft, type Hull } from './hull';
import { item, several, shareOfHull, type Item, type Section } from './item';
import { percentOf, showFigure, showTons, times } from './units';
import { bayItem, screenItem, spinalItem, turretItem } from './weapons';

const HANGAR_PRICE_PER_TON = 0.002;
const TUBE_SIZE = 25;

/** The drives and screens: whatever is chosen by a rating. */
export type System = Part<'spare'>['system'];

export const SYSTEM_NAMES: Record<System, string> = {
  jump: 'Jump drive',
  maneuver: 'Maneuver drive',
  powerPlant: 'Power plant',
  mesonScreen: SCREENS.mesonScreen.name,
  nuclearDamper: SCREENS.nuclearDamper.name,
  blackGlobe: SCREENS.blackGlobe.name,
};

export function systemItem(hull: Hull, system: System, rating: number): Item {
  const isDrive = system === 'jump' || system === 'maneuver' || system === 'powerPlant';
  return isDrive ? driveItem(hull, system, rating) : screenItem(hull, system, rating);
}

/** A spare takes its full tonnage and price, and draws nothing. */
function spareItem(one: Item, { id, count }: { id: string; count: number }): Item {
  return several({ ...one, part: id, label: `${one.label} (spare)`, energy: ZERO }, count);
}

function hangarPercent({ tons, configuration }: Blueprint, craft: Part<'craft'>): number {
  if (craft.vehicle || configuration === DISPERSED || tons <= LARGEST_SMALL_SHIP) return 100;
  return isSmallCraft(craft) ? 130 : 110;
}

/** The room for a craft. The craft's own price is no part of the ship's. */
function hangarItem(blueprint: Blueprint, craft: Part<'craft'>): Item {
  const percent = hangarPercent(blueprint, craft);
  const tons = percentOf(craft.tons, percent);
  const one = item(craft.id, 'Craft', `${craft.vehicle ? 'Stowage' : 'Hangar'} for ${craft.name || 'a craft'}`, {
    tons,
    price: craft.vehicle ? 0 : times(tons, HANGAR_PRICE_PER_TON),
    working: `${percent}% of ${showTons(craft.tons)}`,
  });
  return several(one, craft.count);
}

function tubeItem({ id, craftTons, count }: Part<'launch-tube'>): Item {
  const tons = times(craftTons, TUBE_SIZE);
  const working = `${TUBE_SIZE} times ${showTons(craftTons)}`;
  return several(item(id, 'Craft', 'Launch tube', { tons, price: times(tons, HANGAR_PRICE_PER_TON), working }), count);
}

export function fittingItem(part: string, section: Section, fitting: Fitting, count: number): Item {
  const { name, tons, price, techLevel } = fitting;
  return item(part, section, name, {
    tons: times(tons, count),
    price: times(price, count),
    techLevel,
    working: `${count} at ${showFigure(tons)} t and MCr${price}`,
  });
}

function customItem(blueprint: Blueprint, { id, part, count }: Part<'custom'>): Item {
  const { name, percentOfHull, energy, hardpoints, techLevel } = part;
  const share = shareOfHull(blueprint.tons, percentOfHull);
  const tons = sum([part.tons, share.tons]);
  const price = sum([part.price, times(tons, part.pricePerTon)]);
  const working =
    percentOfHull > 0 ? `${part.tons > 0 ? `${showTons(part.tons)} and ` : ''}${share.working}` : undefined;
  const figures = { tons, growth: share.growth, price, energy, hardpoints, techLevel, working };
  return several(item(id, 'Other', name || 'Unnamed part', figures), count);
}

export function partItem(blueprint: Blueprint, part: KnownPart): Item {
  switch (part.kind) {
    case 'spinal':
      return spinalItem(part);
    case 'bay':
      return bayItem(part);
    case 'turret':
    case 'mixed-turret':
    case 'empty-turret':
      return turretItem(blueprint, part);
    case 'tank':
      return tankItem(blueprint, part);
    case 'spare':
      return spareItem(systemItem(blueprint, part.system, part.rating), part);
    case 'spare-bridge':
      return spareItem(bridgeItem(blueprint), part);
    case 'spare-computer':
      return spareItem(computerItem(part.model), part);
    case 'craft':
      return hangarItem(blueprint, part);
    case 'launch-tube':
      return tubeItem(part);
    case 'fitting':
      return fittingItem(part.id, part.type === 'capacitor' ? 'Screens' : 'Quarters', FITTINGS[part.type], part.count);
    case 'custom':
      return customItem(blueprint, part);
  }
}

/** What one of them is called. */
export function partName(blueprint: Blueprint, part: KnownPart): string {
  if (part.kind === 'craft') return part.name || 'Craft';
  return partItem(blueprint, 'count' in part ? { ...part, count: 1 } : part).label;
}

/** The id under which a campaign counts the craft of this class. */
export const craftMunition = (name: string): string => `craft:${name}`;

/** The same for the shots of a player's own part. */
export const shotMunition = (name: string): string => `shot:${name}`;
