import { clamp, range, sum, sumBy } from 'es-toolkit';
import type { Blueprint } from '../../schema';
import { HOUSE_KINDS } from '../../tables/house-systems';
import { percentOf, share } from '../../tables/kind';
import { SAVASKU_KINDS } from '../../tables/savasku';
import { FRAME, type FittedPart, type PowerCosts } from '../details';
import { shareOut, withThresholds, type Construction, type Item, type Structure } from './construction';
import { armourItems, hullItems } from './continuum';
import { fleetBook } from './fleet-book';

const ROWS = 4;
const THRUSTS_LISTED = 12;

function frame(blueprint: Blueprint): Item[] {
  const node = share(blueprint.mass, 10, 2);
  return [
    ...hullItems(blueprint, 'Biomass'),
    ...armourItems(blueprint, 'Carapace'),
    { label: 'Main drive node', part: FRAME.drive, ...node },
    ...(blueprint.ftl ? [{ label: 'FTL node', part: FRAME.ftl, ...node }] : []),
  ];
}

export function powerOf(parts: readonly FittedPart[]): number {
  return sumBy(parts, (part) => (part.kind === 'powerGenerators' ? part.capacity * part.quantity : 0));
}

function powerCosts({ mass, ftl }: Blueprint, parts: readonly FittedPart[]): PowerCosts {
  const total = powerOf(parts);
  return {
    total,
    // The book's text rounds up, but its printed tables round to the nearest.
    thrust: range(1, THRUSTS_LISTED + 1)
      .map((thrust) => ({ thrust, power: percentOf(mass, 2 * thrust), damaged: percentOf(mass, 4 * thrust) }))
      .filter(({ power }) => power <= total),
    jump: ftl && percentOf(mass, 10),
    screenNode: parts.find((part) => part.kind === 'screenNode')?.mass,
  };
}

function structure(blueprint: Blueprint, parts: readonly FittedPart[]): Structure {
  const power = powerCosts(blueprint, parts);
  const generators = shareOut(power.total, ROWS).reverse();
  // A ship of fewer boxes than rows keeps the generators that have no row until its last box is gone.
  const last = clamp(blueprint.hull.boxes, 1, ROWS) - 1;
  generators.push(sum(generators.splice(last)));
  const rows = withThresholds(shareOut(blueprint.hull.boxes, ROWS));
  return {
    hullRows: rows.map((row, index) => ({ ...row, generator: generators[index] })),
    crewStars: [],
    hasCoreSystems: false,
    freeFireControls: 0,
    power,
  };
}

/** The Sa'Vasku are grown by Fleet Book 2 in every edition, since More Thrust's figures for them are not to hand. */
export const savasku: Construction = {
  ...fleetBook,
  id: 'savasku',
  name: "Sa'Vasku",
  cite: () => "Fleet Book 2, Sa'Vasku",
  kinds: { ...SAVASKU_KINDS, ...HOUSE_KINDS },
  wings: { ...fleetBook.wings, types: {}, mods: {} },
  features: ['hullBoxes', 'armour'],
  frame,
  structure,
};
