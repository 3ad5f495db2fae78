import { ZERO } from '../../../../core/exact';
import { isLegal } from '../../../../core/finding';
import { roomUsed } from '../../../../core/holder';
import { evaluate } from '../../evaluate';
import type { Spec } from '../../schema';
import { growthForEnergy, growthForRoom, leastHull } from '../../ship/least-hull';
import { atLeast } from '../../ship/units';
import { LARGEST_HULL, LARGEST_SMALL_SHIP, SMALLEST_SHIP } from '../../tables/hulls';

/** Within each of these the same rules apply, so a larger hull never needs less of anything but frozen crew. */
const RANGES = [
  [1, SMALLEST_SHIP - 1],
  [SMALLEST_SHIP, LARGEST_SMALL_SHIP],
  [LARGEST_SMALL_SHIP + 1, LARGEST_HULL],
] as const;

export function resized(spec: Spec, tons: number): Spec {
  return { ...spec, blueprint: { ...spec.blueprint, tons } };
}

/**
 * The least whole tonnage at which the design has no error and at least this agility. Every other rule sets only an
 * upper limit on size, so in each range the first hull with enough room, energy and hardpoints is the one to check.
 */
export function smallestHull(spec: Spec, agility = 0): number | undefined {
  if (agility > spec.blueprint.maneuver) return undefined;
  const stowed = evaluate(spec).holders.find((holder) => holder.kind === 'cargo');
  const hold = atLeast(stowed ? roomUsed(stowed) : ZERO, spec.blueprint.leastCargo);
  for (const range of RANGES) {
    const tons = leastHull(spec, range, (blueprint, design) =>
      Math.max(growthForRoom(blueprint, design, hold), growthForEnergy(blueprint, design, agility)),
    );
    if (tons && isLegal(evaluate(resized(spec, tons)).findings)) return tons;
  }
  return undefined;
}
