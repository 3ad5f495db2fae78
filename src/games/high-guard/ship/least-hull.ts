import { exact, ratio, sum, ZERO, type Fraction } from '../../../core/exact';
import type { Blueprint, Rules } from '../schema';
import { designOf, type Design } from './design';
import { energyProduced } from './drives';
import { percentOf, roundedUp } from './units';
import { screenItem } from './weapons';

/** The tons that must be added to make up a shortfall, when each ton makes up at most `gain` of it. */
function tonsToMakeUp(shortfall: Fraction, gain: Fraction): number {
  if (shortfall.lte(0)) return 0;
  return gain.gt(0) ? roundedUp(shortfall.div(gain)) : Infinity;
}

/** How much larger the hull must at least be to have its hardpoints and this much hold; 0 if it has them. */
export function growthForRoom({ tons }: Blueprint, { items, cargo, hardpoints }: Design, hold: Fraction): number {
  const room = exact(1).sub(sum(items.map((item) => item.growth)));
  const short = hold.sub(cargo);
  // A frozen watch is one crew section, and sections shrink as each 1,000 tons adds another.
  const frozen = items.find((item) => item.part === 'lowBerths')?.tons ?? ZERO;
  const toNextSection = 1_000 - ((tons - 1) % 1_000);
  return Math.max(
    tonsToMakeUp(short.sub(frozen), room),
    Math.min(tonsToMakeUp(short, room), toNextSection),
    hardpoints.used > hardpoints.allowed ? 100 * hardpoints.used - tons : 0,
  );
}

/** The same for the energy that its parts draw and this agility takes. */
export function growthForEnergy(blueprint: Blueprint, { energy }: Design, agility: number): number {
  const oneTon = { tons: 1, powerPlant: blueprint.powerPlant };
  const gain = energyProduced(oneTon).sub(screenItem(oneTon, 'mesonScreen', blueprint.mesonScreen).energy);
  return tonsToMakeUp(
    energy.drawn.add(percentOf(blueprint.tons, agility)).sub(energy.produced),
    gain.sub(ratio(agility, 100)),
  );
}

/** The first hull from one size to another that need not grow. Every size that is skipped is known to be too small. */
export function leastHull(
  { blueprint, rules }: { blueprint: Blueprint; rules: Rules },
  [least, most]: readonly [number, number],
  growthOf: (blueprint: Blueprint, design: Design) => number,
): number | undefined {
  for (let tons = least; tons <= most;) {
    const resized = { ...blueprint, tons };
    const growth = growthOf(resized, designOf(resized, rules));
    if (growth === 0) return tons;
    tons += growth;
  }
  return undefined;
}
