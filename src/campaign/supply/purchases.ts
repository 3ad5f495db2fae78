/** What is paid for rounds at a base. A navy pays for what it fired, once that is replaced, and for nothing else. */
import { clamp, partition, sumBy } from 'es-toolkit';
import { exact } from '../../core/exact';
import { roomOfOne } from '../../core/holder';
import type { Move } from '../ledger/entry';
import { priceAt, type Situation } from '../situation';
import type { Stowage, Vessel } from '../vessel';
import type { Loading } from './loading';
import type { Need, Offer, Supply } from './sources';

/** A navy's stocks are of rounds. It has no craft to spare. */
export function isStocked({ logistics, settings }: Situation, holder: Stowage): boolean {
  return logistics.accounting(settings) === 'navy' && holder.kind !== 'hangar';
}

/** At a base a navy takes back the rounds that a loadout does not ask for, so that they are no free stock. */
export function takesBack(situation: Situation, { berth }: Vessel, holder: Stowage): boolean {
  return berth?.kind === 'base' && isStocked(situation, holder);
}

/** The balances of the market and of salvage are negative: they are what has been replaced. */
export function unreplaced(loading: Loading, munition: string): number {
  return sumBy(['spent', 'market', 'salvage'], (place) => loading.held(place, munition));
}

/** The other rounds of its size that the holder takes: the same missile with another warhead. */
function alikeTo({ holder, munition }: Need): string[] {
  const size = roomOfOne(holder, munition);
  return holder.takes.flatMap(({ munition: { id }, room }) => (id !== munition && size.equals(exact(room)) ? id : []));
}

/** For each round that a navy takes back, it issues one of the same size that the loadout asks for. */
export function* exchanges({ situation, loading }: Supply, need: Need): Generator<Move> {
  const { vessel, holder, munition } = need;
  if (!takesBack(situation, vessel, holder)) return;
  for (const other of alikeTo(need)) {
    const count = Math.min(loading.lacking(holder, munition), -loading.lacking(holder, other));
    yield { munition: other, count, from: holder.place, to: 'issue' };
    yield { munition, count, from: 'issue', to: holder.place };
  }
}

/** A navy pays for what it fired even when another warhead takes its place, first for one that the ship had aboard. */
export function* boughtOrIssued({ situation, loading, funds }: Supply, need: Need): Generator<Omit<Offer, 'route'>> {
  const { vessel, holder, munition, count } = need;
  let [left, purse] = [count, funds];
  const pay = (id: string, payable: number): number => {
    const [price, lot] = [priceAt(situation, id, holder.place), situation.logistics.lot(id)];
    const paid = price.n === 0n ? payable : Math.min(payable, purse.div(price.mul(lot)).floor().valueOf() * lot);
    [left, purse] = [left - payable, purse.sub(price.mul(Math.max(0, paid)))];
    return paid;
  };
  if (!isStocked(situation, holder)) return yield { from: 'market', count: pay(munition, count) };
  const owed = (id: string): number => clamp(unreplaced(loading, id), 0, left);
  yield { from: 'market', count: pay(munition, owed(munition)) };
  if (left === 0) return;
  const wasAboard = (id: string): boolean => vessel.holders.some(({ load }) => load[id]);
  for (const id of partition(alikeTo(need), wasAboard).flat())
    yield { from: 'issue', count: pay(id, owed(id)), inPlaceOf: id };
  yield { from: 'issue', count: left };
}
