import { produce } from 'immer';
import { newFleet } from '../../src/fleet/create';
import { checkFleet } from '../../src/fleet/evaluate';
import { editShip, updateDesign } from '../../src/fleet/ship-edits';

/** Two ships of one class, of which the second carries this loadout. Edits are made from the first. */
export function sisters(game, { blueprint, fit, loadout }, own) {
  const design = { id: 'class', name: 'Test', notes: '', blueprint, fit, loadout };
  const hull = { name: '', designId: 'class', quantity: 1, loadouts: [] };
  const second = { ...hull, id: 'second', loadouts: [{ id: 'own', name: 'Own', loadout: own }], loadoutId: 'own' };
  const pairIn = (fleet) => ({
    ships: checkFleet(game, fleet).entries,
    edited: (change) => pairIn(produce(fleet, (draft) => editShip(game, draft, 'first', change))),
    updated: (spec) => pairIn(produce(fleet, (draft) => updateDesign(game, draft, { ...design, ...spec }))),
  });
  return pairIn({ ...newFleet(game, 'fleet'), designs: [design], ships: [{ ...hull, id: 'first' }, second] });
}
