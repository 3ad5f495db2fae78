import { roomOfOne } from '../../core/holder';
import type { Move } from '../ledger/entry';
import type { Stowage } from '../vessel';
import type { Need, Supply } from './sources';

/** A full launcher and a full magazine can still exchange rounds of one size, where each has what the other lacks. */
export function* swaps({ situation, loading }: Supply, { vessel, holder, munition }: Need): Generator<Move> {
  if (holder.kind !== 'ready' || holder.whole !== undefined || !situation.logistics.refillsLaunchers) return;
  const spare = (id: string, from: Stowage, to: Stowage): number =>
    Math.min(-loading.lacking(from, id), loading.lacking(to, id));
  for (const other of Object.keys(holder.load)) {
    for (const magazine of vessel.holders.filter(({ kind }) => kind === 'magazine')) {
      const count = Math.min(spare(munition, magazine, holder), spare(other, holder, magazine));
      const isEven = (each: Stowage): boolean => roomOfOne(each, munition).equals(roomOfOne(each, other));
      if (count <= 0 || !isEven(holder) || !isEven(magazine)) continue;
      yield { munition, count, from: magazine.place, to: holder.place };
      yield { munition: other, count, from: holder.place, to: magazine.place };
    }
  }
}
