import { partition, sum } from 'es-toolkit';
import type { Holder, Rounds } from '../../../core/holder';
import type { SfbShip } from '../schema';
import type { Squadron } from './fighters';
import { reloadsId } from './racks';

// The loadout says what is meant to be aboard, and the holders what is. In a campaign the two differ.

export function holderOf({ evaluation }: SfbShip, id: string): Holder | undefined {
  return evaluation.holders.find((holder) => holder.id === id);
}

export function countIn(ship: SfbShip, id: string): number {
  return sum(Object.values(holderOf(ship, id)?.load ?? {}));
}

/** Each call takes one round of a kind from a copy of this load, and says whether there was one. */
export function takingFrom(load: Rounds = {}): (munition: string) => boolean {
  const stock = { ...load };
  return (munition) => (stock[munition] = (stock[munition] ?? 0) - 1) >= 0;
}

/** A campaign counts fighters without saying which were lost. Those with ASMs aboard stay, as the records name them. */
export function fightersAboard(ship: SfbShip, { id }: Squadron): Squadron['aboard'] {
  // There may be more than the loadout asks for, so any box may have one.
  const boxes = ship.evaluation.details.groups.find((group) => group.id === id)?.boxes ?? [];
  const armedFirst = partition(boxes, (box) => countIn(ship, box.id) + countIn(ship, reloadsId(box.id)) > 0).flat();
  const kept = new Set(armedFirst.slice(0, countIn(ship, id)));
  return boxes.filter((box) => kept.has(box));
}
