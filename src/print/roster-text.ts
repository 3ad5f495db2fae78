import { compact, uniq } from 'es-toolkit';
import { showDecimal } from '../core/exact';
import { showWithUnit } from '../core/total';
import { plural } from '../core/words';
import { rowPrices } from '../fleet/row-prices';
import { loadSheets } from '../games/registry';
import { titleOf } from '../games/title';
import { csvText } from './csv';
import type { ShipList } from './list';
import { describeLoadout, faultsOf, rosterReport, rosterTable } from './roster';

const GROUPED_NUMBER = /^-?\d{1,3}(,\d{3})+(\.\d+)?$/;

/** The rosters as one table, with a column for the fleet if there are several. */
export function rosterCsv(lists: readonly ShipList[]): Promise<string> {
  const records = lists.flatMap((list) => {
    const { columns, rows } = rosterTable(list, showDecimal);
    return rows.map((cells) => {
      const record = new Map(lists.length > 1 ? [['Fleet', list.name]] : []);
      columns.forEach(({ heading, align }, index) => {
        const cell = cells[index] ?? '';
        record.set(
          record.has(heading) ? `${heading} 2` : heading,
          align === 'end' && GROUPED_NUMBER.test(cell) ? cell.replaceAll(',', '') : cell,
        );
      });
      return record;
    });
  });
  const headings = uniq(records.flatMap((record) => [...record.keys()]));
  return csvText([headings, ...records.map((record) => headings.map((heading) => record.get(heading) ?? ''))]);
}

/** Lines that need no fixed-width font, then each ship in its game's customary form, if there is one. */
export async function forumText(list: ShipList): Promise<string> {
  const sheets = await loadSheets(list.game.id);
  const { title, verdict, lines } = rosterReport(list);
  const priceOf = rowPrices(list.price);
  const ships = list.rows.flatMap((row, index) => {
    const count = row.quantity > 1 && plural(row.quantity, 'ship');
    const about = compact([count, titleOf(row) !== row.className && row.className, row.evaluation.caption]).join('; ');
    const loadout = describeLoadout(row, list);
    return [
      ...(row.squadron && row.squadron !== list.rows[index - 1]?.squadron ? ['', row.squadron] : []),
      `- ${row.title} (${about}): ${showWithUnit(list.price, priceOf(row))}`,
      ...(loadout ? [`  ${loadout}`] : []),
    ];
  });
  const faults = faultsOf(list).rows.map(([ship, rule, message]) => `! ${ship}: ${message} (${rule})`);
  const blocks = new Set(list.rows.map((row) => sheets.asText?.(row).trimEnd() ?? ''));
  const paragraphs = [[title, verdict, ...lines].join('\n'), ships.join('\n').trim(), faults.join('\n'), ...blocks];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
