import { ratio } from '../../../core/exact';
import type { Blueprint } from '../schema';
import { COMPUTERS, type ComputerModel } from '../tables/computers';
import { ARMOUR, bandOf, CONFIGURATIONS, SMALLEST_SHIP } from '../tables/hulls';
import { item, shareOfHull, type Item } from './item';
import { times } from './units';

/** All that the size and price of a drive or a screen depend on. */
export type Hull = Pick<Blueprint, 'tons' | 'techLevel'>;

/** A carried craft goes by its hull, whatever tanks it has outside. */
export function isSmallCraft({ tons, hullTons = tons }: { tons: number; hullTons?: number }): boolean {
  return hullTons < SMALLEST_SHIP;
}

export function hullItem({ tons, configuration }: Blueprint): Item {
  const { name, pricePerTon, planetoid } = CONFIGURATIONS[configuration];
  const price = times(tons, pricePerTon);
  return planetoid
    ? item('hull', 'Hull', `${name}: rock and tunnelling`, { ...shareOfHull(tons, planetoid.percentRock), price })
    : item('hull', 'Hull', `${name} hull`, { price, working: `MCr${pricePerTon} a ton` });
}

export function armourFactor({ armour, configuration }: Blueprint): number {
  return armour + (CONFIGURATIONS[configuration].planetoid?.armour ?? 0);
}

/** Only the armour that is bought takes space, so factor 0 takes none. */
export function armourItems(blueprint: Blueprint): Item[] {
  const { tons, techLevel, armour } = blueprint;
  if (armour === 0) return [];
  const size = shareOfHull(tons, bandOf(ARMOUR, techLevel)[1] * (1 + armour));
  const rock = armourFactor(blueprint) > armour ? ` (${armourFactor(blueprint)} with the rock)` : '';
  return [
    item('armour', 'Hull', `Armour, factor ${armour}${rock}`, { ...size, price: size.tons.mul(ratio(3 + armour, 10)) }),
  ];
}

/** A ship's bridge is priced by the tons of the ship, a small craft's by the tons of the bridge. */
export function bridgeItem(blueprint: Blueprint): Item {
  const small = isSmallCraft(blueprint);
  const size = small ? shareOfHull(blueprint.tons, 20, 4) : shareOfHull(blueprint.tons, 2, 20);
  const price = small ? times(size.tons, 0.025) : times(blueprint.tons, 0.005);
  return item('bridge', 'Controls', 'Bridge', { ...size, price });
}

export function computerItem(model: ComputerModel): Item {
  const { tons, price, energy, techLevel } = COMPUTERS[model];
  return item('computer', 'Controls', `Computer Model/${model}`, { tons, price, energy, techLevel });
}

/** Without a bridge, a small craft's computer counts as one model lower. */
export function computerInUse(blueprint: Blueprint): { number: number; code: string } {
  if (!blueprint.computer) return { number: 0, code: '0' };
  const { number, code } = COMPUTERS[blueprint.computer];
  return isSmallCraft(blueprint) && !blueprint.bridge
    ? { number: number - 1, code: `${number - 1}` }
    : { number, code };
}

export function hardpointAllowance(blueprint: Blueprint): number {
  return isSmallCraft(blueprint) ? 1 : Math.floor(blueprint.tons / 100);
}
