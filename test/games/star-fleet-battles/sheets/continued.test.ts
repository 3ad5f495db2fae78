import { expect, it } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { masonry, widthOfColumns } from '../../../../src/games/star-fleet-battles/sheets/masonry';
import { gridTiles } from '../../../../src/games/star-fleet-battles/sheets/tiles';
import { placedShapes, wordsOn } from '../../../support/geometry';
import { A4, part, ship } from './ships';

const tile = (height, continues = false) => ({
  least: widthOfColumns(1),
  continues,
  draw: (width) => ({ width, height, shapes: [{ kind: 'rect', x: 0, y: 0, width, height }] }),
});

it.each([
  ['the highest free place is to the left', [tile(20), tile(60), tile(30, true)], 2, 200],
  ['the tiles are set tallest first', [...[10, 30, 31, 32, 40].map((high) => tile(high)), tile(80, true)], 3, 100],
])('a continuation stands under or to the right of its first part when %s', (_, tiles, columns, height) => {
  const { block, rest } = masonry(tiles, { width: widthOfColumns(columns), height });
  const placed = placedShapes(block.shapes).filter(({ shape }) => shape.kind === 'rect');
  const [first, second] = tiles.slice(-2).map((each) => placed.find((at) => at.shape.height === each.draw(0).height));
  expect(rest).toEqual([]);
  expect(second.left >= first.right || second.top >= first.bottom).toBe(true);
  expect(second.left).toBeGreaterThanOrEqual(first.left);
});

it('each piece of a table names the group that it starts in, once', () => {
  const rows = Array.from({ length: 40 }, (_, index) => ['Reloads', `Drone ${index}`]);
  const tiles = gridTiles({ columns: [{ heading: 'Where' }, { heading: 'Aboard' }], rows }, { grouped: true });
  const names = tiles.map((each) => wordsOn(each.draw(200, 6)).filter((words) => words === 'Reloads').length);
  expect(names).toEqual([1, 1]);
});

it('a second table of racks says that it is continued', () => {
  const words = wordsOn(sheets.draw(ship({ add: [part('rack', 'rack-a', 14)] }), { area: A4 })[0]);
  expect(words.filter((each) => each.startsWith('DRONE RACKS'))).toEqual(['DRONE RACKS', 'DRONE RACKS, CONTINUED']);
});
