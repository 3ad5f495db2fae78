import { exact, sum, ZERO, type Fraction } from '../../../core/exact';
import { magazineItems } from '../house-rules/magazines/magazines';
import { isKnown, type Blueprint, type Rules } from '../schema';
import { SCREEN_KINDS } from '../tables/screens';
import { crewOf, type Crew } from './crew';
import { driveItems, energyProduced, ratingsOf, type Ratings } from './drives';
import { fuelItems, fuelOf, jumpRange, outsideTankTons, type Fuel } from './fuel';
import { armourItems, bridgeItem, computerItem, hardpointAllowance, hullItem } from './hull';
import { SECTIONS, type Item } from './item';
import { partItem } from './parts';
import { buildingWeeks, priceOf, type BuildingWeeks, type Price } from './price';
import { quartersItems, quartersNeeded, type Quarters } from './quarters';
import { batteriesOf, screenItem, type Batteries } from './weapons';

/** Everything that follows from a blueprint, in the order of the design sequence. */
export interface Design {
  items: Item[];
  fuel: Fuel;
  batteries: Batteries[];
  crew: Crew;
  quarters: Quarters;
  quartersNeeded: Quarters;
  /** The tonnage left over, which is below zero on an overfull hull. */
  cargo: Fraction;
  energy: { produced: Fraction; drawn: Fraction };
  hardpoints: { used: number; allowed: number };
  ratings: Ratings;
  /** The longest jump that it can make on its internal fuel. */
  range: number;
  /** With its drop and exterior tanks on, if it has any. */
  withTanks?: Ratings;
  price: Price;
  weeks: BuildingWeeks;
}

/** What the player chose. The quarters follow from it. */
export function equipmentOf(blueprint: Blueprint, fuel: Fuel, rules: Rules): Item[] {
  return [
    hullItem(blueprint),
    ...armourItems(blueprint),
    ...driveItems(blueprint),
    ...fuelItems(blueprint, fuel, rules),
    ...(blueprint.bridge ? [bridgeItem(blueprint)] : []),
    ...(blueprint.computer ? [computerItem(blueprint.computer)] : []),
    ...SCREEN_KINDS.filter((screen) => blueprint[screen] > 0).map((screen) =>
      screenItem(blueprint, screen, blueprint[screen]),
    ),
    ...magazineItems(blueprint),
    ...blueprint.parts.filter(isKnown).map((part) => partItem(blueprint, part)),
  ];
}

export function designOf(blueprint: Blueprint, rules: Rules): Design {
  const fuel = fuelOf(blueprint);
  const equipment = equipmentOf(blueprint, fuel, rules);
  const batteries = batteriesOf(blueprint);
  const crew = crewOf(blueprint, equipment, batteries);
  const needed = quartersNeeded(blueprint, crew);
  const quarters = blueprint.quarters ?? needed;
  const items = [...quartersItems(quarters), ...equipment].sort(
    (a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section),
  );
  const energy = { produced: energyProduced(blueprint), drawn: sum(items.map((each) => each.energy)) };
  const spareEnergy = energy.produced.sub(energy.drawn);
  const ratings = ratingsOf(blueprint, spareEnergy, ZERO);
  const outside = outsideTankTons(blueprint);
  return {
    items,
    fuel,
    batteries,
    crew,
    quarters,
    quartersNeeded: needed,
    cargo: exact(blueprint.tons).sub(sum(items.map((each) => each.tons))),
    energy,
    hardpoints: {
      used: items.reduce((used, each) => used + each.hardpoints, 0),
      allowed: hardpointAllowance(blueprint),
    },
    ratings,
    range: jumpRange(blueprint, fuel, ratings),
    withTanks: outside.gt(0) ? ratingsOf(blueprint, spareEnergy, outside) : undefined,
    price: priceOf(blueprint, items),
    weeks: buildingWeeks(blueprint.tons),
  };
}
