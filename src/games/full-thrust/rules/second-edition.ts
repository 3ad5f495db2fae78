import { sumBy, upperFirst } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { setEdition } from '../editing/edition';
import { changePart, removePart } from '../editing/parts';
import type { Build } from '../ship/build';
import { FRAME, type FittedPart } from '../ship/details';
import { partsOf } from '../ship/parts';
import { at, fix, removal, the, type ShipFinding } from './rule';

const RULE = '2nd edition, ship design';
const MOST_THRUST = 8;
const LEAST_MASS = 2;

export function leastMass({ blueprint: { mass } }: Build): ShipFinding[] {
  if (mass >= LEAST_MASS) return [];
  const grow = fix(`Set the mass to ${LEAST_MASS}`, ({ blueprint }) => (blueprint.mass = LEAST_MASS));
  return [error('BADMASS', RULE, `The smallest hull has a mass of ${LEAST_MASS}.`, at(FRAME.hull, grow))];
}

export function oddMass({ blueprint: { mass } }: Build): ShipFinding[] {
  if (mass % 2 === 0) return [];
  return [
    warning('ODDMASS', RULE, `Mass ${mass} is odd, so its damage boxes, system mass and prices are rounded up.`, {
      ...at(
        FRAME.hull,
        fix(`Set the mass to ${mass + 1}`, ({ blueprint }) => (blueprint.mass = mass + 1)),
      ),
      reading: 'The book gives no rule for fractions, and some players round down.',
    }),
  ];
}

export function overThrust({ blueprint: { drive } }: Build): ShipFinding[] {
  if (drive.thrust <= MOST_THRUST) return [];
  const cut = fix(`Cut the thrust to ${MOST_THRUST}`, ({ blueprint }) => (blueprint.drive.thrust = MOST_THRUST));
  return [error('OVERTHRUST', RULE, `Thrust is at most ${MOST_THRUST}, not ${drive.thrust}.`, at(FRAME.drive, cut))];
}

export function firesAft({ parts }: Build): ShipFinding[] {
  return parts
    .filter(({ arcs, custom }) => !custom && arcs.includes('A'))
    .map((weapon) => {
      const turn = fix('Drop the aft arc', (draft) =>
        changePart(draft, weapon.id, { arcs: weapon.arcs.filter((arc) => arc !== 'A') }),
      );
      return error(
        'AFTARC',
        RULE,
        `${upperFirst(the(weapon))} covers the aft arc, where no weapon may fire.`,
        at(weapon.id, turn),
      );
    });
}

export function overScreens(ship: Build): ShipFinding[] {
  const [first, ...others] = partsOf(ship, 'screen');
  const level = sumBy(partsOf(ship, 'screen'), (screen) => screen.class * screen.quantity);
  const most = ship.blueprint.civilian ? 1 : ship.construction.topScreenLevel;
  if (!first || level <= most) return [];
  const cut = fix(`Cut the screens to level ${most}`, (draft) => {
    for (const { id } of others) removePart(draft, id);
    for (const part of draft.blueprint.parts)
      if (part.id === first.id) Object.assign(part, { class: most, quantity: 1 });
  });
  return [
    error(
      'OVERSCREEN',
      RULE,
      `The screens add up to level ${level}, and this ship may have ${most}.`,
      at(first.id, cut),
    ),
  ];
}

function suitsMerchant({ kind, class: size, custom }: FittedPart): boolean {
  return custom !== undefined || ['pds', 'screen', 'submunition'].includes(kind) || (kind === 'beam' && size === 1);
}

export function merchantArms({ blueprint, parts }: Build): ShipFinding[] {
  if (!blueprint.civilian) return [];
  const warship = fix('Make it a warship', (draft) => (draft.blueprint.civilian = false));
  return parts
    .filter((part) => !suitsMerchant(part))
    .map((part) => {
      const message = `A merchant carries only C batteries, PDAF, a level-1 screen and submunition packs, not ${the(part)}.`;
      return error('MERCHANTARMS', RULE, message, at(part.id, removal(part), warship));
    });
}

export function phalonHull({ blueprint: { race } }: Build): ShipFinding[] {
  if (race !== 'phalon') return [];
  const move = fix('Make it a Fleet Book design', (draft) => setEdition(draft, 'fleet-book'));
  const message = 'The Phalons came after the 2nd edition, which has none of their weapons.';
  return [warning('NOTINEDITION', RULE, message, at(FRAME.hull, move))];
}
