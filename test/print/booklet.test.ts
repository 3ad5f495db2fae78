import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossedOff } from '../../src/drawing/crosses';
import { PANEL_GAP, FOOTER_HEIGHT, MARGINS, printArea } from '../../src/drawing/paper';
import { circle, group, rect } from '../../src/drawing/shapes';
import { paginate } from '../../src/print/booklet';
import { defaultChoices, DENSITIES } from '../../src/print/choices';
import { placedShapes, sheetFaults, wordsOn } from '../support/geometry';

const AREA = printArea('a4', 'portrait');
const block = (box, width, height) => ({ width, height, shapes: [rect(0, 0, width, height, { box })] });
const boxesOn = (page) => placedShapes(page.shapes).filter(({ shape }) => shape.box);
const namesOn = (booklet) =>
  booklet.pages.map((page) =>
    boxesOn(page)
      .map(({ shape }) => shape.box)
      .join(' '),
  );

/** Items of full width, whose blocks take these shares of a page's height. */
function chapterOf(shares) {
  const items = Object.entries(shares).map(([name, heights]) => ({
    name,
    blocks: heights.map((share) => block(name, AREA.width, share * (AREA.height + PANEL_GAP) - PANEL_GAP)),
  }));
  return { name: 'Ships', orientation: 'portrait', items };
}

const pagesOf = (shares, density = 'normal') =>
  paginate('Fleet', [chapterOf(shares)], { ...defaultChoices(), density });

test('any blocks are each printed once, inside the margins, with no overlap and no blank page', () => {
  const size = fc.tuple(fc.integer({ min: 30, max: 900 }), fc.integer({ min: 30, max: 900 }));
  const chapter = fc.tuple(fc.constantFrom('portrait', 'landscape'), fc.array(fc.array(size, { maxLength: 4 })));
  const layout = fc.record({
    paper: fc.constantFrom('a4', 'letter'),
    margins: fc.constantFrom(...Object.keys(MARGINS)),
    density: fc.constantFrom(...Object.keys(DENSITIES)),
  });
  fc.assert(
    fc.property(fc.array(chapter, { maxLength: 3 }), layout, (sizes, chosen) => {
      let count = 0;
      const chapters = sizes.map(([orientation, items]) => ({
        name: 'Ships',
        orientation,
        items: items.map((item) => ({ blocks: item.map((each) => block(String(count++), ...each)) })),
      }));
      const { pages } = paginate('Fleet', chapters, chosen);
      const margin = MARGINS[chosen.margins] - 0.05;
      const printed = pages.flatMap((page) => {
        expect(sheetFaults(page)).toEqual([]);
        expect(boxesOn(page)).not.toEqual([]);
        return boxesOn(page).map(({ shape, left, top, right, bottom }) => {
          expect(Math.min(left, top, page.width - right, page.height - FOOTER_HEIGHT - bottom)).toBeGreaterThan(margin);
          return Number(shape.box);
        });
      });
      expect(printed.sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
    }),
  );
});

test('each density orders ships its own way', () => {
  const shares = { a: [0.25], b: [0.5], c: [0.5], d: [0.75], e: [0.25] };
  expect(namesOn(pagesOf(shares, 'spacious'))).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(namesOn(pagesOf(shares, 'normal'))).toEqual(['a b e', 'c', 'd']);
  expect(namesOn(pagesOf(shares, 'tight'))).toEqual(['d a', 'b c', 'e']);
});

test('cards of different sizes are mixed only where that saves a page', () => {
  const share = (length, parts) => (length + PANEL_GAP) / parts - PANEL_GAP;
  const pagesFor = (...cards) => {
    const items = cards.map((parts) => ({
      blocks: [block(`${parts}`, share(AREA.width, parts), share(AREA.height, parts))],
    }));
    return namesOn(paginate('Fleet', [{ name: 'Ships', orientation: 'portrait', items }], defaultChoices()));
  };
  expect(pagesFor(2, 3, 3)).toEqual(['2 3 3']);
  expect(pagesFor(2, 3, 3, 2, 3, 2, 3, 2)).toEqual(['2 2 2 2', '3 3 3 3']);
});

test('ships share the page before only if it is mostly blank, and that saves a page', () => {
  const pagesAfter = (card, ships, density = 'normal') => {
    const chapters = [chapterOf({ card: [card] }), { ...chapterOf(ships), follows: 'to save a page' }];
    return namesOn(paginate('Fleet', chapters, { ...defaultChoices(), density }));
  };
  expect(pagesAfter(0.4, { a: [0.3], b: [0.8] })).toEqual(['card a', 'b']);
  expect(pagesAfter(0.4, { a: [0.3], b: [0.6] })).toEqual(['card', 'a b']);
  expect(pagesAfter(0.6, { a: [0.3], b: [0.8] })).toEqual(['card', 'a', 'b']);
  expect(pagesAfter(0.4, { a: [0.3] }, 'spacious')).toEqual(['card', 'a']);
});

test('a ship is split only if it is larger than a page', () => {
  expect(namesOn(pagesOf({ a: [0.5], b: [0.4, 0.4], c: [0.1, 0.6, 0.6] }))).toEqual(['a', 'b b c', 'c', 'c']);
});

test('pages carry the name and their number, and bookmarks keep roster order', () => {
  const booklet = pagesOf({ a: [0.5], b: [0.75], c: [0.5] });
  expect(wordsOn(booklet.pages[1])).toEqual(['Fleet  ·  Ships', '2 / 2']);
  expect(booklet.bookmarks).toMatchObject([
    {
      name: 'Ships',
      page: 0,
      children: [
        { name: 'a', page: 0 },
        { name: 'b', page: 1 },
        { name: 'c', page: 0 },
      ],
    },
  ]);
});

test.each([
  ['en-US', 'letter'],
  ['fr-CA', 'letter'],
  ['en-GB', 'a4'],
  ['ja', 'a4'],
  ['ca', 'a4'],
  ['en-US@posix', 'letter'],
  ['c', 'a4'],
])('the paper in %s is %s', (locale, paper) => expect(defaultChoices(locale).paper).toBe(paper));

test('damage is crossed off over just the boxes named, and the drawing itself is left alone', () => {
  const icon = group(40, 0, [], { box: 'gun', frame: { x: 0, y: 0, width: 20, height: 10 } });
  const shapes = [rect(0, 0, 10, 10, { box: 'hull:0' }), circle(20, 5, 5, { box: 'armour:0' }), icon];
  const sheet = { width: 60, height: 10, shapes };
  const before = structuredClone(sheet);
  const [, , gun, ...crosses] = crossedOff(sheet, new Set(['hull:0', 'gun', 'gone'])).shapes;
  expect(crosses.map(({ d }) => d)).toEqual(['M0.7 0.7L9.3 9.3M9.3 0.7L0.7 9.3']);
  expect(gun).toMatchObject({ x: 40, shapes: [{ d: 'M0.7 0.7L19.3 9.3M19.3 0.7L0.7 9.3' }] });
  expect(sheet).toEqual(before);
});
