/** What a navy's ships owe. It is read from the books, and never from the ledger's entries. */
import { once, sumBy } from 'es-toolkit';
import { exact, sum, ZERO, type Fraction } from '../../core/exact';
import { grouped } from '../../core/grouped';
import { countsOf, isAboard, partsOf, type Lot } from '../ledger/entry';
import { munitionIn, type Situation } from '../situation';
import { isAfloat, type Vessel } from '../vessel';
import { Loading } from './loading';
import { billedRounds } from './purchases';

/** One ship's account for one sort of round, through a resupply. A count below nothing is a credit. */
export interface Bill {
  vessel: Vessel;
  munition: string;
  /** Used and not paid for, beforehand. */
  unpaid: number;
  /** Drawn ashore, and so paid for already. */
  fromStock: number;
  /** Landed or given to other ships, less those that other ships replace. */
  passedOn: number;
  paid: number;
  /** Still unpaid afterwards. */
  left: number;
}

export function owedOn(situation: Situation, { munition, left }: Pick<Bill, 'munition' | 'left'>): Fraction {
  return exact(munitionIn(situation, munition).price).mul(Math.max(0, left));
}

/** The bills of these ships, through the moves of this loading. */
export function* billsOf(situation: Situation, vessels: Vessel[], loading: Loading): Generator<Bill> {
  const before = new Loading(situation.books);
  const arrivals = grouped(
    loading.moves.filter(({ to }) => isAboard(to)),
    ({ to }) => partsOf(to)[0],
  );
  for (const vessel of vessels) {
    for (const munition of billedRounds(situation, vessel)) {
      const taken = (source: string | undefined): number =>
        sumBy(arrivals.get(vessel.id) ?? [], (move) =>
          move.munition === munition && move.from === source ? move.count : 0,
        );
      const [unpaid, left] = [before.unreplaced(vessel, munition), loading.unreplaced(vessel, munition)];
      const [fromStock, paid] = [taken(vessel.berth?.id), taken('market')];
      if (unpaid !== 0 || left !== 0 || fromStock + paid > 0)
        yield { vessel, munition, unpaid, fromStock, passedOn: left + fromStock + paid - unpaid, paid, left };
    }
  }
}

/** What each ship is left owing. A credit in one sort of round pays for no other. */
export function debtsOn(situation: Situation, bills: Bill[]): { vessel: Vessel; owed: Fraction }[] {
  const debts = new Map<Vessel, Fraction>();
  for (const bill of bills) debts.set(bill.vessel, owedOn(situation, bill).add(debts.get(bill.vessel) ?? 0));
  return Array.from(debts, ([vessel, owed]) => ({ vessel, owed })).filter(({ owed }) => owed.gt(0));
}

/** A ship's account changes only with its stores, and then it is another vessel. So an edit reads only those that it touches. */
const unpaidBy = new WeakMap<Vessel, Lot[]>();

/** By all the ships afloat, before any resupply. */
export function totalOwed(situation: Situation): Fraction {
  if (situation.logistics.accounting(situation.settings) !== 'navy') return ZERO;
  const books = once(() => new Loading(situation.books));
  const owing = [...situation.vessels.values()].filter(isAfloat).flatMap((vessel) => {
    const unpaid =
      unpaidBy.get(vessel) ??
      billedRounds(situation, vessel)
        .map((munition) => ({ munition, count: books().unreplaced(vessel, munition) }))
        .filter(({ count }) => count > 0);
    unpaidBy.set(vessel, unpaid);
    return unpaid;
  });
  return sum(Array.from(countsOf(owing), ([munition, left]) => owedOn(situation, { munition, left })));
}
