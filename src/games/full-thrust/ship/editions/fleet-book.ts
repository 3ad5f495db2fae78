import { FLEET_BOOK_WINGS } from '../../tables/craft';
import { FLEET_BOOK_KINDS } from '../../tables/fleet-book';
import { HOUSE_KINDS } from '../../tables/house-systems';
import { FLEET_BOOK_WARSHIPS } from '../../tables/types';
import type { Construction } from './construction';
import { continuum, frameWith } from './continuum';

/** Continuum grew out of the Fleet Books, so only the differences stand here. */
export const fleetBook: Construction = {
  ...continuum,
  id: 'fleet-book',
  name: 'Fleet Book',
  cite: () => 'Fleet Books, ship design',
  kinds: { ...FLEET_BOOK_KINDS, ...HOUSE_KINDS },
  wings: FLEET_BOOK_WINGS,
  features: ['hullBoxes', 'streamlining', 'civilian', 'armour', 'layers', 'thrust', 'advancedDrive', 'tow'],
  warships: FLEET_BOOK_WARSHIPS,
  frame: frameWith({ percent: 10, rate: 2 }),
};
