import { sumBy, uniqBy } from 'es-toolkit';
import { partsOf, type Blueprint, type Part } from '../schema';

const CRAFT_A_TUBE = 40;
const HULL_TONS_A_LAUNCH = 10_000;

/** Vehicles are driven out, and not launched. */
export function craftToLaunch(blueprint: Blueprint): Part<'craft'>[] {
  return partsOf(blueprint, 'craft').filter(({ vehicle }) => !vehicle);
}

export function tubesInUse(blueprint: Blueprint): Part<'launch-tube'>[] {
  const craft = craftToLaunch(blueprint);
  return partsOf(blueprint, 'launch-tube').filter(({ craftTons }) => craft.some(({ tons }) => tons <= craftTons));
}

export interface LaunchRate {
  perTurn: number;
  /** It holds for craft of more than so many tons. The first rate is for the smallest craft aboard. */
  over: number;
}

/** A tube handles 40 craft a turn, of those that fit it. Any others leave at one a turn for each 10,000 tons. */
export function launchRates(blueprint: Blueprint, tubes = partsOf(blueprint, 'launch-tube')): LaunchRate[] {
  const withoutTubes = Math.max(1, Math.floor(blueprint.tons / HULL_TONS_A_LAUNCH));
  const rates = craftToLaunch(blueprint)
    .sort((a, b) => a.tons - b.tons)
    .map(({ tons }) => ({
      perTurn: Math.max(withoutTubes, CRAFT_A_TUBE * sumBy(tubes, (tube) => (tube.craftTons >= tons ? tube.count : 0))),
      over: Math.max(0, ...tubes.map(({ craftTons }) => (craftTons < tons ? craftTons : 0))),
    }));
  return uniqBy(rates, ({ perTurn }) => perTurn);
}
