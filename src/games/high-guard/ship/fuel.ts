import { exact, sum, ZERO, type Fraction } from '../../../core/exact';
import { remembered } from '../../../core/remembered';
import { plural } from '../../../core/words';
import { partsOf, type Blueprint, type Part, type Rules } from '../schema';
import { FUEL_MONTH, PURIFIERS, TANKS, type Refuelling, type TankType } from '../tables/engineering';
import { bandOf, CONFIGURATIONS } from '../tables/hulls';
import { energyProduced, type Ratings } from './drives';
import { isSmallCraft } from './hull';
import { item, type Item } from './item';
import { atLeast, percentOf, roundedDown, showFigure, showTons, times } from './units';

const PERCENT_A_PARSEC = 10;
const LEAST_TANKAGE = 1;

export interface Fuel {
  /** Internal tankage. */
  tons: Fraction;
  forJump: Fraction;
  forPlant: Fraction;
}

export function jumpFuel(tons: Fraction | number, parsecs: number): Fraction {
  return percentOf(tons, times(parsecs, PERCENT_A_PARSEC));
}

export function plantFuel(blueprint: Blueprint, days: number): Fraction {
  return times(energyProduced(blueprint), days).div(FUEL_MONTH);
}

export function fuelOf(blueprint: Blueprint): Fuel {
  const { parsecs, days, extraTons } = blueprint.fuel;
  const [forJump, forPlant] = [jumpFuel(blueprint.tons, parsecs), plantFuel(blueprint, days)];
  const asked = sum([forJump, forPlant, extraTons]);
  return { tons: asked.gt(0) ? atLeast(asked, LEAST_TANKAGE) : ZERO, forJump, forPlant };
}

export function tankTons(blueprint: Blueprint, ...types: TankType[]): Fraction {
  return sum(partsOf(blueprint, 'tank').map((tank) => (types.includes(tank.type) ? tank.tons : 0)));
}

/** The tanks that add to a ship's displacement while they are on. */
export function outsideTankTons(blueprint: Blueprint): Fraction {
  return tankTons(blueprint, 'drop', 'exterior');
}

/** A carried vessel takes its outside tanks into the berth with it. */
export const berthTons = remembered((blueprint: Blueprint): number =>
  outsideTankTons(blueprint).add(exact(blueprint.tons)).valueOf(),
);

/** What a squadron's refuelling limit counts: internal and demountable tanks. */
export function tankage(blueprint: Blueprint, fuel: Fuel): Fraction {
  return fuel.tons.add(tankTons(blueprint, 'interior', 'exterior'));
}

/** With scoops, any streamlining serves at a gas giant. Full streamlining serves at an ocean as well. */
export function refuellingOf({ fuel, configuration }: Blueprint): Refuelling | undefined {
  const { streamlined } = CONFIGURATIONS[configuration];
  if (!fuel.scoops || streamlined === 'not') return undefined;
  return streamlined === 'fully' ? 'ocean' : 'gas-giant';
}

export function leastDays(blueprint: Blueprint): number {
  return isSmallCraft(blueprint) ? 1 : FUEL_MONTH;
}

/** The longest jump that the drive and the fuel allow. Collapsible tanks cannot feed a jump, so they never count. */
export function jumpRange(blueprint: Blueprint, fuel: Fuel, ratings: Ratings, outside: Fraction = ZERO): number {
  const usable = fuel.tons.sub(fuel.forPlant).add(tankTons(blueprint, 'interior')).add(outside);
  return Math.min(ratings.jump, roundedDown(usable.div(jumpFuel(ratings.tons, 1))));
}

function tankageItem({ tons, fuel: { parsecs, days, extraTons } }: Blueprint, fuel: Fuel): Item {
  const uses = [
    parsecs && plural(parsecs, 'parsec'),
    days && plural(days, 'day'),
    extraTons && `${showFigure(extraTons)} t more`,
  ];
  const growth = fuel.tons.gt(LEAST_TANKAGE) ? fuel.forJump.add(fuel.forPlant).div(exact(tons)) : ZERO;
  return item('fuel', 'Fuel', 'Fuel tankage', { tons: fuel.tons, growth, working: uses.filter(Boolean).join(', ') });
}

function purifierItem(blueprint: Blueprint, fuel: Fuel, rules: Rules): Item {
  const [, tonsEach, priceEach, least] = bandOf(PURIFIERS, blueprint.techLevel);
  const served = sum([fuel.tons, ...partsOf(blueprint, 'tank').map((tank) => (tank.purified ? tank.tons : 0))]);
  const fuelEach = rules.smallPurifiers ? 10_000 : 1_000;
  const tons = atLeast(served.mul(tonsEach).div(fuelEach).ceil(), least);
  return item('purifier', 'Fuel', 'Fuel purification plant', {
    tons,
    price: times(tons, priceEach).div(tonsEach),
    techLevel: PURIFIERS[0][0],
    working: `${tonsEach} tons for each ${fuelEach / 1_000},000 of fuel, at least ${least}`,
  });
}

export function fuelItems(blueprint: Blueprint, fuel: Fuel, rules: Rules): Item[] {
  const scoops = isSmallCraft(blueprint)
    ? { working: 'free on a small craft' }
    : { price: times(blueprint.tons, 0.001), working: 'Cr1,000 a ton of hull' };
  return [
    ...(fuel.tons.gt(0) ? [tankageItem(blueprint, fuel)] : []),
    ...(blueprint.fuel.scoops ? [item('scoops', 'Fuel', 'Fuel scoops', scoops)] : []),
    ...(blueprint.fuel.purifier ? [purifierItem(blueprint, fuel, rules)] : []),
  ];
}

/** A ship pays for drop tank fittings once, however its tanks are listed. */
export function tankItem(blueprint: Blueprint, tank: Part<'tank'>): Item {
  const { name, pricePerTon, fittings, percentInside } = TANKS[tank.type];
  const first = partsOf(blueprint, 'tank').find((each) => each.type === tank.type);
  return item(tank.id, 'Fuel', name, {
    tons: percentOf(tank.tons, percentInside),
    price: sum([times(tank.tons, pricePerTon), first?.id === tank.id ? fittings : 0]),
    working: `${showTons(tank.tons)} of fuel`,
  });
}
