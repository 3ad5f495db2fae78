import { sumBy } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { setFtl, setSection } from '../editing/hull';
import { addPart, removeSome } from '../editing/parts';
import { MOST } from '../schema';
import { LEAST_FLAWED_MASS, type Build } from '../ship/build';
import { FRAME } from '../ship/details';
import { crewFactors } from '../ship/editions/continuum';
import { countOf, partsOf } from '../ship/parts';
import { at, fix, removal, the, type ShipFinding } from './rule';

const MOST_LAYERS = 5;
const unflaw = fix('Make it a sound design', ({ blueprint }) => (blueprint.flawed = false));
const asStarbase = fix('Make it a starbase', (draft) => setSection(draft, 'starbase'));
const fourRows = fix('Use four rows', ({ blueprint }) => (blueprint.hull.rows = 4));

export function flawedUnderMass({ blueprint: { flawed, mass } }: Build): ShipFinding[] {
  if (!flawed || mass >= LEAST_FLAWED_MASS) return [];
  const message = `A flawed design needs a mass of at least ${LEAST_FLAWED_MASS}, so one of ${mass} gets no discount.`;
  return [error('FlawedUnderMass', 'Continuum 13.13', message, at(FRAME.hull, unflaw))];
}

export function flawedAdvancedHull({ blueprint: { flawed, hull } }: Build): ShipFinding[] {
  if (!flawed || hull.rows !== 3) return [];
  return [
    error('FLAWEDADVHULL', 'Continuum 13.13', 'A three-row hull cannot be flawed.', at(FRAME.hull, unflaw, fourRows)),
  ];
}

export function smallAdvancedHull({ blueprint: { hull } }: Build): ShipFinding[] {
  if (hull.rows !== 3 || hull.boxes >= 4) return [];
  const message = `A three-row hull needs at least 4 boxes, and this one has ${hull.boxes}.`;
  return [error('SMALLADVHULL', 'Continuum 13.8', message, at(FRAME.hull, fourRows))];
}

export function overLayers({ blueprint: { armour }, construction }: Build): ShipFinding[] {
  const layers = armour.findLastIndex(({ plain, regenerating }) => plain + regenerating > 0) + 1;
  if (layers <= MOST_LAYERS) return [];
  const trim = fix(`Keep the inner ${MOST_LAYERS} layers`, ({ blueprint }) => blueprint.armour.splice(MOST_LAYERS));
  const message = `Armour has at most ${MOST_LAYERS} layers, and this ship has ${layers}.`;
  return [error('OVERLAYERS', construction.cite('7.7'), message, at(FRAME.armour, trim))];
}

/** Extra parties sleep with the crew, one for each crew factor, or in berths of their own kind. */
export function overCrew(ship: Build): ShipFinding[] {
  if (partsOf(ship, 'damageControl', 'marines').length === 0) return [];
  const crew = crewFactors(ship.blueprint);
  const berths = (variant: string): number =>
    sumBy(partsOf(ship, 'bay'), (bay) => (bay.variant === variant ? bay.capacity * bay.quantity : 0));
  const [passengers, troops] = [berths('passenger'), berths('troop')];
  const limits = [
    ['OVERDCP', 'extra damage control parties', partsOf(ship, 'damageControl'), crew + passengers, 'passenger'],
    ['OVERMARINE', 'marine parties', partsOf(ship, 'marines'), crew + troops, 'troop'],
    [
      'OVERCREW',
      'extra parties in all',
      partsOf(ship, 'damageControl', 'marines'),
      crew + passengers + troops,
      'troop',
    ],
  ] as const;
  const broken = limits.find(([, , rows, room]) => countOf(rows) > room);
  if (!broken) return [];
  const [code, what, rows, room, variant] = broken;
  const excess = countOf(rows) - room;
  const fixes = [
    fix(`Remove ${plural(excess, 'party', 'parties')}`, (draft) => removeSome(draft, rows, excess)),
    fix(`Add ${variant} berths`, (draft) =>
      addPart(draft, { kind: 'bay', variant, capacity: Math.min(excess, MOST.capacity) }),
    ),
  ];
  return [
    error(
      code,
      'Continuum 13.13',
      `The ship has ${countOf(rows)} ${what}, and room for ${room}.`,
      at(rows[0]?.id, ...fixes),
    ),
  ];
}

export function shipyardUnderWay(ship: Build): ShipFinding[] {
  const { drive, section } = ship.blueprint;
  if (section ? section.of === 'starbase' : drive.thrust === 0) return [];
  return partsOf(ship, 'shipyard').map((yard) =>
    error(
      'NOTSTATION',
      'Continuum 13.13',
      `Only a station, with no main drive, may have ${the(yard)}.`,
      at(yard.id, removal(yard), asStarbase),
    ),
  );
}

export function starbaseUnderWay({ blueprint: { section, drive } }: Build): ShipFinding[] {
  if (section?.of !== 'starbase' || drive.thrust === 0) return [];
  const stop = fix('Take out the main drive', ({ blueprint }) => (blueprint.drive.thrust = 0));
  const message = `A starbase has no thrust, and this one has ${drive.thrust}.`;
  return [error('BASETHRUST', 'Continuum 13.15', message, at(FRAME.drive, stop))];
}

export function noDrive({ blueprint: { drive, section }, construction }: Build): ShipFinding[] {
  if (drive.thrust > 0 || section) return [];
  const add = fix('Give it thrust 2', ({ blueprint }) => (blueprint.drive.thrust = 2));
  const settle = construction.features.includes('sections') && asStarbase;
  return [
    warning('NODRIVE', construction.cite('3.2'), 'With no main drive, it cannot move.', at(FRAME.drive, add, settle)),
  ];
}

export function noFtl({ blueprint: { ftl, section }, construction }: Build): ShipFinding[] {
  if (ftl || section) return [];
  const add = fix('Add an FTL drive', (draft) => setFtl(draft, {}));
  const message = 'With no FTL drive, it cannot leave its star system unless towed.';
  return [warning('NOFTL', construction.cite('11.8'), message, at(FRAME.ftl, add))];
}
