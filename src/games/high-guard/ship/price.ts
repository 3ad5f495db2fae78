import { ratio, sum, type Fraction } from '../../../core/exact';
import { partsOf, type Blueprint } from '../schema';
import { bandOf, BUILDING_TIMES } from '../tables/hulls';
import type { Item } from './item';
import { percentOf, roundedUp, times } from './units';

export const PERCENT = { fee: 1, laterShip: 80, maintenance: 10, maintenanceInOrdinary: 1 };

export interface Price {
  /** The ship's own parts, hangars included and carried craft not. */
  own: Fraction;
  /** Its own parts at the class discount. */
  discounted: Fraction;
  /** Carried craft take no further fee or discount. */
  craft: Fraction;
  /** Own and craft. */
  total: Fraction;
  /** The architect's, once for the class. */
  fee: Fraction;
  /** The first ship, with its fee and craft. */
  singly: Fraction;
  /** Each later ship, with its craft. */
  inQuantity: Fraction;
}

export function priceOf(blueprint: Blueprint, items: readonly Item[]): Price {
  const own = sum(items.map((each) => each.price));
  const craft = sum(partsOf(blueprint, 'craft').map((each) => times(each.price, each.count)));
  const [total, fee, discounted] = [own.add(craft), percentOf(own, PERCENT.fee), percentOf(own, PERCENT.laterShip)];
  return { own, discounted, craft, total, fee, singly: total.add(fee), inQuantity: discounted.add(craft) };
}

/** How much more the first of a class costs than each later ship. */
export function firstShipExtra({ singly, inQuantity }: Price): Fraction {
  return singly.sub(inQuantity);
}

/**
 * The price on which upkeep is reckoned: the ship as it was paid for, without the architect's fee, and these craft at
 * their price in the design.
 */
export function upkeepPrice(price: Price, firstOfClass: boolean, craft = price.craft): Fraction {
  return (firstOfClass ? price.own : price.discounted).add(craft);
}

export function yearlyMaintenance(paid: Fraction, inOrdinary: boolean): Fraction {
  return percentOf(paid, inOrdinary ? PERCENT.maintenanceInOrdinary : PERCENT.maintenance);
}

export interface BuildingWeeks {
  first: number;
  later: number;
}

/** A size between two entries takes the lower. Work on later ships goes 40% faster. */
export function buildingWeeks(tons: number): BuildingWeeks {
  const [, first] = bandOf(BUILDING_TIMES, tons);
  return { first, later: roundedUp(ratio(10 * first, 14)) };
}
