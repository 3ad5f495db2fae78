import { unionBy } from 'es-toolkit';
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
