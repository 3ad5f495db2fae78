import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flow, heading, paragraph } from '../../src/drawing/blocks';
import { PALETTES } from '../../src/drawing/palette';
import { group, path, rect, text } from '../../src/drawing/shapes';
import { shapesMarkup, toSvg } from '../../src/drawing/svg';
import { tablePieces } from '../../src/drawing/table';
import { boxTrack, damageCells } from '../../src/drawing/tracks';
import { sheetFaults, wordsOn } from '../support/geometry';

const words = fc.string({ unit: fc.constantFrom(...'WMil  Жω大和-'), maxLength: 120 });
const letters = (lines) => lines.join('').replaceAll(' ', '');

test('wrapped words keep every letter and stay inside their width', () => {
  fc.assert(
    fc.property(words, fc.integer({ min: 20, max: 300 }), fc.constantFrom(paragraph, heading), (given, width, set) => {
      const block = set(given, width, { size: 12, bold: true });
      expect(sheetFaults(block, { width, height: Infinity })).toEqual([]);
      expect(letters(wordsOn(block))).toBe(letters([given]));
    }),
  );
});

test('a table in pieces fits the page, and keeps every cell', () => {
  const columns = [{ heading: '1' }, { heading: '2', align: 'middle' }, { heading: '3', align: 'end' }];
  fc.assert(
    fc.property(fc.array(fc.tuple(words, words, words), { maxLength: 30 }), (rows) => {
      const area = { width: 300, height: 200 };
      const pieces = tablePieces({ columns, rows }, area.height, { width: area.width, grid: true });
      expect(pieces.flatMap((piece) => sheetFaults(piece, area))).toEqual([]);
      expect(letters(pieces.flatMap(wordsOn)).replaceAll('123', '')).toBe(letters(rows.flat()));
    }),
  );
});

test('tracks flow on to new lines without overlapping', () => {
  const tracks = [26, 7, 40].map((count, index) => boxTrack(damageCells(`track-${index}`, count), 10));
  expect(sheetFaults(flow(tracks, 150, 4), { width: 150, height: 100 })).toEqual([]);
});

test('markup in a name or an id stays text in SVG', () => {
  const shapes = [text(0, 0, '<Ghost> & "II"\u0007', { size: 8, part: '"><script>' })];
  const svg = toSvg({ width: 10, height: 10, shapes }, PALETTES.colour);
  expect(svg).toContain('>&lt;Ghost&gt; &amp; &quot;II&quot; </text>');
  expect(svg).not.toContain('<script');
});

test('SVG folds a move into the shapes moved, and keeps a turn as a transform', () => {
  const markup = (placing) =>
    shapesMarkup([group(1, 2, [group(10, 20, [rect(100, 200, 5, 5), path('M0 0H9')], placing)])], PALETTES.colour);
  expect(markup({ part: 'gun' })).toBe(
    '<g data-part="gun"><rect x="111" y="222" width="5" height="5"/><path d="M0 0H9" transform="translate(11 22)"/></g>',
  );
  expect(markup({ rotate: 90 })).toBe(
    '<g transform="translate(11 22)rotate(90)"><rect x="100" y="200" width="5" height="5"/><path d="M0 0H9"/></g>',
  );
});

test('a count stays on one line with what it counts', () => {
  expect(wordsOn(paragraph('Mines, 12 × Probe', 40, { size: 8 }))).toEqual(['Mines,', '12 × Probe']);
});
