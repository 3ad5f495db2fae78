import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { printArea } from '../../src/drawing/paper';
import { text } from '../../src/drawing/shapes';
import { cardBlocks } from '../../src/print/card';
import { placedShapes, wordsOn } from '../support/geometry';

test('any card has each line once and in order, on pages that fit, and no topic twice in a column', () => {
  const topic = fc.array(fc.integer({ min: 9, max: 60 }), { minLength: 1, maxLength: 40, size: 'max' });
  const areas = ['a4', 'letter'].flatMap((paper) => ['portrait', 'landscape'].map((way) => printArea(paper, way)));
  const share = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(fc.array(topic, { maxLength: 8 }), fc.constantFrom(...areas), share, (heights, area, percent) => {
      const names = heights.map((lines, at) => lines.map((_, line) => `Line ${at}.${line}`));
      const topics = heights.map((lines, at) => ({
        title: `Topic ${at}`,
        lines: [],
        figures: lines.map((height, line) => ({
          width: 99,
          height,
          shapes: [text(0, 7, names[at][line], { size: 7 })],
        })),
      }));
      const room = (area.height * percent) / 100;
      const pages = cardBlocks('Card', topics, area, room);
      expect(pages.flatMap(wordsOn).filter((words) => words.startsWith('Line'))).toEqual(names.flat());
      for (const page of pages) {
        expect(page.height).toBeLessThanOrEqual(area.height);
        const banners = placedShapes(page.shapes)
          .filter(({ shape }) => shape.text?.startsWith('Topic'))
          .map(({ shape, left }) => `${shape.text.replace(', continued', '')} at ${Math.round(left)}`);
        expect(banners).toEqual([...new Set(banners)]);
      }
      // A card that would leave most of the roster's page blank starts there, within the room.
      if (percent > 67) expect(pages[0]?.height ?? 0).toBeLessThanOrEqual(room);
    }),
    { numRuns: 500 },
  );
});

test('a card of more than a page starts under the roster, and so saves a page', () => {
  const area = printArea('a4', 'landscape');
  const topics = (count) =>
    Array.from({ length: count }, () => ({ title: 'Topic', lines: Array(9).fill({ text: 'A rule.' }) }));
  const heights = (count) => cardBlocks('Card', topics(count), area, 300).map(({ height }) => height <= 300);
  expect([6, 12, 13].map(heights)).toEqual([[true], [false], [true, false]]);
});

test('a card names each further page, and each further piece of a topic', () => {
  // Lines of 11 points, 50 to a column of 550: four columns are more than an upright page's two.
  const area = { width: 540, height: 600 };
  const pages = cardBlocks('Card', [{ title: 'Topic', lines: Array(180).fill({ text: 'A rule.' }) }], area, 0);
  expect(pages.map((page) => wordsOn(page).filter((words) => words !== 'A rule.'))).toEqual([
    ['Card', 'Topic', 'Topic, continued'],
    ['Card, continued', 'Topic, continued', 'Topic, continued'],
  ]);
});

test('a card’s topics run on from column to column only where that saves a page', () => {
  // Two columns of 50 lines: no two topics of 28 share one, though three fit in both.
  const topics = (count) => Array(count).fill({ title: 'Topic', lines: Array(28).fill({ text: 'A rule.' }) });
  const pages = (count) => cardBlocks('Card', topics(count), { width: 540, height: 600 }, 0).map(wordsOn);
  const titles = (count) => pages(count).map((words) => words.filter((each) => each.startsWith('Topic')));
  expect(titles(3)).toEqual([['Topic', 'Topic', 'Topic, continued', 'Topic']]);
  expect(pages(3)[0].filter((words) => words === 'A rule.')).toHaveLength(84);
  expect(titles(4)).toEqual(Array(2).fill(['Topic', 'Topic']));
});

test('a card that adds no page is laid out once', () => {
  const drawn = vi.fn(() => []);
  const figure = Object.defineProperty({ width: 100, height: 20 }, 'shapes', { get: drawn });
  cardBlocks('Card', [{ title: 'Topic', lines: [], figures: [figure] }], { width: 540, height: 600 }, 300);
  expect(drawn).toHaveBeenCalledOnce();
});

test('a card’s topics run on where whole ones would leave a page lopsided', () => {
  // Columns of 50 lines: whole, the first page would have 20 lines beside 45.
  const topics = [20, 45, 30, 30].map((count, at) => ({
    title: `Topic ${at}`,
    lines: Array(count).fill({ text: 'A rule.' }),
  }));
  const pages = cardBlocks('Card', topics, { width: 540, height: 600 }, 0).map(wordsOn);
  expect(pages.map((words) => words.filter((each) => each.startsWith('Topic')))).toEqual([
    ['Topic 0', 'Topic 1', 'Topic 1, continued', 'Topic 2'],
    ['Topic 3', 'Topic 3, continued'],
  ]);
});

test('a card starts under a roster that would leave most of its page blank', () => {
  const topics = Array(12).fill({ title: 'Topic', lines: Array(9).fill({ text: 'A rule.' }) });
  const pages = cardBlocks('Card', topics, printArea('a4', 'landscape'), 380);
  expect(pages.map(({ height }) => height <= 380)).toEqual([true, true]);
});

test('a card’s last page is evened out only if its columns differ greatly', () => {
  const pagesOf = (...counts) => {
    const topics = counts.map((count, at) => ({ title: `Topic ${at}`, lines: Array(count).fill({ text: 'A rule.' }) }));
    return cardBlocks('Card', topics, { width: 540, height: 600 }, 0);
  };
  const titles = (page) => wordsOn(page).filter((each) => each.startsWith('Topic'));
  expect(pagesOf(45, 5).map(titles)).toEqual([['Topic 0', 'Topic 0, continued', 'Topic 1']]);
  // Half of 50 lines of 11 points, with a banner and the title.
  expect(pagesOf(45, 5)[0].height).toBeLessThan(350);
  expect(pagesOf(45).map(titles)).toEqual([['Topic 0', 'Topic 0, continued']]);
  expect(pagesOf(15).map(titles)).toEqual([['Topic 0']]);
  expect(pagesOf(40, 25).map(titles)).toEqual([['Topic 0', 'Topic 1']]);
});

test('a card is set close only where that saves a nearly empty page', () => {
  // Two columns of 550 points hold 100 lines of 11 points, or 116 of 9.4.
  const sizesOf = (count) =>
    cardBlocks(
      'Card',
      [{ title: 'Topic', lines: Array(count).fill({ text: 'A rule.' }) }],
      { width: 540, height: 600 },
      0,
    ).map((page) => placedShapes(page.shapes).find(({ shape }) => shape.text === 'A rule.').shape.size);
  expect([96, 110, 124].map(sizesOf)).toEqual([[7.5], [7], [7.5, 7.5]]);
});
