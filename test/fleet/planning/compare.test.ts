import { expect, test } from 'vitest';
import { total } from '../../../src/core/total';
import { compareShips, firstRivals } from '../../../src/fleet/planning/compare';
import { toyDesign, toyGame } from '../toy-game';

const rival = (title, blueprint, shells) => ({
  title,
  evaluation: toyGame.evaluate({ ...toyDesign(title, blueprint), loadout: { shells } }),
});

test('a comparison names what was added and removed, and prices the difference', () => {
  const { headline, tables, json } = compareShips(
    [rival('Old', {}, 2), rival('New', { gun: true }, 0)],
    toyGame.price(),
  );
  expect(headline).toBe('New: +3 pts');
  expect(json.ships[1]).toMatchObject({ difference: 3, added: ['Gun'], removed: ['Shell'] });
  expect(tables[1].rows).toEqual([
    ['Shells', '2 pts', 'free'],
    ['Gun', '–', '5 pts'],
  ]);
});

test('so many of one part share a row, and more than two ships show the price alone', () => {
  const [MASS, PRICE] = [{ key: 'mass', label: 'Mass' }, toyGame.price()];
  const withGuns = (label, guns) => ({
    title: label,
    evaluation: {
      ...rival('', {}, 0).evaluation,
      totals: [total(MASS, [{ label, amount: guns }]), total(PRICE, [{ label, amount: 5 * guns }])],
    },
  });
  const ships = [withGuns('Gun', 1), withGuns('3 × Gun', 3), withGuns('1,000 × Gun', 1000)];
  expect(compareShips(ships.slice(0, 2), PRICE).tables[1].rows).toEqual([
    ['Gun', '1 mass, 5 pts', '3 for 3 mass, 15 pts'],
  ]);
  expect(compareShips(ships, PRICE).tables[1].rows).toEqual([['Gun', '5 pts', '3 for 15 pts', '1,000 for 5,000 pts']]);
});

test('a comparison starts with the first two ships that differ, or with one ship’s loadouts', () => {
  const [plain, armed] = [{}, {}];
  const all = [
    { key: 'a', shipId: 'a', carried: true, evaluation: plain },
    { key: 'sister', shipId: 'sister', carried: true, evaluation: plain },
    { key: 'b spare', shipId: 'b', carried: false, evaluation: {} },
    { key: 'b', shipId: 'b', carried: true, evaluation: armed },
  ];
  expect(firstRivals(all).map(({ key }) => key)).toEqual(['a', 'b']);
  expect(firstRivals(all, 'b').map(({ key }) => key)).toEqual(['b', 'b spare']);
});

test.each([1, 5])('%i ships are refused', (count) => {
  expect(() => compareShips(Array(count).fill(rival('Old', {}, 0)), toyGame.price())).toThrow(
    `Compare 2 to 4 ships, not ${count}.`,
  );
});
