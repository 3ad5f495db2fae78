import { exact, ratio, sum, ZERO, type Fraction } from '../../../../core/exact';
import { isLegal } from '../../../../core/finding';
import { roomUsed } from '../../../../core/holder';
import { evaluate } from '../../evaluate';
import { designOf } from '../../ship/design';
import { energyProduced } from '../../ship/drives';
import { screenItem } from '../../ship/weapons';
import type { Spec } from '../../schema';
import { LARGEST_HULL, LARGEST_SMALL_SHIP, SMALLEST_SHIP } from '../../tables/hulls';
import { atLeast, percentOf, roundedUp } from '../../ship/units';

/** Within each of these the same rules apply, so a larger hull never needs less of anything but frozen crew. */
const RANGES = [
  [1, SMALLEST_SHIP - 1],
  [SMALLEST_SHIP, LARGEST_SMALL_SHIP],
  [LARGEST_SMALL_SHIP + 1, LARGEST_HULL],
] as const;

export function resized(spec: Spec, tons: number): Spec {
  return { ...spec, blueprint: { ...spec.blueprint, tons } };
}

/** The tons that must be added to make up a shortfall, when each ton makes up at most `gain` of it. */
function tonsToMakeUp(shortfall: Fraction, gain: Fraction): number {
  if (shortfall.lte(0)) return 0;
  return gain.gt(0) ? roundedUp(shortfall.div(gain)) : Infinity;
}

/** How much larger the hull must at least be to have the room, energy and hardpoints; 0 if it has them. */
function leastGrowth({ blueprint, rules }: Spec, hold: Fraction, agility: number): number {
  const { items, cargo, energy, hardpoints } = designOf(blueprint, rules);
  const room = exact(1).sub(sum(items.map((item) => item.growth)));
  const short = hold.sub(cargo);
  // A frozen watch is one crew section, and sections shrink as each 1,000 tons adds another.
  const frozen = items.find((item) => item.part === 'lowBerths')?.tons ?? ZERO;
  const toNextSection = 1_000 - ((blueprint.tons - 1) % 1_000);
  const oneTon = { ...blueprint, tons: 1 };
  const energyGain = energyProduced(oneTon).sub(screenItem(oneTon, 'mesonScreen', blueprint.mesonScreen).energy);
  return Math.max(
    tonsToMakeUp(short.sub(frozen), room),
    Math.min(tonsToMakeUp(short, room), toNextSection),
    tonsToMakeUp(
      energy.drawn.add(percentOf(blueprint.tons, agility)).sub(energy.produced),
      energyGain.sub(ratio(agility, 100)),
    ),
    hardpoints.used > hardpoints.allowed ? 100 * hardpoints.used - blueprint.tons : 0,
  );
}

/**
 * The least whole tonnage at which the design has no error and at least this agility. Every other rule sets only an
 * upper limit on size, so in each range the first hull with enough room, energy and hardpoints is the one to check.
 */
export function smallestHull(spec: Spec, agility = 0): number | undefined {
  if (agility > spec.blueprint.maneuver) return undefined;
  const stowed = evaluate(spec).holders.find((holder) => holder.kind === 'cargo');
  const hold = atLeast(stowed ? roomUsed(stowed) : ZERO, spec.blueprint.leastCargo);
  for (const [least, most] of RANGES) {
    let tons: number = least;
    for (let growth = 1; growth > 0 && tons <= most; tons += growth)
      growth = leastGrowth(resized(spec, tons), hold, agility);
    if (tons <= most && isLegal(evaluate(resized(spec, tons)).findings)) return tons;
  }
  return undefined;
}
