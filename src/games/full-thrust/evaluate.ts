import { sumBy } from 'es-toolkit';
import type { Evaluation } from '../contract';
import { check } from './rules';
import type { Blueprint, FullThrust } from './schema';
import { build, priceOf, type Build, type ShipSpec } from './ship/build';
import type { Details } from './ship/details';
import { BY_EDITION } from './ship/editions';
import { drivenMass } from './ship/editions/continuum';
import { holdersOf } from './ship/stowage';
import { totalsOf } from './ship/totals';
import { bandOf } from './ship/type';
import { RACE_NAMES } from './tables/races';

function detailsOf(ship: Build): Details {
  const { blueprint, construction, parts, wings, squadrons, massUsed, massOpen } = ship;
  const structure = construction.structure(blueprint, parts);
  const { points, cpv } = priceOf(ship.items);
  const [type, code] = bandOf(ship);
  const armour = construction.features.includes('armour') ? blueprint.armour : [];
  return {
    editionName: BY_EDITION[blueprint.edition].name,
    raceName: blueprint.race && RACE_NAMES[blueprint.race],
    ring: construction.ring,
    type: blueprint.type || type,
    code,
    size: construction.size(drivenMass(blueprint)),
    massUsed,
    massOpen,
    points,
    cpv: construction.hasCpv ? cpv : undefined,
    hullBoxes: sumBy(structure.hullRows, (row) => row.boxes),
    armour: armour.filter((layer) => layer.plain + layer.regenerating > 0),
    firesAft: blueprint.section !== undefined && blueprint.drive.thrust === 0,
    parts,
    wings,
    squadrons,
    ...structure,
  };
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
    family: `${spec.blueprint.edition} ${spec.blueprint.race ?? 'human'}`,
    price: spec.rules.pricing === 'cpv' ? (cpv ?? points) : points,
    totals: totalsOf(ship),
    figures: cpv === undefined ? { mass, massUsed, points } : { mass, massUsed, points, cpv },
    holders: holdersOf(ship),
    findings: check(ship),
    details,
  };
}
