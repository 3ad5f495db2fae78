import { exact, ZERO, type Amount, type Fraction } from '../../core/exact';
import type { Table } from '../../core/report';
import { listed, plural } from '../../core/words';
import { booksOf, stockAt } from '../ledger/books';
import { moneyOfMove, type Change, type LedgerEntry, type Move } from '../ledger/entry';
import { showRounds } from '../ledger/post';
import { showDay, showPrice } from '../settings';
import { munitionIn, type Situation } from '../situation';
import { FormerNames } from '../yard/former-names';
import { forecastOf } from './readiness';

const STATUS = {
  building: 'laid down',
  active: 'in service',
  'laid-up': 'laid up',
  lost: 'lost',
  'struck-off': 'struck off',
};

function describeChange(situation: Situation, { ship, status, design, damaged, repaired, work }: Change): string {
  const className = design && situation.campaign.designs.find((each) => each.id === design)?.name;
  const said = [
    status && STATUS[status],
    className && `of the ${className} class`,
    damaged && `${plural(damaged.length, 'box', 'boxes')} damaged`,
    repaired && `${plural(repaired.length, 'box', 'boxes')} repaired`,
    work ? `in the yard until ${showDay(situation, work.due)}` : work === null && 'out of the yard',
  ].filter((words) => typeof words === 'string');
  return `${situation.vessels.get(ship)?.name ?? ship}: ${listed(said)}`;
}

/** Entries count from 1. */
export function entryTables(situation: Situation, number: number): Table[] {
  const { ledger } = situation.campaign;
  const { moves = [], changes = [] } = ledger[number - 1] as LedgerEntry;
  const [before, after] = [booksOf(ledger, number - 1).ships, booksOf(ledger, number).ships];
  const names = new FormerNames(situation);
  const tables: Table[] = [
    {
      title: 'Ships',
      columns: [{ heading: 'Change' }],
      rows: changes.map((change) => [describeChange(situation, change)]),
    },
    {
      title: 'Rounds',
      columns: [{ heading: 'Rounds' }, { heading: 'From' }, { heading: 'To' }, { heading: 'Each', align: 'end' }],
      rows: moves.map((move) => [
        showRounds(situation, move),
        ...names.of(move, before, after),
        move.price === undefined ? '' : showPrice(situation, exact(move.price)),
      ]),
    },
  ];
  return tables.filter((table) => table.rows.length > 0);
}

const plain = (amount: Amount | string | undefined): string =>
  amount === undefined ? '' : exact(amount).round(9).toString(9);

const LEDGER_HEADINGS = [
  'Entry',
  'Day',
  'Date',
  'Kind',
  'Description',
  'Ship',
  'Munition',
  'Count',
  'From',
  'To',
  'Price',
  'Money',
  'Treasury',
  'Notes',
];

/** One entry's moves, changes to ships and other sum of money: the cells from Ship to Price, and what the treasury gains. */
function linesOf(
  situation: Situation,
  entry: LedgerEntry,
  placesOf: (move: Move) => string[],
): { cells: string[]; money?: Fraction }[] {
  const { money, moves = [], changes = [] } = entry;
  const blank = ['', '', '', '', ''];
  const lines = [
    ...moves.map((move) => ({
      cells: ['', munitionIn(situation, move.munition).name, String(move.count), ...placesOf(move), plain(move.price)],
      money: moneyOfMove(move),
    })),
    ...changes.map((change) => ({ cells: [describeChange(situation, change), ...blank] })),
  ];
  return money === undefined && lines.length > 0
    ? lines
    : [...lines, { cells: ['', ...blank], money: exact(money ?? 0) }];
}

/** The ledger for a spreadsheet, with a running balance. The rows are made as they are asked for. */
export function* ledgerRows(situation: Situation): Generator<string[]> {
  yield LEDGER_HEADINGS;
  let treasury = ZERO;
  const names = new FormerNames(situation);
  const [before, after] = [new Map<string, Change>(), new Map<string, Change>()];
  const placesOf = (move: Move): string[] => names.of(move, before, after);
  for (const [index, entry] of situation.campaign.ledger.entries()) {
    const { day, kind, text, notes = '' } = entry;
    const redesigned = entry.changes?.filter(({ design }) => design) ?? [];
    for (const change of redesigned) after.set(change.ship, change);
    const about = [String(index + 1), String(day), showDay(situation, day), kind, text];
    for (const [at, { cells, money }] of linesOf(situation, entry, placesOf).entries()) {
      if (money) treasury = treasury.add(money);
      yield [...about, ...cells, plain(money), plain(treasury), at === 0 ? notes : ''];
    }
    for (const change of redesigned) before.set(change.ship, change);
  }
}

/** What each base holds of each round in use, in the form that `importStocks` reads. */
export function stockRows(situation: Situation): string[][] {
  const munitions = forecastOf(situation).map((row) => row.munition);
  const rows = situation.campaign.bases.flatMap((base) =>
    munitions.map(({ id, name }) => [base.name, name, String(stockAt(situation.books, base.id).get(id) ?? 0)]),
  );
  return [['Base', 'Munition', 'Count'], ...rows];
}
