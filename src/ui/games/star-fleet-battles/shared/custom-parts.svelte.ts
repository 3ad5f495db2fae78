import { unionBy } from 'es-toolkit';
import { copyOf } from '../../../../games/star-fleet-battles/editing/edits';
import { MAX, type Blueprint, type CustomPart, type Sfb } from '../../../../games/star-fleet-battles/schema';
import type { Shelf } from '../../contract';

/** The player's own parts that a palette can offer: the hull's copies, and then those of the library's packs. */
export class OwnParts {
  #shelved = $state.raw<CustomPart[]>([]);

  async refresh(shelf: Shelf<Sfb>): Promise<void> {
    this.#shelved = (await shelf.customParts()).map(({ part }) => part);
  }

  offeredTo({ customParts }: Blueprint): CustomPart[] {
    return customParts.length < MAX.list ? unionBy(customParts, this.#shelved, ({ id }) => id) : customParts;
  }
}

/** A hull keeps its own copy, so that the part travels with it. */
export function adopt({ customParts }: Blueprint, part: CustomPart | undefined): void {
  if (part && !customParts.some(({ id }) => id === part.id)) customParts.push(copyOf(part));
}
