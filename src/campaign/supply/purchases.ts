/** What is paid for rounds at a base. In a navy each ship pays for what it fired or passed on, and for nothing else. */
import { clamp, mapValues, sumBy, uniq } from 'es-toolkit';
import { exact, sum, type Fraction } from '../../core/exact';
import { roomOfOne } from '../../core/holder';
import { isUnstowed } from '../../games/unstowed';
import { ACCOUNT, moneyOf, partsOf, placeOf, type Move } from '../ledger/entry';
import { priceAt, type Situation } from '../situation';
import { roomFor, type Stowage, type Vessel } from '../vessel';
import { purchaseOf, type Loading } from './loading';
import { onCraftPresent } from './on-craft';
import type { Need, Offer, Supply } from './sources';

/** A navy's stocks are of rounds. It has no craft to spare. */
export function isStocked({ logistics, settings }: Situation, holder: Stowage): boolean {
  return logistics.accounting(settings) === 'navy' && holder.kind !== 'hangar';
}

/** At a base a navy takes back the rounds that a loadout does not ask for, so that they are no free stock. */
export function takesBack(situation: Situation, { berth }: Vessel, holder: Stowage): boolean {
  return berth?.kind === 'base' && isStocked(situation, holder);
}

/** Where the rounds go that are taken off the ship. Nowhere, if it is under way. */
export function shoreOf(situation: Situation, vessel: Vessel, holder: Stowage): string | undefined {
  return takesBack(situation, vessel, holder) ? 'issue' : vessel.berth?.id;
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

/** The sorts of round for which a ship has an account: those that it takes, and any that it was ever issued. */
export function billedRounds({ logistics, settings, books }: Situation, { id, holders }: Vessel): string[] {
  if (logistics.accounting(settings) !== 'navy') return [];
  const taken = holders.flatMap(({ takes }) => takes.map(({ munition }) => munition.id));
  return uniq([...taken, ...(books.issued.get(id)?.keys() ?? [])]).filter((each) => !logistics.isCraft?.(each));
}

/** What the holder lacks and has room for, once the rounds that its loadout does not ask for are out of the way. */
function reloadable(loading: Loading, holder: Stowage, munition: string): number {
  const lacking = loading.lacking(holder, munition);
  if (lacking <= 0) return 0;
  const load = mapValues(holder.wanted, (count, id) => Math.min(count, loading.held(holder.place, id)));
  return Math.min(lacking, roomFor({ ...holder, load }, munition));
}

/** What the ship has used and cannot or will not load again, so that no reload will pay for it. */
function arrearsOf({ situation, loading }: Supply, vessel: Vessel): Move[] {
  const lacking = (holder: Stowage, id: string): number =>
    reloadable(loading, onCraftPresent(loading, vessel, holder), id);
  return billedRounds(situation, vessel).flatMap((id) => {
    const used = loading.unreplaced(vessel, id);
    const count = used > 0 ? used - sumBy(vessel.holders, (each) => lacking(each, id)) : 0;
    return count > 0 ? [purchaseOf(situation, id, count, placeOf(vessel.id, ACCOUNT))] : [];
  });
}

export function arrearsOwedBy(supply: Supply, vessel: Vessel): Fraction {
  return moneyOf({ moves: arrearsOf(supply, vessel) }).neg();
}

export function isPayment({ to }: Move): boolean {
  return partsOf(to)[1] === ACCOUNT;
}

function affordable({ situation, funds }: Supply, munition: string, place: string, most: number): number {
  const [price, lot] = [priceAt(situation, munition, place), situation.logistics.lot(munition)];
  return price.n === 0n ? most : clamp(funds.div(price.mul(lot)).floor().valueOf() * lot, 0, most);
}

/** At a base a ship pays its arrears, as far as the money goes. Each must be paid before the next is asked for. */
export function* payments(supply: Supply, vessel: Vessel): Generator<Move> {
  for (const move of vessel.berth?.kind === 'base' ? arrearsOf(supply, vessel) : [])
    yield { ...move, count: affordable(supply, move.munition, move.to, move.count) };
}

/** How many of a round would fill the room of those that are not yet paid for. */
export function withheld(supply: Supply, { vessel, holder, munition }: Need): number {
  const unpaid = arrearsOf(supply, vessel).filter((move) => !isUnstowed(holder, move.munition));
  const room = sum(unpaid.map((move) => roomOfOne(holder, move.munition).mul(move.count)));
  const each = roomOfOne(holder, munition);
  return each.n === 0n ? 0 : room.div(each).ceil().valueOf();
}

/** What is still needed once the base's own stock is used up. */
export function* boughtOrIssued(supply: Supply, need: Need): Generator<Omit<Offer, 'route'>> {
  const { situation, loading } = supply;
  const { vessel, holder, munition, count } = need;
  const payable = isStocked(situation, holder)
    ? clamp(loading.unreplaced(vessel, munition) - loading.held(vessel.berth?.id ?? '', munition), 0, count)
    : count;
  yield { from: 'market', count: affordable(supply, munition, holder.place, payable) };
  if (payable < count) yield { from: 'issue', count: count - payable - withheld(supply, need) };
}
