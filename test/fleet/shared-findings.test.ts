import { produce } from 'immer';
import { expect, test } from 'vitest';
import { newFleet } from '../../src/fleet/create';
import { checkFleet } from '../../src/fleet/evaluate';
import { sharedFindings } from '../../src/fleet/shared-findings';
import { fixSisters } from '../../src/fleet/ship-edits';
import { game, ship } from '../games/full-thrust/ships';

const EMPTY = { ...ship().loadout, stores: [{ part: 'p1', rounds: {} }] };

/** A class with a magazine and no launcher. Each row is a name, and whether it sails with the magazine empty. */
function fleetOf(...rows) {
  const design = { ...ship({ parts: [{ kind: 'magazine', capacity: 6 }] }), id: 'class', name: 'Kestrel' };
  const ships = rows.map(([name, empty], at) => ({
    id: `ship-${at}`,
    name,
    designId: 'class',
    quantity: 1,
    loadouts: [{ id: 'own', name: 'Own', loadout: EMPTY }],
    ...(empty && { loadoutId: 'own' }),
  }));
  return { ...newFleet(game, 'fleet'), designs: [design], ships };
}

const shared = (fleet, code, most) =>
  sharedFindings(checkFleet(game, fleet).entries, most).filter(({ finding }) => finding.code === code);
const mended = (fleet, code, label) =>
  produce(fleet, (draft) => fixSisters(game, draft, shared(fleet, code)[0], label));
const mixed = fleetOf(['', true], ['Van', true], ['', false], ['', true]);

test.each([
  ['NOLAUNCHER', undefined, 'Kestrel (3 ships) and Van'],
  ['PARTLOADED', undefined, 'Kestrel (2 of 3 ships) and Van'],
  ['NOLAUNCHER', 1, 'Kestrel (3 ships) and 1 other'],
])('%s is told once, with at most %s names', (code, most, about) => {
  expect(shared(mixed, code, most)).toMatchObject([{ about }]);
});

test('a fix to a loadout is made in every sister, and a fix to the class only once', () => {
  expect(shared(mended(mixed, 'PARTLOADED', 'Fill it'), 'PARTLOADED')).toEqual([]);
  expect(mended(mixed, 'NOLAUNCHER', 'Add a launcher').designs[0].blueprint.parts).toMatchObject([
    { kind: 'magazine' },
    { kind: 'salvoLauncher', quantity: 1 },
  ]);
});
