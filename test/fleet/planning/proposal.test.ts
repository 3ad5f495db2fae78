import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { withProposal } from '../../../src/fleet/planning/proposal';
import { toyDesign, toyFleet, toyGame } from '../toy-game';

const sisters = (count) =>
  toyFleet({
    designs: [toyDesign('Class')],
    ships: range(count).map((at) => ({ id: `s${at}`, name: '', designId: 'Class', quantity: 1, loadouts: [] })),
  });
const loading = (fleet, ids, shells) =>
  withProposal(toyGame, fleet, { changes: Object.fromEntries(ids.map((id) => [id, { loadout: { shells } }])) });
const kept = ({ ships }) =>
  ships.map(({ loadouts }) => loadouts.map(({ name, loadout }) => `${name}: ${loadout.shells}`));

test('one proposal gives all its ships a loadout of one name, however many they are', () => {
  const fleet = sisters(45);
  expect(
    kept(
      loading(
        fleet,
        fleet.ships.map(({ id }) => id),
        4,
      ),
    ),
  ).toEqual(Array(45).fill(['Planned: 4']));
});

test('a later proposal changes the loadout that a ship carries, and gives a sister one of another name', () => {
  expect(kept(loading(loading(sisters(2), ['s0'], 4), ['s0', 's1'], 2))).toEqual([['Planned: 2'], ['Planned 2: 2']]);
});
