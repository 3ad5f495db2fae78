import { expect, test } from 'vitest';
import { total } from '../../../src/core/total';
import { compareShips, firstRivals, rivalFrom } from '../../../src/fleet/planning/compare';
import fullThrust from '../../../src/games/full-thrust/game';
import highGuard from '../../../src/games/high-guard/game';
import sfb from '../../../src/games/star-fleet-battles/game';
import { entry, ship as fullThrustShip } from '../../games/full-thrust/ships';
import { ship as highGuardShip, turrets } from '../../games/high-guard/support';
import { launcher, part, ship as sfbShip } from '../../games/star-fleet-battles/sheets/ships';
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
    ['Gun', '–', '5 pts'],
    ['Shells', '2 pts', 'free'],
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

function partsThatDiffer(game, ...ships) {
  const { tables } = compareShips(
    ships.map((ship) => rivalFrom(game, '', ship)),
    game.price(ships[0].rules),
  );
  return tables.find(({ title }) => title === 'Parts that differ').rows;
}

test('Star Fleet Battles: weapons, boxes and shields differ though the BPV does not', () => {
  const add = [launcher(), part('guns', 'phaser-1', 4, ['RA']), part('flag', 'flag-bridge', 2)];
  const shields = (first) => ({ shields: [first, 20, 20, 20, 20, 20] });
  const rows = partsThatDiffer(sfb, sfbShip({ add, blueprint: shields(34) }), sfbShip({ blueprint: shields(10) }));
  expect(rows).toEqual(
    expect.arrayContaining([
      ['ASM launcher FP', '1', '–'],
      ['Phaser-1 RA', '4', '–'],
      ['Flag bridge boxes', '2', '–'],
      ['Shield #1', '34', '10'],
    ]),
  );
  expect(rows.map(([name]) => name)).not.toContain('Shield #2');
});

test('Full Thrust: arcs differ though the price does not, and the order of the parts is no difference', () => {
  const armed = (...arcs) => {
    const spec = fullThrust.newSpec();
    const parts = arcs.map((arc, at) => ({ id: `beam-${at}`, kind: 'beam', class: 3, quantity: 1, arcs: [arc] }));
    const ship = { ...spec, blueprint: { ...spec.blueprint, parts } };
    return { ...ship, evaluation: fullThrust.evaluate(ship) };
  };
  expect(partsThatDiffer(fullThrust, armed('F', 'FP'), armed('FP', 'F'), armed('F', 'F'))).toEqual([
    ['Class-3 beam: arcs', 'F; FP', 'F; FP', '2 × F'],
  ]);
});

test.each([
  ['npv', '2 for 10 pts'],
  ['cpv', '2 for 10 CPV'],
])('Full Thrust by %s: a part of no mass shows its price, and not the other kind of points', (pricing, cell) => {
  const ships = [[{ kind: 'damageControl', quantity: 2 }], []].map((parts) =>
    entry(fullThrustShip({ parts, rules: { pricing } })),
  );
  expect(partsThatDiffer(fullThrust, ...ships)).toEqual([[expect.stringMatching(/damage control/i), cell, '–']]);
});

test('Full Thrust: a wing that costs CPV but no points is free by points', () => {
  const wing = { id: 'wing', type: 'assault', mods: ['robot'], quantity: 1, hangar: 'p1' };
  const ships = [[wing], []].map((wings) => entry(fullThrustShip({ parts: ['hangar'], loadout: { wings } })));
  expect(partsThatDiffer(fullThrust, ...ships)).toEqual([['Robot assault shuttle wing', 'free', '–']]);
});

test('High Guard: the same turrets in other batteries differ', () => {
  // Thirty missile racks are factor 6 and three are factor 2, each one better at TL 13.
  const ships = [1, 10].map((batteries) => highGuardShip({ parts: [turrets('missile', 10, batteries)] }));
  expect(partsThatDiffer(highGuard, ...ships)).toEqual(
    expect.arrayContaining([
      ['Missiles: batteries of factor 7', '1', '–'],
      ['Missiles: batteries of factor 3', '–', '10'],
    ]),
  );
});

test('High Guard: loads differ by their price, which is no part of the ship’s', () => {
  // A triple turret has nine ready rounds: Cr5,000 each, or Cr100,000 if nuclear at TL 13.
  const ships = ['conventional', 'nuclear'].map((warhead) =>
    highGuardShip({ parts: [turrets('missile')], loadout: { warhead } }),
  );
  expect(partsThatDiffer(highGuard, ...ships)).toContainEqual(['Ordnance, beside the price', 'Cr45,000', 'Cr900,000']);
});

test('Star Fleet Battles: the tables of a player’s own weapon differ', () => {
  const armed = (damage) => {
    const table = [
      ['Range', '0-4'],
      ['Damage', damage],
    ];
    const customParts = [{ ...sfb.newCustomPart('own'), name: 'Ion lance', table }];
    return sfbShip({ add: [part('lance', 'custom:own')], blueprint: { customParts } });
  };
  expect(partsThatDiffer(sfb, armed('6'), armed('60'))).toEqual([['Ion lance: Damage', '6', '60']]);
});
