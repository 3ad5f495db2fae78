import { countBy } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { printArea } from '../../../../src/drawing/paper';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { gridTiles } from '../../../../src/games/star-fleet-battles/sheets/tiles';
import { paginate } from '../../../../src/print/booklet';
import { defaultChoices } from '../../../../src/print/choices';
import { placedShapes, sheetFaults, wordsOn } from '../../../support/geometry';
import { A4, AREAS, battleship, launcher, missile, part, ship, starterShips, times } from './ships';

const LOG = 'DRONES AND TORPEDOES LAUNCHED';
const loadout = (subject, area = A4) => sheets.draw(subject, { area }).filter(({ section }) => section === 'loadout');
const starter = (name) => starterShips().find((each) => each.name === name);

describe('the log of drones launched, and their figures', () => {
  it.each([
    ['a cruiser with ten ASMs', starter('Pale Ember')],
    ['a carrier', starter('High Ledge')],
    ['a battleship', battleship(300)],
    ['a ship with pages of ASMs', ship({ add: [launcher('asm', { count: 8 }), part('rack', 'rack-a')] })],
    [
      'a ship whose only drones are on an ASM',
      ship({
        add: [launcher()],
        loadout: { missiles: [missile('asm.1/1', { load: times(2, 'drone', { drone: { type: 'I' } }) })] },
      }),
    ],
  ])('are printed once for %s, on any paper', (_, subject) => {
    for (const area of AREAS) {
      const panels = loadout(subject, area);
      expect(countBy(panels.flatMap(wordsOn), String)).toMatchObject({ [LOG]: 1, 'To destroy': 1 });
      expect(panels.flatMap((panel) => sheetFaults(panel, area))).toEqual([]);
    }
  });

  it('are left out for a ship with nothing to enter', () => {
    expect(loadout(ship({ add: [launcher()] })).flatMap(wordsOn)).not.toContain(LOG);
  });

  it.each(['a4', 'letter'])('cost no starter a third page of %s', (paper) => {
    const pagesOf = (subject) => {
      const items = [{ blocks: sheets.draw(subject, { area: printArea(paper, 'landscape') }) }];
      return paginate('', [{ name: '', orientation: 'landscape', items }], { ...defaultChoices(), paper }).pages.length;
    };
    expect(starterShips().flatMap((each) => (pagesOf(each) > 2 ? each.className : []))).toEqual([]);
  });
});

describe('an ASM’s damage track', () => {
  const chaffConditions = Array(2).fill({ when: 'near-target', range: 3, impulses: 4 });
  const rowsOf = (asm, area) => {
    const missiles = [missile('asm.1/1', asm), missile('asm.1/2', { load: times(2, 'chaff'), chaffConditions })];
    const subject = ship({ add: [launcher()], blueprint: { traits: ['x'] }, loadout: { missiles } });
    const track = placedShapes(loadout(subject, area)[0].shapes).findLast(({ shape }) => shape.part === 'asm.1/1');
    return Object.values(countBy(placedShapes([track.shape]).filter(isBox), ({ top }) => top));
  };
  const isBox = ({ shape }) => shape.kind === 'rect';

  // FD?.27 and FD?.653: 25 points, and 2 for each armor pack.
  it('stays on one line, while long settings wrap', () => {
    for (const area of AREAS) expect(rowsOf({ x: false, load: times(2, 'armor') }, area)).toEqual([29]);
    expect(rowsOf({ load: times(3, 'armor') }, printArea('letter', 'landscape'))).toEqual([31]);
  });

  // XFD?.27 and XFD?.653: 40 points, and 3 for each pack.
  it('is parted evenly, at a five, if it is too long for that', () => {
    for (const area of AREAS) expect(rowsOf({ x: true, load: times(6, 'x-armor') }, area)).toEqual([30, 28]);
  });
});

describe('the table of stores', () => {
  // Each rack's reloads are a row.
  const titles = (racks, area) => {
    const panels = loadout(ship({ add: [part('rack', 'rack-a', racks)] }), area);
    expect(panels.flatMap((panel) => sheetFaults(panel, area))).toEqual([]);
    return panels.flatMap(wordsOn).filter((words) => words.startsWith('RACKS AND STORES'));
  };

  it.each([17, 20, 28])('is in one piece with %i rows, for which the page has room', (rows) => {
    for (const area of AREAS) expect(titles(rows, area)).toEqual(['RACKS AND STORES']);
  });

  it('says where it is continued', () => {
    for (const area of AREAS) expect(titles(50, area)).toEqual(['RACKS AND STORES', 'RACKS AND STORES, CONTINUED']);
  });
});

it('does not repeat the word in a loadout’s usual name', () => {
  const words = (loadoutName) =>
    loadout({ ...ship(), loadoutName })
      .flatMap(wordsOn)
      .join('|');
  expect(words('Loadout 1')).toContain('Cruiser · Loadout 1|');
  expect(words('Bombs')).toContain('Cruiser · Loadout: Bombs|');
});

describe('stores that have no room under the ASM records', () => {
  const crowded = (launchers, racks) =>
    ship({ add: [launcher('asm', { count: launchers }), part('rack', 'rack-a', racks)] });
  const pagesOf = (subject, paper) => {
    const items = [{ blocks: sheets.draw(subject, { area: printArea(paper, 'landscape') }) }];
    const chapter = { name: '', orientation: 'landscape', items };
    return paginate('', [chapter], { ...defaultChoices(), paper }).pages.map(wordsOn);
  };

  it.each(['a4', 'letter'])('stay in one piece, on a page of %s with their heading, the form and the log', (paper) => {
    const last = pagesOf(crowded(6, 22), paper).slice(2);
    expect(last).toHaveLength(1);
    expect(last[0]).toEqual(expect.arrayContaining(['Test', 'RACKS AND STORES', 'Total used', LOG]));
    expect(last[0]).not.toContain('RACKS AND STORES, CONTINUED');
  });
});

it('parts a long table evenly', () => {
  // Rows of about 11 points: 22 are a few too many for a piece of 200.
  const rows = Array.from({ length: 22 }, () => ['Row']);
  const pieces = gridTiles({ title: 'Long', columns: [{ heading: 'Heading' }], rows });
  expect(pieces.map((tile) => countBy(wordsOn(tile.draw(100, 6)), String).Row)).toEqual([11, 11]);
});

it('sets a gunsight’s table under the plain bolt’s, on either paper', () => {
  for (const area of [A4, printArea('letter', 'landscape')]) {
    const shapes = sheets.draw(starter('Slow Furnace'), { area }).map((panel) => placedShapes(panel.shapes));
    const at = (title) => shapes.flat().find(({ shape }) => shape.text === title);
    const [plain, sighted] = [at('PLASMA BOLT'), at('PLASMA BOLT WITH GUNSIGHT')];
    expect(sighted.left).toBeCloseTo(plain.left);
    expect(sighted.top - plain.top).toBeGreaterThan(0);
    expect(sighted.top - plain.top).toBeLessThan(65);
  }
});
