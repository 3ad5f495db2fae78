import type { Blueprint, Edition } from '../../schema';
import type { Construction } from './construction';
import { continuum } from './continuum';
import { fleetBook } from './fleet-book';
import { savasku } from './savasku';
import { secondEdition } from './second';

export const BY_EDITION: Record<Edition, Construction> = { continuum, 'fleet-book': fleetBook, second: secondEdition };
export const CONSTRUCTIONS: readonly Construction[] = [continuum, fleetBook, secondEdition, savasku];

export const KNOWN_KINDS = ['custom', ...new Set(CONSTRUCTIONS.flatMap(({ kinds }) => Object.keys(kinds)))];

export function constructionOf({ edition, race }: Pick<Blueprint, 'edition' | 'race'>): Construction {
  return race === 'savasku' ? savasku : BY_EDITION[edition];
}

/** The edition whose combat rules the ship fights by. The Sa'Vasku have none in the 2nd. */
export function editionPlayed({ edition, race }: Pick<Blueprint, 'edition' | 'race'>): Edition {
  return race === 'savasku' && edition === 'second' ? 'fleet-book' : edition;
}
