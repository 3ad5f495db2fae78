/** What is paid for rounds at a base. In a navy each ship pays to replace what it fired or passed on, and for nothing else. */
import { clamp, sumBy } from 'es-toolkit';
import { exact, sum } from '../../core/exact';
import { roomOfOne } from '../../core/holder';
import { moneyOfMove, type Move } from '../ledger/entry';
import { priceAt, type Situation } from '../situation';
import type { Stowage, Vessel } from '../vessel';
import { purchaseOf } from './loading';
import type { Need, Offer, Supply } from './sources';

/** A navy's stocks are of rounds. It has no craft to spare. */
export function isStocked({ logistics, settings }: Situation, holder: Stowage): boolean {
  return logistics.accounting(settings) === 'navy' && holder.kind !== 'hangar';
}

/** At a base a navy takes back the rounds that a loadout does not ask for, so that they are no free stock. */
export function takesBack(situation: Situation, { berth }: Vessel, holder: Stowage): boolean {
  return berth?.kind === 'base' && isStocked(situation, holder);
}

/** For each round that a navy takes back, it issues one of the same size that the loadout asks for. */
export function* exchanges({ situation, loading }: Supply, { vessel, holder, munition }: Need): Generator<Move> {
  if (!takesBack(situation, vessel, holder)) return;
  for (const { munition: other, room } of holder.takes) {
    if (!roomOfOne(holder, munition).equals(exact(room))) continue;
    const count = Math.min(loading.lacking(holder, munition), -loading.lacking(holder, other.id));
    yield { munition: other.id, count, from: holder.place, to: 'issue' };
    yield { munition, count, from: 'issue', to: holder.place };
  }
}

/** Payment for the rounds, of those that this holder takes, which the ship has fired and no longer asks for. */
function arrears({ situation, loading }: Supply, { vessel, holder }: Need): Move[] {
  return holder.takes.flatMap(({ munition: { id } }) => {
    const asked = sumBy(vessel.holders, (each) => Math.max(0, loading.lacking(each, id)));
    const count = loading.unreplaced(vessel, id) - asked;
    return count > 0 ? [purchaseOf(situation, id, count, 'issue')] : [];
  });
}

/** What is still needed once the base's own stock is used up. */
export function* boughtOrIssued(supply: Supply, need: Need): Generator<Omit<Offer, 'route'>> {
  const { situation, loading, funds } = supply;
  const { vessel, holder, munition, count } = need;
  const [price, lot] = [priceAt(situation, munition, holder.place), situation.logistics.lot(munition)];
  const payable = isStocked(situation, holder)
    ? clamp(loading.unreplaced(vessel, munition) - loading.held(vessel.berth?.id ?? '', munition), 0, count)
    : count;
  const bought = price.n === 0n ? payable : clamp(funds.div(price.mul(lot)).floor().valueOf() * lot, 0, payable);
  yield { from: 'market', count: bought };
  if (payable === count) return;
  const payments = arrears(supply, need);
  const owed = sum(payments.map((move) => moneyOfMove(move) ?? 0)).neg();
  if (owed.n === 0n || owed.add(price.mul(bought)).lte(funds))
    yield { from: 'issue', count: count - payable, payments };
}
