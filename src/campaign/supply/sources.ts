import { partition } from 'es-toolkit';
import type { Fraction } from '../../core/exact';
import { grouped } from '../../core/grouped';
import type { Route } from '../../games/logistics-contract';
import { isUnstowed } from '../../games/unstowed';
import type { Situation } from '../situation';
import { areTogether, type Stowage, type Vessel } from '../vessel';
import type { Loading } from './loading';
import { boughtOrIssued, withheld } from './purchases';

/** A holder that lacks rounds of one kind. */
export interface Need {
  vessel: Vessel;
  holder: Stowage;
  munition: string;
  count: number;
}

/** Rounds to be had. `supplier` is the ship that hands them over, where a ship does. */
export interface Offer {
  from: string;
  count: number;
  route: Route;
  supplier?: Vessel;
}

export interface Supply {
  situation: Situation;
  loading: Loading;
  funds: Fraction;
  /** The ships that have rounds to give, tenders first, by `stockKey`. */
  givers: ReadonlyMap<string, Set<Vessel>>;
  /** By the id of their fleet. */
  tenders: ReadonlyMap<string, Vessel[]>;
}

const stockKey = ({ fleet }: Vessel, munition: string): string => `${fleet.id}/${munition}`;

/** What a ship may give to any other: its hold and, on a tender, its magazines. */
function sharedBy({ holders, hull }: Vessel): Stowage[] {
  return holders.filter(({ kind }) => kind === 'cargo' || (kind === 'magazine' && hull.tender));
}

export function suppliersAmong(vessels: Vessel[], loading: Loading): Pick<Supply, 'givers' | 'tenders'> {
  const [tenders, others] = partition(vessels, ({ hull }) => hull.tender === true);
  const givers = new Map<string, Set<Vessel>>();
  for (const vessel of [...tenders, ...others]) {
    for (const munition of sharedBy(vessel).flatMap((holder) => Object.keys(loading.now(holder).load))) {
      const key = stockKey(vessel, munition);
      givers.set(key, (givers.get(key) ?? new Set<Vessel>()).add(vessel));
    }
  }
  return { givers, tenders: grouped(tenders, ({ fleet }) => fleet.id) };
}

/** Finds another ship in company, not a tender, that has the most of a round in its magazines. */
export function keepersAmong(vessels: Vessel[], loading: Loading): (need: Need) => Vessel | undefined {
  const keyOf = (vessel: Vessel, munition: string): string => `${vessel.berth?.id}/${stockKey(vessel, munition)}`;
  const stocks = vessels
    .filter(({ hull }) => !hull.tender)
    .flatMap((vessel) =>
      vessel.holders
        .filter(({ kind }) => kind === 'magazine')
        .flatMap((holder) => Object.entries(loading.now(holder).load))
        .flatMap(([munition, count]) => (count > 0 ? { vessel, count, key: keyOf(vessel, munition) } : [])),
    );
  const fullestFirst = grouped(
    stocks.sort((a, b) => b.count - a.count),
    ({ key }) => key,
  );
  return ({ vessel, munition }) =>
    fullestFirst.get(keyOf(vessel, munition))?.find((each) => each.vessel !== vessel)?.vessel;
}

/** Rounds go only to a holder that is nearer the guns, or to a ship that stands lower, so they never go round in circles. */
export const DEPTH = { ready: 0, hangar: 0, magazine: 1, cargo: 2 };

export function standingOf({ hull }: Vessel): number {
  return hull.parentId ? 0 : hull.tender ? 2 : 1;
}

export function routeBetween(giver: Vessel, taker: Vessel): Route {
  if (giver === taker) return 'within';
  return taker.hull.parentId === giver.id || giver.hull.parentId === taker.id ? 'parent' : 'ship';
}

export function tenderWith({ tenders }: Supply, vessel: Vessel): Vessel | undefined {
  return tenders.get(vessel.fleet.id)?.find((each) => areTogether(each, vessel));
}

/** A craft's parent, then the rest of the fleet. Those found to have none left are not asked again. */
function* giversTo({ situation, loading, givers }: Supply, { vessel, munition }: Need): Generator<Vessel> {
  const parent = situation.vessels.get(vessel.hull.parentId ?? '');
  if (parent?.status === 'active') yield parent;
  const others = givers.get(stockKey(vessel, munition)) ?? new Set();
  for (const giver of others) {
    if (!sharedBy(giver).some(({ place }) => loading.held(place, munition) > 0)) others.delete(giver);
    else if (giver !== parent) yield giver;
  }
}

/** Where a need can be met from, best first. Each count is right only if all before it are taken in full. */
export function offersFor(supply: Supply, need: Need): Offer[] {
  const { situation, loading } = supply;
  const { vessel, holder, munition } = need;
  const offers: Offer[] = [];
  let left = need.count;
  const offer = (each: Offer): void => {
    const count = Math.min(left, each.count);
    if (count <= 0) return;
    offers.push({ ...each, count });
    left -= count;
  };
  const offerFrom = (giver: Vessel, gives: (source: Stowage) => 'all' | 'spare' | undefined): void => {
    for (const source of left > 0 ? giver.holders : []) {
      const share = source === holder ? undefined : gives(source);
      if (!share) continue;
      const offered = offers.find((each) => each.from === source.place)?.count ?? 0;
      const count = share === 'all' ? loading.held(source.place, munition) : -loading.lacking(source, munition);
      offer({ from: source.place, count: count - offered, route: routeBetween(giver, vessel), supplier: giver });
    }
  };
  const buy = (route: Route, supplier?: Vessel): void => {
    for (const each of boughtOrIssued(supply, { ...need, count: left })) offer({ ...each, route, supplier });
  };

  const maker = situation.logistics.madeBy(munition);
  offerFrom(vessel, (source) => (source.load[munition] && isUnstowed(source, munition) ? 'all' : undefined));
  // A launcher keeps a round that it can fire until there is another to put in its place.
  offerFrom(vessel, ({ kind }) => (kind !== 'cargo' && DEPTH[kind] >= DEPTH[holder.kind] ? 'spare' : undefined));
  if (maker === 'ship') offer({ from: 'issue', count: left, route: 'within', supplier: vessel });
  if (vessel.berth) offer({ from: vessel.berth.id, count: loading.held(vessel.berth.id, munition), route: 'base' });
  if (vessel.berth?.kind === 'base') buy('base');
  if (holder.kind === 'cargo') return offers;

  offerFrom(vessel, (source) => (source.kind === 'cargo' ? 'all' : undefined));
  // What a base withholds is not to be had by way of another ship, which it would refill for nothing.
  const isBarred = left > 0 && vessel.berth?.kind === 'base' && withheld(supply, need) > 0;
  const borrow = (fromMagazines: boolean): void => {
    for (const giver of isBarred ? [] : giversTo(supply, need)) {
      if (left === 0) break;
      if (giver === vessel || !areTogether(giver, vessel)) continue;
      const serves =
        fromMagazines &&
        (giver.hull.tender || giver.id === vessel.hull.parentId) &&
        standingOf(giver) > standingOf(vessel);
      offerFrom(giver, ({ kind }) => (kind === 'cargo' || (kind === 'magazine' && serves) ? 'all' : undefined));
    }
  };
  const tender = tenderWith(supply, vessel);
  // A tender that can make a round keeps its own, which it would only have to make again.
  if (tender && vessel.berth?.kind !== 'base' && maker === 'tender') {
    borrow(false);
    buy(routeBetween(tender, vessel), tender);
  }
  borrow(true);
  if (situation.logistics.refillsLaunchers)
    offerFrom(vessel, (source) => (DEPTH[source.kind] > DEPTH[holder.kind] ? 'all' : undefined));
  return offers;
}

/** The first of those offers: the ship's own unstowed rounds. */
export function unstowedFor(supply: Supply, need: Need): Offer[] {
  const places = need.vessel.holders.filter((holder) => isUnstowed(holder, need.munition)).map(({ place }) => place);
  return offersFor(supply, need).filter(({ from }) => places.includes(from));
}
