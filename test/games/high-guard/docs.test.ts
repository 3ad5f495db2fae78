import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { READINGS } from '../../../src/games/high-guard/house-rules/magazines/wording';
import sheets from '../../../src/games/high-guard/sheets';
import tools from '../../../src/games/high-guard/tools';
import { codes, craft, ship, turrets } from './support';

const page = readFileSync('docs/high-guard.md', 'utf8');
const rows = Array.from(
  page.matchAll(/^\| (.+?) +\| .+\| (Enforced|Computed|Printed) +\| `(.+)` +\|$/gm),
  ([, ...cells]) => cells,
);

/** Breaks every part of the rule that can be broken. */
const offender = ship({
  parts: [turrets('missile'), craft(10)],
  magazines: { fixed: { turret: 0.1 } },
  loadout: { byHand: { 'fixed-turret': { 'turret-bombardment': 3, 'bay-nuclear': 1 }, cargo: { sand: 1e9 } } },
});

test("the table covers each of the rule's six paragraphs", () => {
  expect([...new Set(rows.map(([paragraph]) => paragraph))]).toEqual([
    'Rates of fire',
    'Magazines',
    'Reloading',
    'Ordnance as cargo',
    'Orbital bombardment',
    'Ordnance costs',
  ]);
});

test.each(rows)('%s: %s as “%s”', (_, treatment, where) => {
  const calculator = tools.find(({ id }) => id === 'magazine');
  const found = {
    Enforced: codes(offender.evaluation),
    Computed: Object.keys({
      ...offender.evaluation.figures,
      ...calculator.answer({ bayTons: 0, racks: 3, sandcasters: 0, turns: 6, tl: 12 }).json,
    }),
    Printed: JSON.stringify(sheets.referenceCard([offender]).map(({ lines }) => lines)),
  };
  expect(found[treatment]).toContain(where);
});

test.each(Object.entries(READINGS))('the page gives the reading on %s in the words of the findings', (_, reading) => {
  expect(page.replace(/\s+/g, ' ')).toContain(reading.slice(0, -1));
});
