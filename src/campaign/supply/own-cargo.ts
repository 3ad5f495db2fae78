import { post } from '../ledger/post';
import type { Situation } from '../situation';
import type { Vessel } from '../vessel';
import { Loading } from './loading';
import { takesBack } from './purchases';

/** Cargo that a navy's ship has paid for is not the navy's to take back. It is landed apart, which uses up that credit. */
export function withOwnCargoLanded(before: Situation, vessel: Vessel, base: string): Situation {
  const loading = new Loading(before.books);
  for (const hold of vessel.holders.filter((each) => each.kind === 'cargo' && takesBack(before, vessel, each))) {
    for (const munition of Object.keys(hold.load)) {
      const count = Math.min(-loading.lacking(hold, munition), -loading.unreplaced(vessel, munition));
      loading.move({ munition, count, from: hold.place, to: base });
    }
  }
  const { moves } = loading;
  const text = `${vessel.name} lands the cargo that it paid for`;
  return moves.length > 0 ? post(before, { kind: 'transfer', text, moves }) : before;
}
