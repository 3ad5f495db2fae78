import { describe, expect, test, vi } from 'vitest';
import { printoutOf } from '../../src/campaign/reports/printout';
import { stowed } from '../../src/core/holder';
import { showDecimal } from '../../src/core/exact';
import { isOver } from '../../src/core/total';
import { printArea } from '../../src/drawing/paper';
import { checkDesign, checkFleet, hullsOf, specOf } from '../../src/fleet/evaluate';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame, loadSheets } from '../../src/games/registry';
import { titleOf } from '../../src/games/title';
import { answerReport } from '../../src/print/answer';
import { paginate } from '../../src/print/booklet';
import { keepSizes } from '../../src/print/keeping';
import { listsOf } from '../../src/print/list';
import { layOutPack, layOutReport } from '../../src/print/pack';
import { partsFor } from '../../src/print/parts';
import { reportBlocks } from '../../src/print/report';
import { forumText } from '../../src/print/roster-text';
import { AWKWARD_NAMES, open, plainDesign, plainFleet, starters } from '../files/samples';
import { corpus, corpusJson } from '../support/corpus';
import { sheetFaults, wordsOn } from '../support/geometry';
import { choicesWith, openPdf, partsOf, pdfOf, pdfText } from './support';

const wordsIn = (booklet) => booklet.pages.flatMap(wordsOn);
const says = ({ text, shapes = [] }, words) => text === words || shapes.some((shape) => says(shape, words));
const faultsIn = (booklet) => booklet.pages.flatMap((page) => sheetFaults(page));
const shipMarks = (booklet) =>
  booklet.bookmarks.filter(({ name }) => name.endsWith('Ships')).flatMap((each) => each.children);
const printed = (fleet, choices) => pdfOf((keep) => layOutPack([fleet], choices, { keep }));
const only = async (game, part) => choicesWith({ parts: await partsOf(game, (id) => id === part) });

describe.each(GAME_IDS)('%s', (id) => {
  test.each([
    ['a4', 'narrow', 'tight'],
    ['a4', 'wide', 'normal'],
    ['letter', 'normal', 'spacious'],
    ['letter', 'wide', 'normal'],
  ])('every part of every starter fleet fits on %s with %s margins', async (paper, margins, density) => {
    const choices = choicesWith({ paper, margins, density, parts: await partsOf(id) });
    for (const fleet of await starters(id)) expect(faultsIn(await layOutPack([fleet], choices))).toEqual([]);
  });

  test('a roster’s row gives the numbers that its ships have on their sheets', async () => {
    const [fleet] = await starters(id);
    const rows = [
      ['Kite', 3],
      ['Kite', 1],
      ['Kite', 4],
      ['Kite 6', 1],
      ['Hawk', 2],
    ];
    const ships = rows.map(([name, quantity], at) => ({ ...fleet.ships[0], id: `row-${at}`, name, quantity }));
    const booklet = await layOutPack([{ ...fleet, ships }], choicesWith());
    const isName = (words) => /^(Kite|Hawk) /.test(words);
    expect(wordsOn(booklet.pages[0]).filter(isName).slice(0, 5)).toEqual([
      'Kite 1–3',
      'Kite 4',
      'Kite 5, 7–9',
      'Kite 6',
      'Hawk 1–2',
    ]);
    expect(shipMarks(booklet).map(({ name }) => Number(name.slice(5)))).toEqual([1, 2, 3, 4, 5, 7, 8, 9, 6, 1, 2]);
  });

  test('the PDF gives the figures of the evaluation, and each ship on its bookmarked page', async () => {
    const [fleet] = await starters(id);
    const { price, entries } = checkFleet(await loadGame(id), fleet);
    const booklet = await layOutPack([fleet], choicesWith());
    const pages = await pdfText((await printed(fleet, choicesWith())).bytes);
    const figures = `${showDecimal(price.value, 3)} of ${showDecimal(price.limit)}`;
    expect(pages[0]).toContain(`${id === 'high-guard' ? `MCr${figures}` : `${figures} ${price.unit}`} · Legal`);
    expect(shipMarks(booklet).map(({ name }) => name)).toEqual(hullsOf(entries).map(titleOf));
    for (const { name, page } of shipMarks(booklet)) expect(pages[page].toLowerCase()).toContain(name.toLowerCase());
    expect(booklet.bookmarks.slice(0, 3).map(({ name }) => name)).toEqual(['Roster', 'Reference card', 'Ships']);
  });

  test('any name is printed as text, on the roster and on the sheet', async () => {
    const fleet = await plainFleet(id, AWKWARD_NAMES);
    const booklet = await layOutPack([fleet], choicesWith());
    const { bytes, notes } = await printed(fleet, choicesWith());
    const pages = await pdfText(bytes);
    for (const name of AWKWARD_NAMES) expect(pages[0]).toContain(name);
    for (const { name, page } of shipMarks(booklet)) expect(pages[page].toUpperCase()).toContain(name.toUpperCase());
    expect(notes).toEqual([]);
  });

  test('the longest names and notes neither overlap nor leave the page', async () => {
    const fleet = await plainFleet(id, ['W'.repeat(500), 'a\n'.repeat(250), '艦'.repeat(500)]);
    Object.assign(fleet, { name: 'Grand Fleet '.repeat(41), notes: 'Orders.\n'.repeat(200), limit: 0 });
    expect(faultsIn(await layOutPack([fleet], choicesWith({ parts: await partsOf(id) })))).toEqual([]);
  });

  test('a fleet that is not legal says so in ink, with the reason', async () => {
    const words = wordsIn(await layOutPack([{ ...(await plainFleet(id)), limit: 0 }], await only(id, 'roster')));
    expect(words.join(' ')).toMatch(/NOT LEGAL.*Agreed limit The fleet costs/);
  });

  test('a design prints as just its sheet, and an empty fleet as just its roster', async () => {
    const chapters = async (document) =>
      (await layOutPack([document], choicesWith())).bookmarks.map(({ name }) => name);
    expect(await chapters(await plainDesign(id))).toEqual(['Ships']);
    expect(await chapters(await plainFleet(id, []))).toEqual(['Roster']);
  });

  test('the manifest counts every round of every hull, and the counters match the records', async () => {
    const [game, sheets] = [await loadGame(id), await loadSheets(id)];
    for (const fleet of await starters(id)) {
      const ships = hullsOf(checkFleet(game, fleet).entries);
      const manifest = wordsIn(await layOutPack([fleet], await only(id, 'manifest')));
      for (const { munition, count } of stowed(ships.flatMap((ship) => ship.evaluation.holders))) {
        expect(manifest[manifest.indexOf(munition.name) + 3]).toBe(showDecimal(count));
      }
      const counters = wordsIn(await layOutPack([fleet], await only(id, 'counters')));
      expect(counters).toEqual(expect.arrayContaining(ships.flatMap(sheets.counters).map(({ label }) => label)));
    }
  });

  test('an opponent’s copy is the same, byte for byte, whatever the secrets', async () => {
    const game = await loadGame(id);
    const choices = choicesWith({ concealed: true, parts: await partsOf(id) });
    const bytes = async (fleet) => Buffer.from((await printed(fleet, choices)).bytes);
    for (const fleet of await starters(id)) {
      const ships = fleet.ships.map((ship) => {
        const design = fleet.designs.find((each) => each.id === ship.designId);
        const { fit, loadout } = game.conceal(specOf(design, fleet.rules, ship));
        return { ...ship, fit, loadouts: [{ id: 'other', name: 'Ambush', loadout }], loadoutId: 'other' };
      });
      expect((await bytes({ ...fleet, ships, notes: 'All mines' })).equals(await bytes(fleet))).toBe(true);
    }
  });

  test('an opponent’s copy of a fleet that is just within its limit is legal', async () => {
    const game = await loadGame(id);
    for (const fleet of await starters(id)) {
      const limit = checkFleet(game, fleet).price.value.ceil().valueOf();
      const [{ legal, price, totals }] = await listsOf([{ ...fleet, limit }], true);
      expect([legal, isOver(price), totals.some(({ key }) => key === 'ordnance')]).toEqual([true, false, false]);
      expect((await listsOf([{ ...fleet, limit: 1 }], true))[0].legal).toBe(false);
    }
  });

  test('an opponent’s roster claims no load, not even a standard one', async () => {
    const choices = await only(id, 'roster');
    const rosters = async (concealed) => wordsIn(await layOutPack(await starters(id), { ...choices, concealed }));
    expect(await rosters(false)).toContain('Loadout');
    expect(await rosters(true)).not.toContain('Loadout');
  });

  test('a campaign prints its report, then its ships with a cross for each damaged box', async () => {
    const [campaign] = await starters(id, 'campaign');
    const damaged = (await printoutOf(campaign)).ships.flatMap((each) => [...each.damaged]);
    const booklet = await layOutPack([campaign], choicesWith());
    const crosses = JSON.stringify(booklet.pages).match(/"d":"M(\S+) (\S+)L(\S+) (\S+)M\3 \2L\1 \4","lineWidth":1\.2/g);
    expect(booklet.bookmarks.map(({ name }) => name)).toEqual(['Campaign report', 'Ships']);
    expect(crosses).toHaveLength(damaged.length);
    expect(faultsIn(booklet)).toEqual([]);
  });

  test('two fleets make a battle pack, with one card for both', async () => {
    const sides = [
      { ...(await plainFleet(id, ['Red One'])), name: 'Red' },
      { ...(await starters(id))[0], name: 'Blue' },
    ];
    const booklet = await layOutPack(sides, choicesWith());
    const chapters = booklet.bookmarks.map(({ name }) => name);
    expect(booklet.title).toBe('Red v Blue');
    expect(chapters.filter((name) => /Roster|Ships|card/.test(name))).toEqual([
      'Roster',
      'Reference card',
      'Red: Ships',
      'Blue: Ships',
    ]);
    expect(wordsOn(booklet.pages[0])).toEqual(expect.arrayContaining(['Red v Blue', 'Cost', 'Red One']));
  });
});

test.each(GAME_IDS)('a thousand %s ships print, each once', { timeout: 120_000 }, async (id) => {
  const names = Array.from({ length: 1000 }, (_, at) => `Hull ${at + 1}.`);
  const fleet = await plainFleet(id, names);
  const booklet = await layOutPack([fleet], choicesWith());
  const marks = shipMarks(booklet);
  expect(marks.map(({ name }) => name)).toEqual(names);
  expect(marks.filter(({ name, page }) => !says(booklet.pages[page], name))).toEqual([]);
  // The PDF is written alike for every game, and a thousand pages of it take seconds.
  if (id !== 'full-thrust') return;
  const { bytes } = await printed(fleet, choicesWith());
  expect((await openPdf(bytes)).numPages).toBe(booklet.pages.length);
});

test('a preview keeps only sizes, and draws a ship again once for all its panels', async () => {
  const draws = [0, 1].map((ship) =>
    vi.fn(() => ['fore', 'aft'].map((panel) => ({ width: 9, height: 9, shapes: [`${ship} ${panel}`] }))),
  );
  const [, second] = await keepSizes()(draws);
  expect(second.map(({ shapes }) => shapes[0])).toEqual(['1 fore', '1 aft']);
  expect(draws.map((draw) => draw.mock.calls.length)).toEqual([1, 2]);
});

test('a Star Fleet Battles design with missiles brings their reference card', async () => {
  const designs = await starters('star-fleet-battles', 'design');
  const game = await loadGame('star-fleet-battles');
  const armed = designs.find((design) => checkDesign(game, design).evaluation.details.launchers.length > 0);
  const { bookmarks } = await layOutPack([armed], choicesWith());
  expect(bookmarks.map(({ name }) => name)).toEqual(['Ships', 'Reference card']);
});

test('a report’s title stays with its first table, however full the page before', () => {
  const area = printArea('a4', 'portrait', 'normal');
  const table = { columns: [{ heading: 'When' }], rows: Array(150).fill(['Now']) };
  const blocksFrom = (room) => reportBlocks({ title: 'Manifest', lines: [], tables: [table] }, area, room);
  const titledPageAfter = (height) => {
    const items = [{ blocksFrom: () => [{ ...area, height, shapes: [] }] }, { blocksFrom }];
    const { pages } = paginate('Fleet', [{ name: 'Lists', orientation: 'portrait', items }], choicesWith());
    return pages.map(wordsOn).findIndex((words) => words.includes('Manifest') && words.includes('When'));
  };
  expect([area.height - 60, area.height / 2].map(titledPageAfter)).toEqual([1, 0]);
});

test('whatever of a report starts a further page is under its title, even a note of one line', () => {
  const reports = Array.from({ length: 130 }, (_, rows) => {
    const tables = [{ columns: [{ heading: 'When' }], rows: Array(rows + 1).fill(['Row']) }];
    return layOutReport({ title: 'War', lines: [], tables, notes: 'A note.' }, choicesWith()).pages.map(wordsOn);
  });
  for (const [first, ...later] of reports) {
    expect(first).not.toContain('War, continued');
    for (const words of later) expect(words.lastIndexOf('War, continued')).toBe(0);
  }
  expect(reports.map((pages) => pages.at(-1)[1])).toContain('A note.');
});

test('ships share the short last page of a card that cannot be set closer', async () => {
  const fleets = (await starters('full-thrust')).filter(({ name }) => name === 'Meridian Grand Fleet');
  const { pages } = await layOutPack(fleets, choicesWith({ paper: 'letter', margins: 'wide' }));
  expect(wordsOn(pages[1])).toEqual(expect.arrayContaining(['Full Thrust reference, continued', 'Concord of Worlds']));
});

test('charts take the room that a report leaves, and never a page of their own', () => {
  const area = printArea('a4', 'portrait', 'normal');
  const charts = [{ title: 'Treasury', labels: ['Then', 'Now'], series: [{ name: '', values: [1, 2] }] }];
  const lastPages = Array.from({ length: 80 }, (_, rows) => {
    const tables = [{ columns: [{ heading: 'When' }], rows: Array(rows + 1).fill(['Row']) }];
    const blocksFrom = (room) => reportBlocks({ title: 'War', lines: [], tables, charts }, area, room);
    const chapter = { name: 'Report', orientation: 'portrait', items: [{ blocksFrom }] };
    return wordsOn(paginate('War', [chapter], choicesWith()).pages.at(-1));
  });
  expect(lastPages.filter((words) => !words.includes('Row'))).toEqual([]);
  expect([lastPages[0], lastPages.at(-1)].map((words) => words.includes('Treasury'))).toEqual([true, true]);
});

test('a part that only a design has is offered for nothing else', () => {
  const sheets = { sections: [{ id: 'worksheet', name: 'Worksheet', designsOnly: true }], fleetSections: [] };
  const offers = (kind) => partsFor(kind, sheets).some(({ id }) => id === 'worksheet');
  expect(['design', 'designs', 'fleet', 'campaign'].filter(offers)).toEqual(['design', 'designs']);
});

test('a printed answer has its findings, proposals, figures and reasons', () => {
  const answer = {
    headline: 'Mass 16',
    findings: [{ message: 'It is overloaded.', rule: '13.2' }],
    proposals: [{ label: 'Shrink it', reasons: ['Saves 4 points'] }],
    tables: [],
    charts: [{ title: 'Damage', labels: ['Close'], series: [{ name: 'Fore', values: [2 / 3] }] }],
    reasons: ['Drives round down.'],
  };
  expect(wordsIn(layOutReport(answerReport('Sloop', answer), choicesWith())).join('|')).toMatch(
    /^Sloop\|Mass 16\|It is overloaded\. \(13\.2\)\|Proposal 1: Shrink it\|Saves 4 points.*Close\|0\.67\|Drives round/,
  );
});

test('a long report runs over pages, under its headings', () => {
  const rows = Array.from({ length: 150 }, (_, at) => [`Turn ${at + 1}`]);
  const { pages } = layOutReport(
    { title: 'Timeline', lines: [], tables: [{ columns: [{ heading: 'When' }], rows }] },
    choicesWith(),
  );
  expect(pages.map((page) => wordsOn(page).includes('When'))).toEqual([true, true, true]);
  expect(pages.flatMap(wordsOn).filter((words) => words.startsWith('Turn'))).toEqual(rows.flat());
});

test.skipIf(!corpus)('the 91 published ships take at most 24 pages and 0.55 MB as one fleet', async () => {
  const ships = corpusJson('full-thrust/fleet-book-ships.json').flatMap((fleet) => fleet.ships);
  const booklet = await layOutPack((await open(JSON.stringify({ name: 'All', ships }))).documents, choicesWith());
  expect(shipMarks(booklet)).toHaveLength(91);
  expect(faultsIn(booklet)).toEqual([]);
  expect(booklet.pages.length).toBeLessThanOrEqual(24);
  expect((await pdfOf(booklet)).bytes.length).toBeLessThanOrEqual(550_000);
});

test('an SFB loadout page names its loadout, but not on an opponent’s copy', async () => {
  const plain = await plainFleet('star-fleet-battles', ['Van', 'Rear']);
  const [van, rear] = plain.ships;
  const loadouts = [{ id: 'bombs', name: 'Bombs', loadout: plain.designs[0].loadout }];
  const fleet = { ...plain, ships: [{ ...van, loadouts, loadoutId: 'bombs' }, rear] };
  const words = async (choices) => wordsIn(await layOutPack([fleet], choicesWith(choices))).join('\n');
  expect((await words()).match(/(?<=· )Loadout.*/g)).toEqual(['Loadout: Bombs', 'Loadout']);
  expect(await words({ concealed: true })).not.toContain('Bombs');
});

test.each([
  ['star-fleet-battles', 'Stand-off', ({ blueprint }) => blueprint.parts.some(({ kind }) => kind === 'asm-launcher')],
  ['full-thrust', 'Torpedo fighter (T)', ({ blueprint }) => blueprint.parts.some(({ kind }) => kind === 'hangar')],
])('%s: an unloaded ship’s card explains “%s” only to an opponent', async (id, words, isArmed) => {
  const fleet = (await starters(id)).find(({ designs }) => designs.some(isArmed));
  const { loadout } = (await loadGame(id)).newSpec();
  const designs = fleet.designs.map((design) => ({ ...design, loadout }));
  const ships = fleet.ships.map((ship) => ({ ...ship, loadouts: [], loadoutId: undefined }));
  const choices = await only(id, 'card');
  const explains = async (concealed) =>
    wordsIn(await layOutPack([{ ...fleet, designs, ships }], { ...choices, concealed })).includes(`${words}: `);
  expect([await explains(false), await explains(true)]).toEqual([false, true]);
});

test('the manifest counts a launcher’s one ASM in the singular', async () => {
  const id = 'star-fleet-battles';
  const words = wordsIn(await layOutPack(await starters(id), await only(id, 'manifest')));
  expect(words).toContain('1 of 1 ASM');
  expect(words.filter((each) => / of 1 \w+s$/.test(each))).toEqual([]);
});

test('sisters’ counters keep their numbers, however long the name', async () => {
  const fleet = (await starters('star-fleet-battles')).find(({ name }) => name.startsWith('Enclave'));
  const row = { ...fleet.ships[0], name: 'An uncommonly long name for a ship' };
  const sisters = { ...fleet, ships: [row, { ...row, id: 'sister' }] };
  const words = wordsIn(await layOutPack([sisters], await only(fleet.game, 'counters')));
  expect([...new Set(words.flatMap((word) => /…(?: ship)? (\d)$/.exec(word)?.[1] ?? []))]).toEqual(['1', '2']);
});

test('counters keep the last word of a long name', async () => {
  const fleet = (await starters('star-fleet-battles')).find(({ name }) => name.startsWith('Enclave'));
  const ships = ['Hood', 'Nelson'].map((id) => ({ ...fleet.ships[0], id, name: `Her Imperial Majesty’s Ship ${id}` }));
  const words = wordsIn(await layOutPack([{ ...fleet, ships }], await only(fleet.game, 'counters')));
  expect([...new Set(words.flatMap((word) => /… (\w+)$/.exec(word)?.[1] ?? []))]).toEqual(['Hood', 'Nelson']);
});

test('the manifest and forum text number a row’s ships as the roster does', async () => {
  const fleet = (await starters('star-fleet-battles')).find(({ name }) => name.startsWith('Enclave'));
  const ships = ['a', 'b'].map((id) => ({ ...fleet.ships[0], id, name: 'Kite', quantity: 2 }));
  const words = wordsIn(await layOutPack([{ ...fleet, ships }], await only(fleet.game, 'manifest')));
  expect([...new Set(words.filter((word) => word.startsWith('Kite')))]).toEqual(['Kite 1–2 (each)', 'Kite 3–4 (each)']);
  const [list] = await listsOf([{ ...fleet, ships }]);
  expect(await forumText(list)).toContain('- Kite 3–4 (2 ships; ');
});

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each(['Tessaly Reach Irregulars', 'Meridian Grand Fleet'])(
    '%s has its key on the roster’s page',
    async (name) => {
      const fleet = (await starters('full-thrust')).find((each) => each.name === name);
      const { pages } = await layOutPack([fleet], choicesWith({ paper }));
      expect(wordsOn(pages[0])).toContain('Symbols');
      expect(pages.flatMap(wordsOn)).not.toContain('Full Thrust reference, continued');
    },
  );
});
