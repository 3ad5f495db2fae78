import { expect, it } from 'vitest';
import { masonry, widthOfColumns } from '../../../../src/games/star-fleet-battles/sheets/masonry';
import { placedShapes } from '../../../support/geometry';

const tile = (columns, height, more) => ({
  least: widthOfColumns(columns),
  draw: (width) => ({ width, height, shapes: [] }),
  ...more,
});

it('squeezes a tile down a free column rather than leave one out', () => {
  // Two tiles of two columns cannot stand side by side in three, nor 80 and 80 one above the other in 100.
  const area = { width: widthOfColumns(3), height: 100 };
  expect(masonry([tile(2, 80), tile(2, 80)], area).rest).toHaveLength(1);
  expect(masonry([tile(2, 80), tile(2, 80, { squeezed: widthOfColumns(1) })], area).rest).toEqual([]);
});

it('sets the tallest tiles first if their own order leaves one out', () => {
  // In order, the two short tiles head both columns, and leave 66 under each for a tile of 90.
  const area = { width: 230, height: 100 };
  expect(masonry([tile(1, 30), tile(1, 30), tile(1, 90)], area).rest).toEqual([]);
});

it('keeps tiles apart when it gives up the columns', () => {
  const tiles = [130, 130, 130].map((least) => ({
    least,
    draw: (width) => ({ width, height: 50, shapes: [{ kind: 'rect', x: 0, y: 0, width, height: 50 }] }),
  }));
  const { block, rest } = masonry(tiles, { width: 420, height: 60 });
  const [first, second] = placedShapes(block.shapes).filter(({ shape }) => shape.kind === 'rect');
  expect(rest).toEqual([]);
  expect(second.left - first.right).toBeGreaterThan(2);
});
