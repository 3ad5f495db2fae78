import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stockRows } from '../../src/campaign/reports/ledger-rows';
import { importStocks } from '../../src/campaign/supply/stocks-csv';
import { InputError } from '../../src/core/input-error';
import { toyCampaign } from './toy';

const importText = (now, text) => importStocks(now, Buffer.from(text));
const start = toyCampaign();
const read = (text) =>
  stockRows(importText(start, text).after)
    .filter((row) => row[2] !== '0')
    .slice(1);
const CLEAN = [
  ['Home base', 'Rocket', '7'],
  ['Home base', 'Shell', '1250'],
];

it.each([
  ['plain', 'Base,Munition,Count\nHome base,Shell,1250\nHome base,Rocket,7\n'],
  [
    'from Excel',
    '\uFEFF"Base","Munition","Count",,\r\nHome base,Shell,"1,250",,\r\n,,,,\r\nHome base,Rocket,7.00,,\r\n',
  ],
  [
    'from a German Excel',
    'sep=;\r\nStocks, spring\r\n\r\nQty;Item;Depot\r\n1.250;Shell;Home base\r\n7,0;Rocket;Home base',
  ],
  ['pasted cells', 'MUNITION\tCount (rounds)\rshells \t1\u00a0250\r rocket\t7\rTotal\t1257'],
  ['with merged cells', 'Base,Munition,Count\nHome Base,Shell,1000\n,Rocket,7\n,Shell,250\n'],
  ['with subtotals', 'Base,Munition,Count\nHome base,Shell,1250\n,Shell, -  \n,Rocket,7\nHome base Total,,1257\n'],
  ['as UTF-16', Buffer.from('\uFEFFMunition\tCount\r\nShell\t1250\r\nRocket\t7\r\n', 'utf16le')],
  ['under a title in an old code page', Buffer.from('Dépôts\nMunition,Count\nShell,1250\nRocket,7', 'latin1')],
  ['with a column for each base', 'Munition,Price,Home base\nShell,2,1250\nRocket,3.33,7\n'],
])('reads stocks %s', (_, text) => expect(read(text)).toEqual(CLEAN));

it('sets counts rather than adding to them, and makes a depot of a new place', () => {
  const text = 'Base,Munition,Count\n__proto__,Shell,5';
  const { after, summary } = importText(start, text);
  expect(summary).toBe('Read 1 stock, and changed 1. New depot: __proto__.');
  expect(importText(after, text).after).toBe(after);
});

it('tells of a column that names no base', () => {
  expect(importText(start, 'Item,Home base,Hoem depot,Total\nShell,5,77,82').summary).toBe(
    'Read 1 stock, and changed 1. No base is called “Hoem depot”, so that column was passed over.',
  );
});

it.each([
  [Buffer.from('Base,Munition,Count\nDépôt,Shell,5', 'latin1'), 'row 2: Its letters are not in UTF-8.'],
  ['Base,Munition,Count\nStoreship,Shell,5', 'row 2: “Storeship” is a ship'],
  ['Munition,Count\nShell,1.000', 'row 2: “1.000” could be 1 or 1000.'],
  ['Munition,Count\nShell,1,250', 'row 2: It has more cells than there are headings.'],
  ['Munition,Count\n\nShell,-4', 'row 3: “-4” is not a whole number'],
  ['Munition,Count\nShell,2.5', 'row 2: “2.5” is not a whole number'],
  ['Munition,Count\nBig rocket,2', 'no munition called “Big rocket”. Its ships take such rounds as “Rocket”.'],
  ['Munition,Count\n"Shell,2', 'quotation mark'],
  ['Shell,2', 'No row has the headings'],
  ['Munition,Count\n', 'no counts'],
])('names what is wrong with %j', (text, message) => expect(() => importText(start, text)).toThrow(message));

it('reads any text or refuses it, and never fails otherwise', () => {
  const scraps = fc.constantFrom(
    ',',
    ';',
    '"',
    '\n',
    '\r',
    '\t',
    'Shell',
    'Home base',
    'Count',
    '12',
    '1e9',
    '-',
    '1/0',
    'constructor',
  );
  const texts = fc.array(fc.oneof(scraps, scraps, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 30 });
  fc.assert(
    fc.property(texts, (parts) => {
      try {
        expect(importText(start, `Base,Munition,Count\n${parts.join('')}`).summary).toMatch(/^Read/);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});
