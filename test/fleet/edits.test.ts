import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { fleetSchema, hullCount } from '../../src/fleet/documents';
import { checkFleet, hullsOf } from '../../src/fleet/evaluate';
import * as roster from '../../src/fleet/roster-edits';
import { addLoadout, copyToSisters, editShip, removeLoadout, updateDesign } from '../../src/fleet/ship-edits';
import { effectOfUpdate } from '../../src/fleet/planning/update-effect';
import { toyDesign, toyFleet, toyGame } from './toy-game';

const after = (fleet, change) => produce(fleet, (draft) => void change(draft));
const prices = (fleet) => checkFleet(toyGame, fleet).entries.map((entry) => entry.evaluation.price.valueOf());
const sisters = after(toyFleet(), (fleet) => [1, 2].forEach(() => roster.addShip(fleet, toyDesign('sloop'))));

test('loading one ship leaves its sister and the design as they were', () => {
  const loaded = after(sisters, (fleet) => editShip(toyGame, fleet, 'ship-1', (spec) => (spec.loadout.shells = 3)));
  expect(prices(loaded)).toEqual([13, 10]);
  expect(loaded.designs).toBe(sisters.designs);
  expect(prices(after(loaded, (fleet) => copyToSisters(toyGame, fleet, 'ship-1')))).toEqual([13, 13]);
  expect(prices(after(loaded, (fleet) => removeLoadout(fleet.ships[0], 'loadout-1')))).toEqual([10, 10]);
});

test('copying to sisters keeps a loadout that one of them had made for itself', () => {
  const load = (fleet, ship, shells) =>
    after(fleet, (draft) => editShip(toyGame, draft, ship, (spec) => (spec.loadout.shells = shells)));
  const copied = after(load(load(sisters, 'ship-2', 5), 'ship-1', 3), (fleet) =>
    copyToSisters(toyGame, fleet, 'ship-1'),
  );
  const again = after(load(copied, 'ship-1', 4), (fleet) => copyToSisters(toyGame, fleet, 'ship-1'));
  expect(again.ships[1].loadouts.map(({ name, loadout }) => [name, loadout.shells])).toEqual([
    ['Loadout 1', 5],
    ['Loadout 2', 4],
  ]);
});

test('a change to the blueprint, and the load that comes with it, reaches the whole class', () => {
  const armed = after(sisters, (fleet) =>
    editShip(toyGame, fleet, 'ship-1', (spec) => {
      spec.blueprint.gun = true;
      spec.loadout.shells = 2;
    }),
  );
  expect(prices(armed)).toEqual([17, 17]);
  expect(armed.ships).toBe(sisters.ships);
});

test('a changed library design reaches the fleet only when it is asked for', () => {
  const bigger = toyDesign('sloop', { hull: 20 });
  expect(prices(after(sisters, (fleet) => roster.addShip(fleet, bigger)))).toEqual([10, 10, 10]);
  expect(prices(after(sisters, (fleet) => updateDesign(toyGame, fleet, bigger)))).toEqual([20, 20]);
});

test('an update is priced for all the ships of its class, and says if it would break a rule', () => {
  const bigger = toyDesign('sloop', { hull: 20 });
  const within = (limit) => effectOfUpdate(toyGame, { ...sisters, limit }, bigger);
  expect([within(40).from, within(40).to].map(Number)).toEqual([20, 40]);
  expect([40, 39, 19].map((limit) => within(limit).breaks)).toEqual([false, true, true]);
  expect(effectOfUpdate(toyGame, { ...sisters, limit: 5 }, toyDesign('sloop', { hull: 9 })).breaks).toBe(false);
});

test('a row of three is numbered alike whether printed or split', () => {
  const three = after(sisters, (fleet) => Object.assign(fleet.ships[0], { name: 'Wasp', quantity: 3 }));
  const names = (fleet) => hullsOf(checkFleet(toyGame, fleet).entries).map((ship) => ship.name);
  expect(names(three)).toEqual(['Wasp 1', 'Wasp 2', 'Wasp 3', '']);
  expect(names(after(three, (fleet) => roster.splitRow(fleet, 'ship-1')))).toEqual(names(three));
  const unnamed = after(three, (fleet) => (fleet.ships[0].name = ''));
  expect(names(unnamed)).toEqual(['sloop 1', 'sloop 2', 'sloop 3', 'sloop 4']);
  expect(names(after(unnamed, (fleet) => roster.splitRow(fleet, 'ship-1')))).toEqual([
    'sloop 1',
    'sloop 2',
    'sloop 3',
    '',
  ]);
});

test('namesakes in different rows are numbered through the fleet, past any number in use', () => {
  const rows = [
    ['Wasp', 1],
    ['Wasp 2', 1],
    ['Wasp', 2],
    ['', 1],
    ['', 1],
  ];
  const fleet = after(sisters, (draft) => {
    draft.ships = rows.map(([name, quantity], at) => ({ ...draft.ships[0], id: `row-${at}`, name, quantity }));
  });
  const { name } = fleet.designs[0];
  const names = hullsOf(checkFleet(toyGame, fleet).entries).map((ship) => ship.name);
  expect(names).toEqual(['Wasp 1', 'Wasp 2', 'Wasp 3', 'Wasp 4', `${name} 1`, `${name} 2`]);
});

test('ships are listed under their squadrons, and move within them', () => {
  const order = (fleet) => checkFleet(toyGame, fleet).entries.map((entry) => entry.id);
  const moved = after(sisters, (fleet) => roster.moveShip(fleet, 'ship-1', roster.addSquadron(fleet)));
  expect(order(moved)).toEqual(['ship-2', 'ship-1']);
  expect(order(after(moved, (fleet) => roster.shiftShip(fleet, 'ship-1', -1)))).toEqual(['ship-2', 'ship-1']);
  expect(order(after(sisters, (fleet) => roster.shiftShip(fleet, 'ship-1', 1)))).toEqual(['ship-2', 'ship-1']);
});

test('a fleet over its limit says by how much, and its fix mends it', () => {
  const over = { ...sisters, limit: 15 };
  const { findings, legal } = checkFleet(toyGame, over);
  expect([legal, findings[0].message]).toEqual([
    false,
    'The fleet costs 20 pts, which is 5 pts over its limit of 15 pts.',
  ]);
  expect(checkFleet(toyGame, after(over, findings[0].fixes[0].apply)).legal).toBe(true);
});

test('any run of edits leaves a fleet that opens, with the ships that it should have', () => {
  const anything = z.unknown();
  const schema = fleetSchema({
    ...toyGame,
    schemas: { blueprint: anything, fit: anything, loadout: anything, rules: anything },
  });
  // Each gives the number of hulls that it adds.
  const edits = [
    (fleet, _, n) => (roster.addShip(fleet, toyDesign(`class-${n % 3}`), 1 + n), 1 + n),
    (fleet, ship) => (roster.removeShip(fleet, ship.id), -ship.quantity),
    (fleet, ship) => (roster.addSister(fleet, ship.id), 1),
    (fleet, ship) => (roster.splitRow(fleet, ship.id), 0),
    (fleet, ship) => (roster.moveShip(fleet, ship.id, roster.addSquadron(fleet)), 0),
    (fleet, ship) => (roster.disbandSquadron(fleet, ship.squadronId), 0),
    (fleet, ship, n) => (roster.shiftShip(fleet, ship.id, n % 2 ? 1 : -1), 0),
    (fleet, ship) => (addLoadout(fleet, ship.id), 0),
    (_, ship, n) => (removeLoadout(ship, `loadout-${n}`), 0),
    (fleet, ship) => (copyToSisters(toyGame, fleet, ship.id), 0),
    (fleet, ship, n) => (editShip(toyGame, fleet, ship.id, (spec) => (spec.loadout.shells = n)), 0),
  ];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(50), fc.nat(3)), { maxLength: 30, size: 'max' }),
      (steps) => {
        let [fleet, hulls] = [sisters, 2];
        for (const [edit, place, n] of steps) {
          fleet = after(
            fleet,
            (draft) => draft.ships.length > 0 && (hulls += edit(draft, draft.ships[place % draft.ships.length], n)),
          );
        }
        expect(schema.parse(fleet)).toEqual(fleet);
        expect(hullCount(fleet)).toBe(hulls);
      },
    ),
  );
});
