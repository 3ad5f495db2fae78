import type { Blueprint } from '../../schema';
import { FOUR_ARCS } from '../../tables/arcs';
import { SECOND_EDITION_WINGS } from '../../tables/craft';
import { HOUSE_KINDS } from '../../tables/house-systems';
import { SECOND_EDITION_KINDS } from '../../tables/second-edition';
import { SECOND_EDITION_CARRIERS, SECOND_EDITION_WARSHIPS } from '../../tables/types';
import { FRAME, type Size } from '../details';
import { shareOut, withThresholds, type Construction, type Item, type Structure } from './construction';

/** `driveDivisor` divides mass times thrust to give the drive's price. */
const CLASSES: Record<Size, { rows: number; fireControls: number; driveDivisor: number }> = {
  escort: { rows: 2, fireControls: 1, driveDivisor: 4 },
  cruiser: { rows: 3, fireControls: 2, driveDivisor: 2 },
  capital: { rows: 4, fireControls: 3, driveDivisor: 1 },
};

const SUPERSHIPS_ABOVE = 100;

function size(mass: number): Size {
  return mass <= 18 ? 'escort' : mass <= 36 ? 'cruiser' : 'capital';
}

function massOpen({ mass, civilian, ftl }: Blueprint): number {
  return civilian ? Math.max(1, Math.floor(mass / 10)) : Math.ceil(ftl ? mass / 2 : (3 * mass) / 4);
}

/** Hull and drives cost points but take no mass. The book has no rule for fractions; we round up. */
function frame({ mass, civilian, drive: { thrust }, ftl }: Blueprint): Item[] {
  const divisor = civilian ? 1 : CLASSES[size(mass)].driveDivisor;
  const drive = Math.ceil(((mass > SUPERSHIPS_ABOVE ? 2 : 1) * mass * thrust) / divisor);
  const tug = ftl !== undefined && ftl.tow > 0;
  return [
    { label: 'Hull', part: FRAME.hull, mass: 0, points: Math.ceil(mass * (civilian ? 1.5 : 2)) },
    { label: `Main drive, thrust ${thrust}`, part: FRAME.drive, mass: 0, points: drive },
    ...(ftl
      ? [{ label: tug ? 'FTL tug drive' : 'FTL drive', part: FRAME.ftl, mass: 0, points: (tug ? 3 : 1) * mass }]
      : []),
  ];
}

function structure({ mass, race, civilian, drive: { thrust } }: Blueprint): Structure {
  const { rows, fireControls } = CLASSES[size(mass)];
  const fifties = Math.max(0, mass - SUPERSHIPS_ABOVE) / 50;
  // Spare boxes go in the lower rows, the reverse of later editions.
  const boxes = shareOut(Math.ceil(mass / (civilian ? 4 : 2)), rows + Math.ceil(fifties)).reverse();
  return {
    hullRows: withThresholds(boxes.filter((row) => row > 0)),
    crewStars: [],
    drive: { thrust, turning: race === 'kravak' ? thrust : Math.ceil(thrust / 2), advanced: false },
    hasCoreSystems: false,
    freeFireControls: civilian ? 1 : fireControls + Math.floor(fifties),
  };
}

export const secondEdition: Construction = {
  id: 'second',
  name: '2nd edition',
  cite: () => '2nd edition, ship design',
  ring: FOUR_ARCS,
  kinds: { ...SECOND_EDITION_KINDS, ...HOUSE_KINDS },
  wings: SECOND_EDITION_WINGS,
  features: ['civilian', 'thrust', 'tow'],
  hasCpv: false,
  topScreenLevel: 3,
  warships: SECOND_EDITION_WARSHIPS,
  carriers: SECOND_EDITION_CARRIERS,
  size,
  massOpen,
  frame,
  structure,
};
