import { exact } from '../../../core/exact';
import type { Finding, Fix } from '../../../core/finding';
import type { Holder } from '../../../core/holder';
import { isShrunkenShip, makeSmallCraft } from '../editing/small-craft';
import type { Details } from '../evaluate';
import { removePart, type Blueprint, type Spec } from '../schema';
import type { Design } from '../ship/design';
import { growthForRoom, leastHull } from '../ship/least-hull';
import { LARGEST_HULL, LARGEST_SMALL_SHIP } from '../tables/hulls';

export interface Subject extends Spec {
  details: Details;
  holders: readonly Holder[];
}

/** One rule of the design sequence. */
export type Rule = (subject: Subject) => Finding<Spec>[];

/** A fix that sets figures of the blueprint. */
export function setting(label: string, changes: Partial<Blueprint>): Fix<Spec> {
  return { label, apply: ({ blueprint }) => void Object.assign(blueprint, changes) };
}

export function removing(id: string): Fix<Spec> {
  return { label: 'Remove it', apply: ({ blueprint }) => removePart(blueprint, id) };
}

export function shrinking(blueprint: Blueprint): Fix<Spec>[] {
  if (!isShrunkenShip(blueprint)) return [];
  return [{ label: 'Make it a small craft', apply: (spec) => makeSmallCraft(spec.blueprint, spec.rules) }];
}

/** Past the small ships, hulls are built in hundreds of tons, each of which brings a hardpoint. */
function roundGrowth(blueprint: Blueprint, design: Design): number {
  const growth = growthForRoom(blueprint, design, exact(blueprint.leastCargo));
  const step = blueprint.tons + growth > LARGEST_SMALL_SHIP ? 100 : 1;
  return growth > 0 ? step * Math.ceil((blueprint.tons + growth) / step) - blueprint.tons : 0;
}

/** Finding the size takes a search, so that waits until the fix is chosen. */
export function enlarging({ blueprint, details }: Subject): Fix<Spec>[] {
  if (blueprint.tons + roundGrowth(blueprint, details) > LARGEST_HULL) return [];
  const apply = (spec: Spec): void => {
    const { tons } = spec.blueprint;
    spec.blueprint.tons = leastHull(spec, [Math.ceil(tons), LARGEST_HULL], roundGrowth) ?? tons;
  };
  return [{ label: 'Enlarge the hull to fit', apply }];
}
