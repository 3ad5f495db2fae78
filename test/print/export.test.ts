import papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { checkFleet } from '../../src/fleet/evaluate';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame } from '../../src/games/registry';
import { titleOf } from '../../src/games/title';
import { csvText } from '../../src/print/csv';
import { exportTargets } from '../../src/print/export';
import { listsOf } from '../../src/print/list';
import { rosterReport } from '../../src/print/roster';
import { AWKWARD_NAMES, open, plainDesign, plainFleet, starters } from '../files/samples';
import * as ft from '../games/full-thrust/ships';
import { choicesWith, loadFont } from './support';

async function written(documents, id, changes) {
  const targets = await exportTargets(documents, choicesWith(changes), loadFont);
  return (await targets.find((target) => target.id === id).write()).text;
}

const cellsOf = (csv) => papa.parse(csv, { skipEmptyLines: true }).data;

describe.each(GAME_IDS)('%s', (id) => {
  test('the roster’s prices are plain numbers that add up to the fleet’s', async () => {
    for (const fleet of await starters(id)) {
      const prices = cellsOf(await written([fleet], 'csv'))
        .slice(1)
        .map((cells) => Number(cells.at(-1)));
      const total = checkFleet(await loadGame(id), fleet).price.value.valueOf();
      expect(prices.pop()).toBeCloseTo(total, 5);
      expect(prices.reduce((a, b) => a + b)).toBeCloseTo(total, 4);
    }
  });

  test('the roster gives every ship’s class, unless no ship has a name of its own', async () => {
    const some = await plainFleet(id, ['Vigil', '']);
    const [{ name }] = some.designs;
    const classes = cellsOf(await written([some], 'csv')).map((cells) => cells[1]);
    expect(classes).toEqual(['Class', name, name, '']);
    expect(cellsOf(await written([await plainFleet(id, ['', ''])], 'csv'))[0]).not.toContain('Class');
  });

  test('any name stays text in CSV, forum text and SVG', async () => {
    const fleet = await plainFleet(id, AWKWARD_NAMES);
    const names = cellsOf(await written([fleet], 'csv')).map(([name]) => name);
    expect(names).toEqual(['Ship', ...AWKWARD_NAMES.map((name) => name.replace(/^=/, "'=")), 'Total']);
    const text = await written([fleet], 'text');
    for (const name of AWKWARD_NAMES) expect(text).toContain(`- ${name} (`);
    const svg = await written([fleet], 'svg');
    expect([/&lt;Ghost&gt; II/i.test(svg), /<Ghost>/i.test(svg), svg.includes("font-family:'Noto Sans JP'")]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('an opponent’s roster names the ships, and not their loadouts', async () => {
    const [fleet] = await starters(id);
    const [ship] = fleet.ships;
    const { loadout } = fleet.designs.find((design) => design.id === ship.designId);
    Object.assign(ship, { loadouts: [{ id: 'a', name: 'Ambush', loadout }], loadoutId: 'a' });
    const [entry] = checkFleet(await loadGame(id), fleet).entries;
    for (const format of ['csv', 'text']) {
      expect(await written([fleet], format)).toContain('Ambush');
      const concealed = await written([fleet], format, { concealed: true });
      expect([concealed.includes('Ambush'), concealed.includes(titleOf(entry))]).toEqual([false, true]);
      expect(concealed).not.toMatch(/,ASMs,|,Turns,|Ordnance each/);
    }
  });
});

test('a High Guard roster’s upkeep adds up to the squadron’s, with each rider counted once', async () => {
  const fleet = (await starters('high-guard')).find(({ name }) => name.startsWith('Marchwarden'));
  const [headings, ...rows] = cellsOf(await written([fleet], 'csv'));
  const column = rows.map((cells) => Number(cells[headings.indexOf('Upkeep (MCr)')].replaceAll(',', '')));
  const { totals } = checkFleet(await loadGame('high-guard'), fleet);
  expect(column.reduce((all, each) => all + each)).toBeCloseTo(totals.at(-1).value.valueOf(), 1);
});

test('documents of several games go into one library, and one table', async () => {
  const documents = [await plainFleet('full-thrust'), await plainDesign('high-guard')];
  expect((await open(await written(documents, 'fleetwright'))).documents).toEqual(documents);
  const [headings, ...rows] = cellsOf(await written(documents, 'csv'));
  expect(headings.slice(0, 2)).toEqual(['Fleet', 'Ship']);
  expect(rows.map((cells) => cells[1])).toEqual(['Aurora', 'Total', 'New design', 'Total']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+A1', "'+A1"],
  ['-2+3', "'-2+3"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['\t1', "'\t1"],
  ['=1\n2', "'=1\n2"],
  ['a;=1', "a;'=1"],
  ['-2.5', '-2.5'],
  ['A-1, "B"', 'A-1, "B"'],
])('the cell %j is written as %j', async (cell, safe) => {
  expect(cellsOf(await csvText([[cell, 'x']]))).toEqual([[safe, 'x']]);
});

test('a roster gives an error that sisters share once', async () => {
  const fleet = structuredClone(await plainFleet('full-thrust', ['Heron', 'Egret']));
  fleet.designs[0].blueprint.parts.push({ id: 'guns', kind: 'pds', quantity: 99 });
  const faults = (await written([fleet], 'text')).split('\n').filter((line) => line.startsWith('! '));
  expect(faults.length).toBeGreaterThan(0);
  for (const fault of faults) expect(fault).toMatch(/^! Heron and Egret: /);
});

async function fullThrustFleet(rules, ...specs) {
  const fleet = await plainFleet('full-thrust');
  const designs = specs.map(({ blueprint, fit, loadout }, place) => ({
    ...fleet.designs[0],
    id: `class-${place}`,
    blueprint,
    fit,
    loadout,
  }));
  const ships = designs.map(({ id }) => ({ ...fleet.ships[0], id, designId: id }));
  return { ...fleet, limit: undefined, rules: { ...fleet.rules, ...rules }, designs, ships };
}

const carrier = (...types) =>
  ft.ship({
    mass: 70,
    parts: [{ kind: 'hangar', quantity: 3 }],
    loadout: {
      wings: types.map((type, place) => ({ id: `wing-${place}`, type, mods: [], quantity: 1, hangar: 'p1' })),
    },
  });

test('an opponent’s copy gives no share of a total that it cannot show', async () => {
  const fleetWith = (...wings) =>
    fullThrustFleet({ composition: 'half-capitals' }, ft.ship({ mass: 120 }), carrier(...wings));
  const [fleet, other] = [
    await fleetWith('graser', 'graser', 'graser'),
    await fleetWith('graser', 'graser', 'torpedo'),
  ];
  const shown = await written([fleet], 'text', { concealed: true });
  expect(await written([fleet], 'text')).toMatch(/Legal\nCapital ships: \d+ of /);
  expect(shown).toMatch(/Legal as far as shown.*\nCapital ships: \d+ pts\n/s);
  expect(await written([other], 'text', { concealed: true })).toBe(shown);
  expect(await written([{ ...fleet, limit: 1000 }], 'text', { concealed: true })).toMatch(
    /Capital ships: \d+ of 500 pts/,
  );
  const capitals = await fullThrustFleet({ composition: 'half-capitals' }, ft.ship({ mass: 92 }));
  expect(await written([capitals], 'text', { concealed: true })).toMatch(/NOT LEGAL.*at most half of the total/s);
});

test('an opponent’s copy finds no fault with a ship for its stand-in load', async () => {
  const rules = { advancedMines: false };
  const loadout = { stores: [{ part: 'p1', rounds: {} }] };
  const spec = ft.ship({ edition: 'second', mass: 30, parts: [{ kind: 'mineLayer', capacity: 2 }], loadout, rules });
  for (const document of [await fullThrustFleet(rules, spec), { ...(await plainDesign('full-thrust')), ...spec }]) {
    expect(await written([document], 'text')).not.toMatch(/NOT LEGAL|^! /m);
    expect(await written([document], 'text', { concealed: true })).not.toMatch(/NOT LEGAL|^! /m);
  }
});

test('forum text and CSV list every kind of round, which the printed roster has no room for', async () => {
  const types = ['standard', 'interceptor', 'attack', 'torpedo', 'graser', 'plasma', 'MKP'];
  const wings = types.flatMap((type) =>
    [[], ['heavy']].map((mods) => ({ id: `${type}${mods}`, type, mods, quantity: 1, hangar: 'p1' })),
  );
  const fleet = await fullThrustFleet({}, ft.ship({ parts: [{ kind: 'hangar', quantity: 14 }], loadout: { wings } }));
  for (const format of ['text', 'csv']) expect((await written([fleet], format)).match(/6 × /g)).toHaveLength(14);
  expect(rosterReport((await listsOf([fleet]))[0]).tables[0].rows[0].join()).toContain('and 2 more kinds');
});
