import { sumBy } from 'es-toolkit';
import { MERCHANT, SECTIONS, type Band } from '../tables/types';
import type { Build } from './build';
import { partsOf } from './parts';

/** The book's type that the player named, or else by mass. A ship that is a sixth flight deck is a carrier. */
export function bandOf(ship: Build): Band {
  const { blueprint, construction } = ship;
  if (blueprint.section) return SECTIONS[blueprint.section.of];
  const type = blueprint.type?.trim().toLowerCase();
  const named =
    type && [...construction.warships, ...construction.carriers].find(([name]) => name.toLowerCase() === type);
  if (named) return named;
  const flightDeck = sumBy(partsOf(ship, 'hangar', 'launchTube', 'gunboatRack'), (part) => part.mass * part.quantity);
  const bands = 6 * flightDeck >= blueprint.mass ? construction.carriers : construction.warships;
  return (!blueprint.civilian && bands.find(([, , upTo]) => blueprint.mass <= upTo)) || MERCHANT;
}
