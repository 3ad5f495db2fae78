import { capitalize, partition, sortBy } from 'es-toolkit';
import { exact, showDecimal, sum, type Fraction } from '../../core/exact';
import type { Rounds } from '../../core/holder';
import type { Column, Table } from '../../core/report';
import { listed, plural } from '../../core/words';
import { GAMES } from '../../games/catalogue';
import { UNSTOWED } from '../../games/unstowed';
import { heldAt, stockAt } from '../ledger/books';
import { countsOf, partsOf, type Change, type EntryKind, type LedgerEntry } from '../ledger/entry';
import { showLots } from '../ledger/post';
import type { Base } from '../schema';
import { LARGE_SUM_PLACES, showDay, showMoney } from '../settings';
import { munitionIn, placeName, type Situation } from '../situation';
import { isAfloat, type Vessel } from '../vessel';
import { forecastOf, readinessOf, showShare, vesselsListed, type Forecast, type Supplied } from './readiness';

export const words = (heading: string): Column => ({ heading });
export const figure = (heading: string): Column => ({ heading, align: 'end' });

function showSupplied({ munition, aboard, wanted }: Supplied): string {
  return `${munition.name} ${showDecimal(aboard)}/${showDecimal(wanted)}`;
}

export function readinessTable(situation: Situation): Table {
  const rows = vesselsListed(situation).map((vessel) => {
    const { state, ammunition, damage, rounds, remarks } = readinessOf(situation, vessel);
    return [
      vessel.name,
      vessel.fleet.name,
      state,
      ammunition ? showShare(ammunition) : '',
      damage.n === 0n || !isAfloat(vessel) ? '' : showShare(damage),
      [...rounds.map(showSupplied), ...remarks.map((remark) => remark.text)].join('; '),
    ];
  });
  const columns = [
    words('Ship'),
    words(capitalize(GAMES[situation.game.id].fleetWord)),
    words('State'),
    figure('Ammunition'),
    figure('Boxes hit'),
    words('Aboard/loadout'),
  ];
  return { title: 'Readiness', columns, rows };
}

/** Rounds whose holders have gone are one lot of each kind. */
export function holdersTable(situation: Situation, { holders }: Vessel): Table {
  const [present, gone] = partition(holders, ({ takes }) => takes.length > 0);
  const lots = gone.flatMap(({ load }) => Object.entries(load).map(([munition, count]) => ({ munition, count })));
  const unstowed = { ...UNSTOWED, load: Object.fromEntries(countsOf(lots)), wanted: {} as Rounds };
  const rows = [...present, unstowed].flatMap(({ name, load, wanted }) =>
    Object.keys({ ...wanted, ...load })
      .filter((id) => load[id] || wanted[id])
      .map((id, index) => [
        index === 0 ? name : '',
        munitionIn(situation, id).name,
        showDecimal(load[id] ?? 0),
        showDecimal(wanted[id] ?? 0),
      ]),
  );
  return { columns: [words('Holder'), words('Munition'), figure('Aboard'), figure('Loadout')], rows };
}

export function stockTable(situation: Situation, { id }: Base): Table {
  const rows = Array.from(stockAt(situation.books, id), ([munition, count]) => {
    const { name, price } = munitionIn(situation, munition);
    return [name, showDecimal(count), showMoney(situation, exact(price).mul(count))];
  });
  return { columns: [words('Munition'), figure('Count'), figure('Worth')], rows: rows.sort() };
}

export function workTable(situation: Situation): Table {
  const jobs = [...situation.vessels.values()].flatMap(({ name, work }) => (work ? [{ name, ...work }] : []));
  return {
    title: 'Work in the yards',
    columns: [words('Ship'), words('Job'), words('Yard'), figure('Ready on'), figure('Days to go')],
    rows: sortBy(jobs, ['due']).map(({ name, job, base, begun, due }) => [
      name,
      capitalize(job) + (begun > situation.day ? `, from ${showDay(situation, begun)}` : ''),
      placeName(situation, base),
      showDay(situation, due),
      showDecimal(Math.max(0, due - situation.day)),
    ]),
  };
}

export function forecastTable(situation: Situation): Table {
  const idle = ({ munition, perBattle }: Forecast): string =>
    perBattle.n === 0n && heldAt(situation.books, 'spent', munition.id) > 0 ? 'all recovered' : 'not used';
  const each = situation.books.battles > 0 ? 'Used a battle' : 'If all are fired';
  return {
    title: 'Stocks, and how long they will last',
    columns: [words('Munition'), ...['Aboard', 'Loadouts', 'Ashore', each, 'Battles left'].map(figure)],
    rows: forecastOf(situation).map((row) => [
      row.munition.name,
      ...[row.aboard, row.wanted, row.ashore, row.perBattle].map((count) => showDecimal(count, 1)),
      row.battles === undefined ? idle(row) : showDecimal(row.battles),
    ]),
  };
}

export function stocksAshore(situation: Situation): { base: string; munition: string; count: number }[] {
  return situation.campaign.bases.flatMap(({ id, name }) =>
    Array.from(stockAt(situation.books, id), ([munition, count]) => ({
      base: name,
      munition: munitionIn(situation, munition).name,
      count,
    })),
  );
}

export function basesTable(situation: Situation): Table {
  const rows = stocksAshore(situation).map(({ base, munition, count }) => [base, munition, showDecimal(count)]);
  return { title: 'Bases and depots', columns: [words('Base'), words('Munition'), figure('Count')], rows };
}

const MOST_BATTLES = 20;
const MOST_NAMED = 6;

function showShips({ vessels }: Situation, changes: Change[]): string {
  if (changes.length > MOST_NAMED) return plural(changes.length, 'ship');
  return listed(changes.map(({ ship }) => vessels.get(ship)?.name ?? ship));
}

/** The latest of those that have not been taken back. */
export function battlesTable(situation: Situation): Table {
  const { books, campaign } = situation;
  const rows: string[][] = [];
  for (let number = books.entries; number > 0 && rows.length < Math.min(MOST_BATTLES, books.battles); number--) {
    const { kind, day, text, moves = [], changes = [] } = campaign.ledger[number - 1] as LedgerEntry;
    if (kind !== 'battle' || books.reversed.has(number)) continue;
    const [lost, others] = partition(changes, ({ status }) => status === 'lost');
    const hit = others.filter(({ damaged }) => damaged);
    const [craft, spent] = partition(
      moves.filter(({ to }) => to === 'spent'),
      ({ munition }) => situation.logistics.isCraft?.(munition) === true,
    );
    const recovered = moves.filter(({ from }) => from === 'salvage');
    const sunk = new Set(lost.map(({ ship }) => ship));
    const destroyed = moves.filter(({ from, to }) => to === 'lost' && !sunk.has(partsOf(from)[0]));
    rows.unshift([
      showDay(situation, day),
      text,
      showLots(situation, spent) +
        (recovered.length > 0 ? `${spent.length > 0 ? '. ' : ''}Recovered: ${showLots(situation, recovered)}` : ''),
      showShips(situation, hit),
      [showShips(situation, lost), showLots(situation, [...craft, ...destroyed])].filter(Boolean).join('; '),
    ]);
  }
  const title = books.battles > rows.length ? `The last ${rows.length} battles` : 'Battles';
  return { title, columns: ['Date', 'Battle', 'Spent', 'Damaged', 'Lost'].map(words), rows };
}

const ACCOUNTS: Record<string, EntryKind[]> = {
  'Funds paid in and out': ['funds'],
  Income: ['income'],
  Upkeep: ['upkeep'],
  'Rounds and craft': ['resupply', 'purchase'],
  'The yard': ['yard'],
};

/** Where the money has come from and gone, with the treasury as its last row. */
export function accountsTable(situation: Situation): Table {
  const { accounts, treasury } = situation.books;
  const shown = (amount: Fraction): string =>
    showMoney(situation, amount.abs().lt(1) ? amount : amount.round(LARGE_SUM_PLACES));
  const rows = Object.entries(ACCOUNTS).flatMap(([name, kinds]) => {
    const amount = sum(kinds.map((kind) => accounts.get(kind) ?? 0));
    return amount.n === 0n ? [] : [[name, shown(amount)]];
  });
  return {
    title: 'Accounts',
    columns: [words('Since the start'), figure('Amount')],
    rows: rows.length > 0 ? [...rows, ['Treasury', shown(treasury)]] : [],
  };
}
