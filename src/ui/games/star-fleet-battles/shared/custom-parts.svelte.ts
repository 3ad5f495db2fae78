import { uniqBy } from 'es-toolkit';
import { MAX, type CustomPart, type Sfb, type SfbShip } from '../../../../games/star-fleet-battles/schema';
import { customKind } from '../../../../games/star-fleet-battles/ship/boxes';
import type { Shelf } from '../../contract';

/** The player's own parts that a palette can offer: the hull's copies and those of the library's packs. */
export class OwnParts {
  #shelved = $state.raw<CustomPart[]>([]);

  async refresh(shelf: Shelf<Sfb>): Promise<void> {
    this.#shelved = (await shelf.customParts()).map(({ part }) => part);
  }

  /** A copy that is no longer used gives way to its pack's part, which may have been changed since. */
  offeredTo({ blueprint: { customParts, parts }, evaluation }: SfbShip): CustomPart[] {
    if (customParts.length >= MAX.list) return customParts;
    const built = customParts.filter((custom) => parts.some(({ kind }) => kind === customKind(custom)));
    return uniqBy([...built, ...evaluation.details.customParts, ...this.#shelved, ...customParts], ({ id }) => id);
  }
}
