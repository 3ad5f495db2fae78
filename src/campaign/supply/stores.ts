import { upperFirst } from 'es-toolkit';
import { exact, type Amount, type Fraction } from '../../core/exact';
import { nextId } from '../../core/fields';
import { InputError } from '../../core/input-error';
import { heldAt } from '../ledger/books';
import { written, type Move } from '../ledger/entry';
import { post, showRounds } from '../ledger/post';
import type { Base } from '../schema';
import { roundedUp, showHours } from '../settings';
import { munitionIn, placeName, stowageAt, type Situation } from '../situation';
import { areTogether, type Vessel } from '../vessel';
import { timed, type Delivery } from './deliveries';
import { purchaseOf, wholeLots } from './loading';
import { routeBetween } from './sources';

export function newBase(bases: readonly Base[], kind: Base['kind'], name?: string): Base {
  const id = nextId(kind, bases);
  return { id, kind, name: name ?? upperFirst(id).replace('-', ' ') };
}

export function isBaseUsed({ campaign, books }: Situation, { id }: Base): boolean {
  return (
    books.stores.has(id) ||
    campaign.fleets.some((fleet) => [fleet, ...(fleet.earlier ?? [])].some(({ baseId }) => baseId === id)) ||
    campaign.ledger.some(({ changes = [] }) => changes.some(({ work }) => work?.base === id))
  );
}

function whereIs({ name, berth }: Vessel): string {
  return `${name} is ${berth ? `at ${berth.name}` : 'under way'}`;
}

/** The delivery that a move amounts to, if a ship takes part in it. Ships and bases must be together. */
function deliveryOf(situation: Situation, move: Move): Delivery | undefined {
  const [giver, taker] = [move.from, move.to].map((place) => stowageAt(situation, place)?.vessel);
  if (giver && taker) {
    if (!areTogether(giver, taker))
      throw new InputError(`${whereIs(giver)} and ${whereIs(taker)}: they are not together.`);
    return { vessel: taker, supplier: giver, route: routeBetween(giver, taker), moves: [move] };
  }
  const vessel = giver ?? taker;
  const shore = giver ? move.to : move.from;
  if (vessel && (shore === 'market' ? vessel.berth?.kind !== 'base' : vessel.berth?.id !== shore)) {
    throw new InputError(
      `${whereIs(vessel)}, and not at ${shore === 'market' ? 'a base that sells rounds' : placeName(situation, shore)}.`,
    );
  }
  return vessel && { vessel, route: 'base', moves: [move] };
}

function checkLoadable(situation: Situation, { to, munition }: Move): void {
  const { vessel, holder } = stowageAt(situation, to) ?? {};
  if (!vessel || !holder || vessel.berth?.kind === 'base') return;
  const withTender = [...situation.vessels.values()].some(
    (each) => each.hull.tender && each.status === 'active' && areTogether(each, vessel),
  );
  const barred = situation.logistics.needsBase(holder, munition, withTender);
  if (barred) throw new InputError(barred);
}

/** Moves rounds between two places, or buys them if they come from the market. */
export function transfer(before: Situation, { munition, count, from, to }: Omit<Move, 'price'>): Situation {
  if (from === to) throw new InputError('Choose two different places.');
  const bought = from === 'market';
  if (bought && wholeLots(before, munition, count) !== count) {
    throw new InputError(
      `${munitionIn(before, munition).name} is sold only in lots of ${before.logistics.lot(munition)}.`,
    );
  }
  const move = bought ? purchaseOf(before, munition, count, to) : { munition, count, from, to };
  const delivery = deliveryOf(before, move);
  checkLoadable(before, move);
  const what = `${showRounds(before, move)} ${bought ? 'bought for' : `from ${placeName(before, from)} to`} ${placeName(before, to)}`;
  const text = delivery ? `${what}, taking ${showHours(timed(before, delivery).hours)}` : what;
  return post(before, { kind: bought ? 'purchase' : 'transfer', text, moves: [move] });
}

export interface Count {
  place: string;
  munition: string;
  count: number;
}

/** Brings stocks to the counts given, at no cost: for opening stocks, captures and the referee's rulings. */
export function takeStock(
  before: Situation,
  counts: readonly Count[],
  text: string,
  bases = before.campaign.bases,
): Situation {
  const moves = counts.flatMap(({ place, munition, count }) => {
    const more = count - heldAt(before.books, place, munition);
    const [from, to] = more > 0 ? ['issue', place] : [place, 'issue'];
    return more === 0 ? [] : [{ munition, count: Math.abs(more), from, to }];
  });
  return moves.length === 0 ? before : post(before, { kind: 'stocktaking', text, moves }, { alongWith: { bases } });
}

/** What must be paid in before this price can be paid, if anything. */
export function fundsLacking(situation: Situation, price: Fraction): Fraction | undefined {
  const { treasury } = situation.books;
  return price.gt(0) && price.gt(treasury) ? roundedUp(situation, price.sub(treasury)) : undefined;
}

/** Money in or, if negative, out. */
export function enterFunds(before: Situation, amount: Amount, text: string): Situation {
  const usual = exact(amount).lt(0) ? 'Funds paid out' : 'Funds received';
  return post(before, { kind: 'funds', text: text.trim() || usual, money: written(amount) });
}
