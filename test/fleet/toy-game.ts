import { error } from '../../src/core/finding';
import { total } from '../../src/core/total';
import { newFleet } from '../../src/fleet/create';

const POINTS = { key: 'points', label: 'Points', unit: 'pts', unitOfOne: 'pt' };
const SHELL = { id: 'shell', name: 'Shell', price: 1 };

/** Just enough of a game for shared code. A class costs a fee once, and a fleet holds at most `most` ships. */
export const toyGame = {
  id: 'full-thrust',
  usualLimit: 100,
  ceilings: ['TOOMANY'],
  newSpec: () => ({ blueprint: { hull: 10, fee: 0 }, fit: {}, loadout: { shells: 0 }, rules: { most: 99 } }),
  price: () => POINTS,
  evaluate({ blueprint, loadout }) {
    const lines = [{ label: 'Hull', amount: blueprint.hull }, ...(blueprint.gun ? [{ label: 'Gun', amount: 5 }] : [])];
    const points = total(POINTS, [...lines, { label: 'Shells', amount: loadout.shells }]);
    const holders = [{ id: 'rack', takes: [{ munition: SHELL, room: 1 }], load: { shell: loadout.shells } }];
    const findings = blueprint.broken ? [error('BROKEN', '1', 'It is broken.')] : [];
    return { caption: '', price: points.value, totals: [points], figures: {}, holders, findings };
  },
  evaluateFleet(entries, { most, even }) {
    const classes = new Map(entries.map((entry) => [entry.designId, entry.blueprint.fee]));
    const ships = entries.reduce((count, entry) => count + entry.quantity, 0);
    return {
      price: total(POINTS, [
        ...entries.map((entry) => ({ label: entry.name, amount: entry.evaluation.price.mul(entry.quantity) })),
        ...[...classes].map(([label, amount]) => ({ label, amount })),
      ]),
      totals: [],
      findings: [
        ...(ships > most ? [error('TOOMANY', '2', 'Too many.')] : []),
        ...(even && ships % 2 ? [error('UNPAIRED', '3', 'Ships go in pairs.')] : []),
      ],
    };
  },
};

export function toyDesign(id, blueprint = {}) {
  return { id, name: id, notes: '', blueprint: { hull: 10, fee: 0, ...blueprint }, fit: {}, loadout: { shells: 0 } };
}

export const toyFleet = (rest = {}) => ({ ...newFleet(toyGame, 'fleet'), ...rest });
