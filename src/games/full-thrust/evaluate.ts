import { sumBy } from 'es-toolkit';
import { total, type Line, type Measure, type Total } from '../../core/total';
import type { Evaluation } from '../contract';
import { bandOf, build, partsOf, priceOf, cpvOf, type Build, type ShipSpec } from './ship/build';
import type { Details } from './ship/details';
import { BY_EDITION } from './ship/editions';
import { check } from './rules';
import type { Blueprint, FullThrust } from './schema';
import { holdersOf } from './ship/stowage';
import { RACE_NAMES } from './tables/races';

export const POINTS: Measure = { key: 'points', label: 'Points', unit: 'pts' };
export const CPV: Measure = { key: 'cpv', label: 'CPV', unit: 'CPV' };
const MASS: Measure = { key: 'mass', label: 'Mass' };

function detailsOf(ship: Build): Details {
  const { blueprint, construction, parts, wings, squadrons, massUsed, massOpen } = ship;
  const structure = construction.structure(blueprint, parts);
  const { points, cpv } = priceOf(ship.items);
  const [type, code] = bandOf(ship);
  const screens = sumBy(partsOf(ship, 'screen', 'screenNode'), (part) => part.class * part.quantity);
  const armour = construction.features.includes('armour') ? blueprint.armour : [];
  return {
    editionName: BY_EDITION[blueprint.edition].name,
    raceName: blueprint.race && RACE_NAMES[blueprint.race],
    ring: construction.ring,
    type: blueprint.type || type,
    code,
    size: construction.size(blueprint.mass),
    massUsed,
    massOpen,
    points,
    cpv: construction.hasCpv ? cpv : undefined,
    craftPoints: sumBy(wings, (wing) => wing.points * wing.quantity) + sumBy(squadrons, (each) => each.points),
    hullBoxes: sumBy(structure.hullRows, (row) => row.boxes),
    armour: armour.filter((layer) => layer.plain + layer.regenerating > 0),
    screenLevel: Math.min(screens, construction.topScreenLevel),
    parts,
    wings,
    squadrons,
    ...structure,
  };
}

function totalsOf({ items, massOpen, construction }: Build): Total[] {
  const [mass, points, cpv]: [Line[], Line[], Line[]] = [[], [], []];
  for (const item of items) {
    const { label, part, working } = item;
    if (item.mass !== 0) mass.push({ label, part, amount: item.mass, working });
    if (item.points !== 0) points.push({ label, part, amount: item.points });
    if (cpvOf(item) !== 0) cpv.push({ label, part, amount: cpvOf(item) });
  }
  const totals = [total(MASS, mass, massOpen), total(POINTS, points)];
  return construction.hasCpv ? [...totals, total(CPV, cpv)] : totals;
}

/** The edition and race are named where they are not the usual ones, so that a list does not mix them unawares. */
function captionOf({ mass, edition, race }: Blueprint, { type, editionName, raceName }: Details): string {
  const unusual = [race !== 'human' && raceName, edition !== 'continuum' && editionName];
  return [type, `mass ${mass}`, ...unusual].filter(Boolean).join(', ');
}

export function evaluate(spec: ShipSpec): Evaluation<FullThrust> {
  const ship = build(spec);
  const details = detailsOf(ship);
  const { massUsed, points, cpv } = details;
  const { mass } = spec.blueprint;
  return {
    caption: captionOf(spec.blueprint, details),
    price: spec.rules.pricing === 'cpv' ? (cpv ?? points) : points,
    totals: totalsOf(ship),
    figures: cpv === undefined ? { mass, massUsed, points } : { mass, massUsed, points, cpv },
    holders: holdersOf(ship),
    findings: check(ship),
    details,
  };
}
