import { groupBy } from 'es-toolkit';
import { exact, showDecimal } from '../../core/exact';
import type { Table } from '../../core/report';
import { moneyOf, type Move } from '../ledger/entry';
import { showLots, showRounds } from '../ledger/post';
import { showHours, showMoney, showPrice } from '../settings';
import { munitionIn, placeName, stowageAt, type Situation } from '../situation';
import { owedOn, type Bill } from '../supply/bills';
import type { TimedDelivery } from '../supply/deliveries';
import { isPayment } from '../supply/purchases';
import type { ResupplyPlan } from '../supply/resupply';
import type { Vessel } from '../vessel';
import { figure, words } from './tables';

function wayOf(situation: Situation, { vessel, route }: TimedDelivery, move: Move): string {
  const { from, to } = move;
  if (isPayment(move)) return 'Paid for, as fired or passed on';
  if (from === 'market') return 'Bought';
  if (from === 'issue') return route === 'within' ? 'Made aboard' : 'Issued';
  if (to === 'issue') return 'Handed in';
  if (to === vessel.berth?.id) return 'Landed';
  return stowageAt(situation, to)?.holder?.kind === 'cargo' && route === 'within'
    ? 'Put in its hold'
    : `From ${placeName(situation, from)}`;
}

function showDelivery(situation: Situation, delivery: TimedDelivery): string {
  const ways = Object.entries(groupBy(delivery.moves, (move) => wayOf(situation, delivery, move)));
  return ways
    .map(([way, moves]) => {
      const spare = moves.filter(({ from, to }) => from === 'market' && to === delivery.vessel.berth?.id);
      const left = spare.length > 0 ? `, of which ${showLots(situation, spare)} will stay ashore` : '';
      return `${way}: ${showLots(situation, moves)}${left}.`;
    })
    .join(' ');
}

/** A ship that is laid up pays only once it is back in service. */
function showDebtor({ name, status }: Vessel): string {
  return status === 'laid-up' ? `${name} (laid up)` : name;
}

/** In rounds: "100 unpaid - 30 from stock = 70". */
function showReckoning({ unpaid, fromStock, passedOn, paid, left }: Bill): string {
  const balance = (count: number, word = ''): string =>
    showDecimal(Math.abs(count)) + (count < 0 ? ' in credit' : word);
  const terms = [
    fromStock > 0 && `- ${showDecimal(fromStock)} from stock`,
    passedOn < 0 && `- ${showDecimal(-passedOn)} from other ships`,
    passedOn > 0 && `+ ${showDecimal(passedOn)} passed on`,
  ].filter((term) => term !== false);
  return [balance(unpaid, ' unpaid'), ...terms, ...(terms.length > 0 ? ['=', balance(paid + left)] : [])].join(' ');
}

function billRow(situation: Situation, bill: Bill): string[] {
  const { name, price } = munitionIn(situation, bill.munition);
  const sums = [exact(price).mul(bill.paid), owedOn(situation, bill)].map((each) => showMoney(situation, each));
  return [showDebtor(bill.vessel), name, showReckoning(bill), showPrice(situation, price), ...sums];
}

export function resupplyTables(situation: Situation, { deliveries, shortfalls, bills, debts }: ResupplyPlan): Table[] {
  const places = new Map([...situation.vessels.values()].map((vessel, index) => [vessel, index]));
  const inOrder = <Row extends { vessel: Vessel }>(rows: Row[]): Row[] =>
    rows.toSorted((a, b) => (places.get(a.vessel) ?? 0) - (places.get(b.vessel) ?? 0));
  const tables = [
    {
      title: 'Shortfalls',
      columns: [words('Ship'), words('Short of'), words('Why')],
      rows: inOrder(shortfalls).map((each) => [
        placeName(situation, each.holder.place),
        showRounds(situation, each),
        each.reason,
      ]),
    },
    {
      title: 'Still owed for rounds fired or passed on',
      columns: [words('Ship'), figure('Amount')],
      rows: debts.map(({ vessel, owed }) => [showDebtor(vessel), showMoney(situation, owed)]),
    },
    {
      title: 'Deliveries',
      columns: [words('Ship'), words('Rounds'), words('How'), figure('Time'), figure('Cost')],
      rows: inOrder(deliveries).map((each) => [
        each.vessel.name,
        showDelivery(situation, each),
        each.working,
        showHours(each.hours),
        showMoney(situation, moneyOf(each).neg()),
      ]),
    },
    {
      title: 'Bills for rounds fired or passed on',
      columns: [
        ...['Ship', 'Munition', 'Rounds to pay for'].map(words),
        ...['Each', 'Paid now', 'Still owed'].map(figure),
      ],
      rows: bills.map((bill) => billRow(situation, bill)),
    },
  ];
  return tables.filter((table) => table.rows.length > 0);
}
