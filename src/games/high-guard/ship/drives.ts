import { exact, type Fraction } from '../../../core/exact';
import { partsOf, type Blueprint } from '../schema';
import {
  JUMP_DRIVES,
  JUMP_PRICE_PER_TON,
  MANEUVER_DRIVES,
  PLANT_PRICE_PER_TON,
  POWER_PLANTS,
} from '../tables/engineering';
import { bandOf } from '../tables/hulls';
import type { Hull } from './hull';
import { item, shareOfHull, type Item } from './item';
import { percentOf, roundedDown, times } from './units';

export const DRIVES = ['jump', 'maneuver', 'powerPlant'] as const;
export type Drive = (typeof DRIVES)[number];

const LEAST_DRIVE_TONS = 1;

export function driveItem({ tons, techLevel: built }: Hull, drive: Drive, rating: number): Item {
  const priced = (label: string, percent: Fraction | number, pricePerTon: number, techLevel?: number): Item => {
    const size = shareOfHull(tons, percent, LEAST_DRIVE_TONS);
    return item(drive, 'Drives', label, { ...size, price: times(size.tons, pricePerTon), techLevel });
  };
  switch (drive) {
    case 'jump':
      return priced(`Jump-${rating} drive`, rating + 1, JUMP_PRICE_PER_TON, bandOf(JUMP_DRIVES, rating)[1]);
    case 'maneuver': {
      const [, techLevel, pricePerTon] = bandOf(MANEUVER_DRIVES, rating);
      return priced(`${rating}-G maneuver drive`, 3 * rating - 1, pricePerTon, techLevel);
    }
    case 'powerPlant':
      return priced(`Power plant-${rating}`, times(rating, bandOf(POWER_PLANTS, built)[1]), PLANT_PRICE_PER_TON);
  }
}

export function driveItems(blueprint: Blueprint): Item[] {
  return DRIVES.filter((drive) => blueprint[drive] > 0).map((drive) => driveItem(blueprint, drive, blueprint[drive]));
}

export function energyProduced({ tons, powerPlant }: Pick<Blueprint, 'tons' | 'powerPlant'>): Fraction {
  return percentOf(tons, powerPlant);
}

export interface Ratings {
  tons: Fraction;
  jump: number;
  maneuver: number;
  powerPlant: number;
  agility: number;
  /** With every weapon but sand silent. */
  emergencyAgility: number;
}

/** What the drives give with `outside` tons of tanks on the hull. With none, that is what they were built for. */
export function ratingsOf(blueprint: Blueprint, spareEnergy: Fraction, outside: Fraction): Ratings {
  const hull = exact(blueprint.tons);
  const tons = hull.add(outside);
  const share = hull.div(tons);
  const down = (rating: Fraction): number => Math.max(0, roundedDown(rating));
  const maneuver = down(
    share
      .mul(3 * blueprint.maneuver - 1)
      .add(1)
      .div(3),
  );
  const powerPlant = down(times(share, blueprint.powerPlant));
  return {
    tons,
    jump: down(share.mul(blueprint.jump + 1).sub(1)),
    maneuver,
    powerPlant,
    agility: Math.min(maneuver, down(spareEnergy.mul(100).div(tons))),
    emergencyAgility: Math.min(maneuver, powerPlant),
  };
}

/** The plant's number must match that of every drive, spares included. */
export function plantForDrives(blueprint: Blueprint): number {
  const spares = partsOf(blueprint, 'spare').filter(({ system }) => system === 'jump' || system === 'maneuver');
  return Math.max(blueprint.jump, blueprint.maneuver, ...spares.map(({ rating }) => rating));
}

/** The least plant that runs the drives and leaves this agility, in whole numbers or in hundredths. */
export function plantForAgility(blueprint: Blueprint, drawn: Fraction, agility: number, fractional: boolean): number {
  const needed = drawn
    .mul(100)
    .div(exact(blueprint.tons))
    .add(agility)
    .ceil(fractional ? 2 : 0);
  return Math.max(needed.valueOf(), plantForDrives(blueprint));
}
