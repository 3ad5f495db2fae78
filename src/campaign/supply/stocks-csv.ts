import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { showDecimal } from '../../core/exact';
import { LIMITS } from '../../core/fields';
import { grouped } from '../../core/grouped';
import type { Munition } from '../../core/holder';
import { InputError } from '../../core/input-error';
import { readTypedNumber, type DecimalMark } from '../../core/typed-number';
import { listed, plural } from '../../core/words';
import { MOST_ROUNDS } from '../ledger/entry';
import { forecastOf } from '../reports/readiness';
import type { Base } from '../schema';
import type { Situation } from '../situation';
import { newBase, takeStock, type Count } from './stores';

const MOST_CHARACTERS = 5_000_000;
const DELIMITERS = [',', ';', '\t', '|'];

const HEADINGS = {
  base: ['base', 'depot', 'baseordepot', 'location', 'place', 'where'],
  munition: ['munition', 'munitions', 'item', 'ordnance', 'ammunition', 'ammo', 'type', 'round', 'name'],
  count: ['count', 'quantity', 'qty', 'rounds', 'stock', 'instock', 'amount', 'number'],
};

/** Names match whatever their case, accents, spacing and punctuation. */
function keyOf(words: string): string {
  const tidy = words.normalize('NFKD').toLowerCase();
  return tidy.replace(/[^\p{L}\p{N}]/gu, '') || tidy.trim();
}

const isTotal = (cell: string): boolean => /^(grand|sub)?(total|sum)s?$/.test(keyOf(cell));

interface Sheet {
  rows: string[][];
  /** The row of headings. */
  top: number;
  munition: number;
  base?: number;
  /** One column of counts, or else one for each base, under its name. */
  counts: { column: number; base?: string }[];
  mark: DecimalMark;
}

function columnsIn(cells: string[], bases: readonly Base[]): Pick<Sheet, 'munition' | 'base' | 'counts'> | undefined {
  const keys = cells.map((cell) => keyOf(cell.replace(/\([^()]*\)\s*$/, '')));
  const [base, munition, count] = Object.values(HEADINGS).map((names) => {
    const heading = names.find((name) => keys.includes(name));
    return heading === undefined ? undefined : keys.indexOf(heading);
  });
  if (munition === undefined) return undefined;
  if (count !== undefined) return { munition, base, counts: [{ column: count }] };
  const known = new Set(bases.map((each) => keyOf(each.name)));
  const counts = cells.flatMap((cell, column) => (known.has(keyOf(cell)) ? [{ column, base: cell }] : []));
  return counts.length > 0 ? { munition, counts } : undefined;
}

/** The headings settle the delimiter, since title rows above them mislead a guess from the first lines. */
function sheetOf(text: string, bases: readonly Base[]): Sheet {
  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
    for (const [top, cells] of rows.slice(0, 100).entries()) {
      const columns = columnsIn(cells, bases);
      if (!columns) continue;
      const [broken] = errors;
      if (broken)
        throw new InputError('A quotation mark is out of place, or never closed.', `row ${(broken.row ?? 0) + 1}`);
      return { rows, top, ...columns, mark: delimiter === ';' ? ',' : '.' };
    }
  }
  throw new InputError(
    'No row has the headings Munition and Count. Save the sheet as CSV in UTF-8, with the headings Base, Munition and Count.',
  );
}

/** A count is whole, so 1.250 can only be 1,250. But 1.000 may be one or a thousand, unless the file's own marks say. */
function countIn(cell: string, mark: DecimalMark): number {
  // An accounting format writes zero as a dash.
  if (/^\s*[-–—]\s*$/.test(cell)) return 0;
  const [own, other] = [mark, mark === '.' ? (',' as const) : ('.' as const)].map((each) => {
    const read = readTypedNumber(cell.replace(/^\s*'/, ''), each);
    return 'value' in read && read.value.d === 1n ? read.value.valueOf() : undefined;
  });
  const [count, shown] = [own ?? other, cell.trim().slice(0, 40)];
  if (count === undefined || count < 0 || count > MOST_ROUNDS) {
    throw new InputError(`“${shown}” is not a whole number of rounds from 0 to ${showDecimal(MOST_ROUNDS)}.`);
  }
  if (other !== undefined && other > count)
    throw new InputError(`“${shown}” could be ${count} or ${other}. Write it in digits alone.`);
  return count;
}

function only<Item extends { name: string }>(found: Item[] | undefined, what: string): Item | undefined {
  const [first, second] = found ?? [];
  if (first && second) throw new InputError(`More than one ${what} is called “${first.name}”.`);
  return first;
}

function munitionFinder(situation: Situation): (cell: string) => Munition {
  const all = [...situation.munitions().values()];
  const indexBy = (name: (munition: Munition) => string): Map<string, Munition[]> =>
    grouped(all, (each) => keyOf(name(each)));
  const indexes = [indexBy(({ name }) => name), indexBy(({ id }) => id), indexBy(({ name }) => `${name}s`)];
  return (cell) => {
    const munition = only(indexes.find((index) => index.has(keyOf(cell)))?.get(keyOf(cell)), 'munition');
    if (munition) return munition;
    const words = cell
      .split(/\s+/, 10)
      .map(keyOf)
      .filter((word) => word.length > 2);
    const near = all.filter(({ name }) => words.some((word) => keyOf(name).includes(word)));
    const inUse = forecastOf(situation).map(({ munition }) => munition);
    const names = ([near, inUse].find((some) => some.length > 0) ?? all).slice(0, 4).map(({ name }) => `“${name}”`);
    const advice = names.length > 0 ? `Its ships take such rounds as ${listed(names)}.` : 'Add a fleet first.';
    throw new InputError(`The campaign has no munition called “${cell.trim().slice(0, 80)}”. ${advice}`);
  };
}

/** Where each base has a column, a heading that names none may be a slip, so the player is told of it. */
function passedOver({ rows, top, munition, counts }: Sheet): string {
  const isUsed = (column: number): boolean => column === munition || counts.some((each) => each.column === column);
  const headings = (rows[top] ?? []).filter((cell, column) => cell.trim() && !isUsed(column) && !isTotal(cell));
  if (counts[0]?.base === undefined || headings.length === 0) return '';
  const names = listed(
    headings.slice(0, 10).map((cell) => `“${cell.trim().slice(0, 80)}”`),
    'or',
  );
  return ` No base is called ${names}, so ${headings.length > 1 ? 'those columns were' : 'that column was'} passed over.`;
}

interface StockImport {
  after: Situation;
  /** What was read, in a sentence or two. */
  summary: string;
}

/**
 * Sets the stocks that a spreadsheet lists to the counts that it gives, in one entry. Rows for the same stock add up,
 * and a place that the campaign lacks becomes a depot. `usual` stands for a base that the sheet does not name.
 */
export function importStocks(before: Situation, bytes: Uint8Array, usual?: Base): StockImport {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.length > MOST_CHARACTERS)
    throw new InputError(`It is over the limit of ${showDecimal(MOST_CHARACTERS)} characters.`);
  const bases = [...before.campaign.bases];
  const sheet = sheetOf(text, bases);
  const munitionCalled = munitionFinder(before);
  const named = new Map<string, Base>();
  const ships = new Set(before.campaign.ships.map(({ name }) => keyOf(name)));
  const newDepot = (name: string): Base => {
    if (ships.has(keyOf(name)))
      throw new InputError(
        `“${name.trim()}” is a ship, and only stocks ashore are imported. Set its counts under Stores.`,
      );
    return newBase(bases, 'depot', name.trim());
  };
  const baseCalled = (name: string): Base => {
    const key = keyOf(name);
    const base =
      named.get(key) ??
      only(
        bases.filter((each) => keyOf(each.name) === key),
        'base',
      ) ??
      newDepot(name);
    if (base.name.length > LIMITS.name || bases.length >= LIMITS.parts)
      throw new InputError('That is too long a name, or too many bases.');
    if (!named.has(key) && !bases.includes(base)) bases.push(base);
    named.set(key, base);
    return base;
  };

  const counts = new Map<string, Count>();
  let base = usual ?? (bases.length === 1 ? bases[0] : undefined);
  const readRow = (cells: string[]): void => {
    const [where = '', what = ''] = [cells[sheet.base ?? -1], cells[sheet.munition]];
    const filled = sheet.counts.filter(({ column }) => cells[column]?.trim());
    if ([where, what].some(isTotal) || (!what.trim() && /totals?$/.test(keyOf(where)))) return;
    if (keyOf(what) === keyOf(sheet.rows[sheet.top]?.[sheet.munition] ?? '')) return;
    if (filled.length === 0 && !what.trim()) return;
    if (cells.slice(sheet.rows[sheet.top]?.length).some((cell) => cell.trim())) {
      throw new InputError(
        'It has more cells than there are headings. A number or name with a comma in it needs quotation marks.',
      );
    }
    if (`${where}${what}`.includes('\uFFFD'))
      throw new InputError('Its letters are not in UTF-8. Save the sheet again as “CSV UTF-8”.');
    // Merged cells are saved blank below the first, so a blank base is the one above.
    if (where.trim()) base = baseCalled(where);
    for (const each of filled) {
      if (!what.trim()) throw new InputError('It has a count, but names no munition.');
      const place = each.base === undefined ? base?.id : baseCalled(each.base).id;
      if (!place) throw new InputError('It does not say which base holds the rounds. Add a column headed Base.');
      const munition = munitionCalled(what).id;
      const key = `${place}/${munition}`;
      counts.set(key, {
        place,
        munition,
        count: countIn(cells[each.column] ?? '', sheet.mark) + (counts.get(key)?.count ?? 0),
      });
    }
  };
  sheet.rows.forEach((cells, row) => {
    try {
      if (row > sheet.top) readRow(cells);
    } catch (thrown) {
      throw thrown instanceof InputError ? new InputError(thrown.message, `row ${row + 1}`) : thrown;
    }
  });
  if (counts.size === 0) throw new InputError('There are no counts under the headings.');

  const after = takeStock(before, [...counts.values()], 'Stocks read from a spreadsheet', bases);
  const added = after.campaign.bases.slice(before.campaign.bases.length).map(({ name }) => name);
  const changed = after === before ? 0 : (after.campaign.ledger.at(-1)?.moves?.length ?? 0);
  const depots = added.length > 0 ? ` New ${added.length > 1 ? 'depots' : 'depot'}: ${listed(added)}.` : '';
  return {
    after,
    summary: `Read ${plural(counts.size, 'stock')}, and changed ${showDecimal(changed)}.${depots}${passedOver(sheet)}`,
  };
}
