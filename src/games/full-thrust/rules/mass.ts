import { range, sumBy } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { setArmour, strengthOf } from '../editing/hull';
import { MOST } from '../schema';
import { build, type Build } from '../ship/build';
import { FRAME } from '../ship/details';
import { drivenMass } from '../ship/editions/continuum';
import { driveCost } from '../tables/continuum-systems';
import { percentOf } from '../tables/kind';
import { HULL_STRENGTHS, MASS_RANGE } from '../tables/types';
import { at, fix, type ShipFinding, type ShipFix } from './rule';

const MOST_TRIES = 60;

function leastBoxes(mass: number): number {
  return percentOf(mass, 10);
}

function setBoxes(label: string, boxes: number): ShipFix {
  return fix(label, ({ blueprint }) => (blueprint.hull.boxes = boxes));
}

/** What is fitted never weighs less on a larger hull, so no mass short of the excess can be enough. */
function largerHull(ship: Build, strength?: number): ShipFix | undefined {
  const hasBoxes = ship.construction.features.includes('hullBoxes');
  let trial = ship;
  for (let tries = 0; tries < MOST_TRIES && trial.massUsed > trial.massOpen; tries++) {
    const { blueprint } = trial;
    const mass = blueprint.mass + Math.ceil(trial.massUsed - trial.massOpen);
    if (mass > (hasBoxes ? MASS_RANGE.most : MOST.mass)) return undefined;
    const boxes = strength ? percentOf(mass, strength) : Math.max(blueprint.hull.boxes, leastBoxes(mass));
    trial = build({ ...ship, blueprint: { ...blueprint, mass, hull: { ...blueprint.hull, boxes } } });
  }
  if (trial.massUsed > trial.massOpen) return undefined;
  const { mass, hull } = trial.blueprint;
  if (strength && hull.boxes === ship.blueprint.hull.boxes) return undefined;
  return fix(strength ? `Keep the hull's strength, at mass ${mass}` : `Raise the mass to ${mass}`, ({ blueprint }) => {
    blueprint.mass = mass;
    blueprint.hull.boxes = hull.boxes;
  });
}

function fewerBoxes({ blueprint: { mass, hull }, construction }: Build, excess: number): ShipFix | false {
  const boxes = hull.boxes - excess;
  const possible = construction.features.includes('hullBoxes') && boxes >= leastBoxes(mass);
  return possible && setBoxes(`Cut the hull to ${plural(boxes, 'box', 'boxes')}`, boxes);
}

function lessArmour({ blueprint: { armour }, construction }: Build, excess: number): ShipFix | false {
  const plain = (armour.at(-1)?.plain ?? 0) - excess;
  const possible = construction.features.includes('armour') && plain >= 0;
  return possible && fix(`Take off ${excess} armour`, (draft) => setArmour(draft, armour.length - 1, { plain }));
}

function lessThrust({ blueprint, construction, items }: Build, excess: number): ShipFix | false {
  const now = sumBy(items, (item) => (item.part === FRAME.drive ? item.mass : 0));
  const thrust = range(1, Math.max(1, blueprint.drive.thrust)).findLast(
    (less) => now - driveCost(drivenMass(blueprint), less, false).mass >= excess,
  );
  const possible = construction.features.includes('thrust') && thrust !== undefined;
  return possible && fix(`Cut the thrust to ${thrust}`, (draft) => (draft.blueprint.drive.thrust = thrust));
}

export function overMass(ship: Build): ShipFinding[] {
  const { massUsed, massOpen, construction } = ship;
  if (massUsed <= massOpen) return [];
  const excess = Math.ceil(massUsed - massOpen);
  const message = `The design uses ${massUsed} mass, which is ${massUsed - massOpen} more than its ${massOpen}.`;
  const strength = construction.features.includes('hullBoxes') && strengthOf(ship.blueprint);
  const fixes = [
    fewerBoxes(ship, excess),
    largerHull(ship),
    strength ? largerHull(ship, strength) : undefined,
    lessArmour(ship, excess),
    lessThrust(ship, excess),
  ];
  return [error('OVERMASS', construction.cite('13.4'), message, at(FRAME.hull, ...fixes))];
}

export function unusedMass({ massUsed, massOpen, construction, blueprint: { mass, hull } }: Build): ShipFinding[] {
  const spare = Math.floor(massOpen - massUsed);
  if (spare < 1) return [];
  const possible =
    construction.features.includes('hullBoxes') && hull.boxes + spare <= percentOf(mass, HULL_STRENGTHS.Super);
  const fill = possible && setBoxes(`Add ${plural(spare, 'hull box', 'hull boxes')}`, hull.boxes + spare);
  const message = `${massOpen - massUsed} of its ${massOpen} mass is unused.`;
  return [warning('UNUSEDMASS', construction.cite('13.4'), message, at(FRAME.hull, fill))];
}

export function massInRange({ blueprint: { mass }, construction }: Build): ShipFinding[] {
  const { least, most } = MASS_RANGE;
  if (mass >= least && mass <= most) return [];
  const nearest = mass < least ? least : most;
  const resize = fix(`Set the mass to ${nearest}`, ({ blueprint }) => (blueprint.mass = nearest));
  const message = `A ship's mass is from ${least} to ${most}, and this one's is ${mass}.`;
  return [error('BADMASS', construction.cite('13.4'), message, at(FRAME.hull, resize))];
}

export function lowHull({ blueprint: { mass, hull }, construction }: Build): ShipFinding[] {
  const least = leastBoxes(mass);
  if (hull.boxes >= least) return [];
  const boxes = plural(least, 'box', 'boxes');
  return [
    error(
      'LOWHULL',
      construction.cite('13.7'),
      `A hull of mass ${mass} needs at least ${boxes}, and has ${hull.boxes}.`,
      {
        ...at(FRAME.hull, setBoxes(`Give it ${boxes}`, least)),
        reading: 'The least hull is a tenth of the mass, rounded to the nearest box.',
      },
    ),
  ];
}
