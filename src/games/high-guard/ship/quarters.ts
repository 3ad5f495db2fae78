import { sumBy } from 'es-toolkit';
import { partsOf, type Blueprint } from '../schema';
import { BERTH_KINDS, BERTHS, type Berth, type FittingType } from '../tables/fittings';
import type { Crew } from './crew';
import { isSmallCraft } from './hull';
import type { Item } from './item';
import { fittingItem } from './parts';

export type Quarters = Record<Berth, number>;

export const COUCHES_ON_A_BRIDGE = 2;

export function fittingCount(blueprint: Blueprint, type: FittingType): number {
  return sumBy(partsOf(blueprint, 'fitting'), (each) => (each.type === type ? each.count : 0));
}

/** By the errata a frozen watch replaces one crew section. Shipyard keeps the older half of the crew. */
function frozenCrew({ crew: { procedure, frozenWatches } }: Blueprint, crew: Crew): number {
  return procedure === 'standard'
    ? frozenWatches * Math.ceil(crew.total / crew.damageSections)
    : Math.ceil((frozenWatches * crew.total) / 2);
}

/** Heads of section and passengers have a room each, and the rest of the crew share. A small craft has couches. */
export function quartersNeeded(blueprint: Blueprint, crew: Crew): Quarters {
  const { high, middle, low } = blueprint.passengers;
  const lowBerths = low + frozenCrew(blueprint, crew);
  if (isSmallCraft(blueprint)) {
    const couches = Math.max(0, crew.total + high + middle - (blueprint.bridge ? COUCHES_ON_A_BRIDGE : 0));
    return { staterooms: 0, couches, lowBerths };
  }
  const alone = blueprint.crew.singleRooms ? crew.total : crew.sections.filter((each) => each.hasHead).length;
  return { staterooms: alone + (crew.total - alone) / 2 + high + middle, couches: 0, lowBerths };
}

export function quartersItems(quarters: Quarters): Item[] {
  return BERTH_KINDS.filter((berth) => quarters[berth] > 0).map((berth) =>
    fittingItem(berth, 'Quarters', BERTHS[berth], quarters[berth]),
  );
}
