import { sumBy } from 'es-toolkit';
import { MERCHANT, SECTIONS, type Band } from '../tables/types';
import type { Build } from './build';
import { partsOf } from './parts';

const lastWord = (type: string): string => type.slice(type.lastIndexOf(' ') + 1).toLowerCase();

/** The book's type of this name or, for a "picket cruiser", the cruiser that suits the mass. */
function bandNamed(type: string, mass: number, bands: readonly Band[]): Band | undefined {
  const akin = bands.filter(([name]) => lastWord(name) === lastWord(type));
  const exact = akin.find(([name]) => name.toLowerCase() === type.toLowerCase());
  return exact ?? akin.find(([, , upTo]) => mass <= upTo) ?? akin.at(-1);
}

/** By the type that the player named, or else by mass. A ship that is a sixth flight deck is a carrier. */
export function bandOf(ship: Build): Band {
  const { type, mass, section, civilian } = ship.blueprint;
  const { warships, carriers } = ship.construction;
  if (section) return SECTIONS[section.of];
  const named = type && bandNamed(type.trim(), mass, [...warships, ...carriers]);
  if (named) return named;
  const flightDeck = sumBy(partsOf(ship, 'hangar', 'launchTube', 'gunboatRack'), (part) => part.mass * part.quantity);
  const bands = 6 * flightDeck >= mass ? carriers : warships;
  return (!civilian && bands.find(([, , upTo]) => mass <= upTo)) || MERCHANT;
}
