import { exact, ZERO, type Amount, type Fraction } from '../../../core/exact';
import { percentOf } from './units';

export const SECTIONS = [
  'Hull',
  'Drives',
  'Fuel',
  'Controls',
  'Weapons',
  'Screens',
  'Magazines',
  'Craft',
  'Quarters',
  'Other',
] as const;
export type Section = (typeof SECTIONS)[number];

/** One line of the design worksheet. A ship's tons, price, energy and hardpoints are the sums of these. */
export interface Item {
  /** A part's id or, for what every ship has, its name in the blueprint: "hull", "jump", "computer". */
  part: string;
  section: Section;
  label: string;
  working?: string;
  tons: Fraction;
  /** The tons that it is sure to gain for each ton added to the hull. */
  growth: Fraction;
  price: Fraction;
  energy: Fraction;
  hardpoints: number;
  techLevel: number;
}

export type Figures = Partial<Pick<Item, 'working' | 'growth' | 'hardpoints' | 'techLevel'>> &
  Partial<Record<'tons' | 'price' | 'energy', Amount>>;

export function item(part: string, section: Section, label: string, figures: Figures): Item {
  const { working, tons = ZERO, growth = ZERO, price = ZERO, energy = ZERO, hardpoints = 0, techLevel = 0 } = figures;
  return {
    part,
    section,
    label,
    working,
    tons: exact(tons),
    growth,
    price: exact(price),
    energy: exact(energy),
    hardpoints,
    techLevel,
  };
}

/** So many of one thing. */
export function several(one: Item, count: number): Item {
  if (count === 1) return one;
  return {
    ...one,
    label: `${count} × ${one.label}`,
    tons: one.tons.mul(count),
    growth: one.growth.mul(count),
    price: one.price.mul(count),
    energy: one.energy.mul(count),
    hardpoints: one.hardpoints * count,
  };
}

type Sized = Pick<Item, 'tons' | 'growth' | 'working'>;

export function shareOfHull(hull: number, percent: Amount, leastTons = 0): Sized {
  const tons = percentOf(hull, percent);
  return tons.lt(leastTons)
    ? { tons: exact(leastTons), growth: ZERO, working: `${percent}% of the hull, raised to the least size` }
    : { tons, growth: exact(percent).div(100), working: `${percent}% of the hull` };
}
