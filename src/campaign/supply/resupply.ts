import { once, partition, sortBy, sum, sumBy } from 'es-toolkit';
import { breathe } from '../../core/breathe';
import { Fraction } from '../../core/exact';
import { roomLeft, roomOfOne } from '../../core/holder';
import { moneyOfMove, type Move } from '../ledger/entry';
import { post } from '../ledger/post';
import { showHours } from '../settings';
import type { Situation } from '../situation';
import { isAfloat, unstowedOn, type Stowage, type Vessel } from '../vessel';
import { billsOf, debtsOn, type Bill } from './bills';
import { longest, timed, type Delivery, type TimedDelivery } from './deliveries';
import { displacedOn, type Displaced } from './displaced';
import { Loading, purchaseOf, wholeLots } from './loading';
import { onCraftPresent } from './on-craft';
import { exchanges, isPayment, payments, shoreOf, takesBack } from './purchases';
import { barOn, isOnSale, reasonFor } from './shortfalls';
import {
  DEPTH,
  keepersAmong,
  offersFor,
  standingOf,
  suppliersAmong,
  unstowedFor,
  type Need,
  type Offer,
  type Supply,
} from './sources';
import { fundsLacking } from './stores';
import { swaps } from './swaps';

interface Shortfall extends Need {
  reason: string;
}

export interface ResupplyPlan {
  moves: Move[];
  deliveries: TimedDelivery[];
  cost: Fraction;
  /** What it would cost if money were no bar. */
  fullCost: Fraction;
  bills: Bill[];
  /** What a navy's ships will still owe for rounds that they have used. */
  debts: { vessel: Vessel; owed: Fraction }[];
  /** A ship makes or takes one delivery at a time, and a base serves every ship at once. */
  hours: Fraction;
  shortfalls: Shortfall[];
}

interface Planning extends Supply {
  deliveries: Map<string, Delivery>;
}

function deliver(
  planning: Planning,
  vessel: Vessel,
  { route, supplier }: Pick<Offer, 'route' | 'supplier'>,
  move: Move,
): void {
  if (move.count <= 0) return;
  planning.loading.move(move);
  planning.funds = planning.funds.add(moneyOfMove(move) ?? 0);
  const key = `${vessel.id}/${supplier?.id ?? ''}`;
  const delivery = planning.deliveries.get(key) ?? { vessel, route, supplier, moves: [] };
  planning.deliveries.set(key, delivery);
  delivery.moves.push(move);
}

function land(planning: Planning, { vessel, holder, munition, kept }: Displaced): void {
  const count = planning.loading.held(holder.place, munition) - Math.max(kept, holder.wanted[munition] ?? 0);
  const to = shoreOf(planning.situation, vessel, holder);
  if (to) deliver(planning, vessel, { route: 'base' }, { munition, count, from: holder.place, to });
}

/** Clears out rounds that the loadout does not ask for, and no more than it must: to a magazine that lacks them, ashore, or into the hold. */
function makeRoom(planning: Planning, { vessel, holder, munition, count }: Need): void {
  const { loading } = planning;
  const unwanted = Object.keys(loading.now(holder).load).filter((other) => loading.lacking(holder, other) < 0);
  const othersOf = (kind: Stowage['kind']): Stowage[] =>
    vessel.holders.filter((each) => each.kind === kind && each !== holder);
  const ashore = shoreOf(planning.situation, vessel, holder);
  for (const other of unwanted) {
    if (roomOfOne(holder, other).n === 0n) continue;
    const inTheWay = (): number => {
      const over = roomOfOne(holder, munition)
        .mul(count)
        .sub(roomLeft(loading.now(holder)));
      return Math.min(-loading.lacking(holder, other), over.div(roomOfOne(holder, other)).ceil().valueOf());
    };
    const out = { munition: other, from: holder.place };
    const shift = (to: Stowage, most = Infinity): void => {
      const move = { ...out, count: Math.min(inTheWay(), most, loading.room(to, other)), to: to.place };
      deliver(planning, vessel, { route: 'within', supplier: vessel }, move);
    };
    for (const magazine of othersOf('magazine')) shift(magazine, loading.lacking(magazine, other));
    if (ashore) deliver(planning, vessel, { route: 'base' }, { ...out, count: inTheWay(), to: ashore });
    for (const hold of othersOf('cargo')) shift(hold);
  }
}

function settle(planning: Planning, vessel: Vessel): void {
  for (const move of payments(planning, vessel)) {
    deliver(planning, vessel, { route: 'base' }, move);
    planning.loading.move({ munition: move.munition, count: move.count, from: move.to, to: 'issue' });
  }
}

/** Takes as much as there is room for of what these `sources` offer. */
function take(planning: Planning, need: Need, sources: typeof offersFor): void {
  const offers = barOn(planning, need) ? [] : sources(planning, need);
  if (offers.length === 0) return;
  const { vessel, holder, munition } = need;
  makeRoom(planning, { ...need, count: sumBy(offers, (offer) => offer.count) });
  for (const offer of offers) {
    const [count, to] = [Math.min(offer.count, planning.loading.room(holder, munition)), holder.place];
    const move =
      offer.from === 'market'
        ? purchaseOf(planning.situation, munition, count, to)
        : { munition, count, from: offer.from, to };
    deliver(planning, vessel, offer, move);
    const spare = offer.from === 'market' ? wholeLots(planning.situation, munition, count) - count : 0;
    if (vessel.berth)
      deliver(planning, vessel, offer, purchaseOf(planning.situation, munition, spare, vessel.berth.id));
  }
}

/** Unless it may `displace` other rounds, it fills only the room that is free. */
function meet(planning: Planning, asked: Need, displace: boolean): void {
  const { vessel, holder, munition } = asked;
  for (const move of swaps(planning, asked)) deliver(planning, vessel, { route: 'within', supplier: vessel }, move);
  for (const move of exchanges(planning, asked)) deliver(planning, vessel, { route: 'base' }, move);
  settle(planning, vessel);
  const room = displace ? Infinity : planning.loading.room(holder, munition);
  const need = { ...asked, count: Math.min(room, planning.loading.lacking(holder, munition)) };
  take(planning, need, offersFor);
}

function* needsOf(loading: Loading, holders: { vessel: Vessel; holder: Stowage }[]): Generator<Need> {
  for (const { vessel, holder: whole } of holders) {
    const holder = onCraftPresent(loading, vessel, whole);
    for (const munition of Object.keys(holder.wanted)) {
      const count = loading.lacking(holder, munition);
      if (count > 0) yield { vessel, holder, munition, count };
    }
  }
}

/** Away from a base rounds may run short, so the emptiest magazines have first claim. */
function shareAboard({ load, wanted }: Stowage): number {
  return sum(Object.values(load)) / Math.max(1, sum(Object.values(wanted)));
}

const AMPLE_FUNDS = new Fraction(10n ** 30n);

/** Works the plan out a holder at a time. */
function* planSteps(
  situation: Situation,
  fleetId?: string,
  funds = situation.books.treasury,
): Generator<void, ResupplyPlan> {
  const afloat = [...situation.vessels.values()].filter(
    (vessel) => isAfloat(vessel) && (fleetId === undefined || vessel.fleet.id === fleetId),
  );
  const vessels = afloat.filter(({ status }) => status === 'active');
  const loading = new Loading(situation.books);
  const planning: Planning = {
    situation,
    loading,
    funds,
    givers: new Map(),
    tenders: new Map(),
    deliveries: new Map(),
  };
  const holders = sortBy(
    vessels.flatMap((vessel) => vessel.holders.map((holder) => ({ vessel, holder }))),
    [
      ({ holder }) => DEPTH[holder.kind],
      ({ holder }) => Number('hangar' in holder),
      ({ vessel }) => standingOf(vessel),
      ({ vessel, holder }) => (holder.kind === 'magazine' && vessel.berth?.kind !== 'base' ? shareAboard(holder) : 0),
    ],
  );
  const launchers = holders.filter(({ holder }) => holder.kind === 'ready');
  // A ship's unstowed rounds are its own first: only the rest are landed, or given to others.
  const untidy = new Set(vessels.filter((vessel) => unstowedOn(vessel).length > 0));
  const theirs = holders.filter(({ vessel }) => untidy.has(vessel));
  for (const need of needsOf(loading, theirs)) yield take(planning, need, unstowedFor);
  // Rounds that are landed serve any ship from the stock. Those that are handed in are gone, so they go last.
  const [handedIn, landed] = partition(yield* displacedOn(situation, vessels), ({ vessel, holder }) =>
    takesBack(situation, vessel, holder),
  );
  for (const each of landed) land(planning, each);
  // What one ship clears out, another that has had its turn may want.
  for (let moved = -1; moved < loading.moves.length;) {
    moved = loading.moves.length;
    Object.assign(planning, suppliersAmong(vessels, loading));
    // No money goes on craft, or on changing rounds that can be fired, while a launcher stands empty.
    for (const need of needsOf(loading, launchers)) yield meet(planning, need, false);
    for (const need of needsOf(loading, holders)) yield meet(planning, need, true);
    for (const vessel of vessels) yield settle(planning, vessel);
  }
  for (const each of handedIn) land(planning, each);
  const bills: Bill[] = [];
  for (const bill of billsOf(situation, afloat, loading)) yield void bills.push(bill);
  const deliveries: TimedDelivery[] = [];
  for (const delivery of planning.deliveries.values()) yield void deliveries.push(timed(situation, delivery));
  const keeperFor = once(() => keepersAmong(vessels, loading));
  const [cost, unmet] = [funds.sub(planning.funds), [...needsOf(loading, holders)]];
  const debts = debtsOn(situation, bills);
  // Ships share lots and stocks, and a navy is issued some rounds, so the shortfalls' prices do not add up to what is needed.
  const mayLackMoney =
    funds !== AMPLE_FUNDS &&
    (unmet.some((need) => isOnSale(planning, need)) || debts.some(({ vessel }) => vessel.berth?.kind === 'base'));
  return {
    moves: loading.moves,
    deliveries,
    cost,
    fullCost: mayLackMoney ? (yield* planSteps(situation, fleetId, AMPLE_FUNDS)).cost : cost,
    bills,
    debts,
    hours: longest(deliveries),
    shortfalls: unmet.map((need) => ({ ...need, reason: reasonFor(planning, need, keeperFor()(need)) })),
  };
}

/** The moves that bring one fleet's ships in service, or every fleet's, back to their loadouts. Launchers come first. */
export function planResupply(situation: Situation, fleetId?: string): ResupplyPlan {
  const steps = planSteps(situation, fleetId);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same plan, made with pauses. Undefined if it is called off. */
export async function planInSlices(
  situation: Situation,
  fleetId: string | undefined,
  signal: AbortSignal,
): Promise<ResupplyPlan | undefined> {
  const steps = planSteps(situation, fleetId);
  for (;;) {
    await breathe();
    if (signal.aborted) return undefined;
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The calendar has only whole days. */
export function daysTaken({ hours }: ResupplyPlan): number {
  return hours.div(24).ceil().valueOf();
}

/** What must be paid in for a full resupply, if money is short. */
export function fundsNeeded(situation: Situation, { cost, fullCost }: ResupplyPlan): Fraction | undefined {
  return fullCost.gt(cost) ? fundsLacking(situation, fullCost) : undefined;
}

export function onlyPays({ deliveries }: ResupplyPlan): boolean {
  return deliveries.every(({ moves }) => moves.every(isPayment));
}

/** A plan with no moves changes nothing. */
export function resupply(before: Situation, plan: ResupplyPlan): Situation {
  const { moves, hours, deliveries } = plan;
  if (moves.length === 0) return before;
  const fleets = new Set(deliveries.map(({ vessel }) => vessel.fleet));
  const who = fleets.size === 1 ? [...fleets][0]?.name : `${fleets.size} fleets`;
  const text = onlyPays(plan) ? `Payment for rounds used by ${who}` : `Resupply of ${who}, taking ${showHours(hours)}`;
  return post(before, { kind: 'resupply', text, moves });
}
