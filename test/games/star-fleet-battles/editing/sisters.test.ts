import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { newFleet } from '../../../../src/fleet/create';
import { checkFleet } from '../../../../src/fleet/evaluate';
import { carryLoadout, editShip, updateDesign } from '../../../../src/fleet/ship-edits';
import { changeRack, removePart } from '../../../../src/games/star-fleet-battles/editing/edits';
import { addMount, addPart, addRefit, removeRefit } from '../../../../src/games/star-fleet-battles/editing/hull-edits';
import game from '../../../../src/games/star-fleet-battles/game';
import { codesOf, option, rack, raider, specOf } from '../yard';

/** Two ships of one class, each with its own fit and two loadouts. All start as the class's standard. */
function sisters(...changes) {
  const { blueprint, fit, loadout } = specOf(...changes);
  const ships = ['first', 'second'].map((id) => ({
    id,
    name: id,
    designId: 'class',
    quantity: 1,
    fit: structuredClone(fit),
    loadouts: ['open', 'other'].map((name) => ({ id: name, name, loadout: structuredClone(loadout) })),
    loadoutId: 'open',
  }));
  return { ...newFleet(game, 'fleet'), designs: [{ id: 'class', name: 'Class', blueprint, fit, loadout }], ships };
}

const edited = (fleet, ...changes) =>
  changes.reduce((last, change) => produce(last, (draft) => editShip(game, draft, 'first', change)), fleet);

/** The first ship with each of its loadouts, and then the second. */
function everyWay(fleet, read) {
  const [open, other] = ['open', 'other'].map((id) => {
    const carrying = produce(fleet, ({ ships }) => ships.forEach((ship) => carryLoadout(ship, id)));
    return checkFleet(game, carrying).entries;
  });
  return [open[0], other[0], open[1], other[1]].map(read);
}

const loads = ({ evaluation }) =>
  evaluation.details.racks.flatMap(({ load }) => load.map(({ round, count }) => `${count} ${round.short}`)).join(', ');

describe('a new option in a mount', () => {
  it.each([
    ['six spaces leave a rack of four', 'rack-b', [[[3, 'IV']]], '3 IV-F', 'rack-a', '4 I-F'],
    ['type-IVs leave an E rack', 'rack-a', [[[2, 'IV']]], '2 IV-F', 'rack-e', '8 VI-F'],
    ['dogfight drones leave an A rack', 'rack-e', [[[6, 'VI']]], '6 VI-F', 'rack-a', '4 I-F'],
    ['ADD rounds leave a C rack', 'rack-g', [[[1, 'IV']], 4], '1 IV-F, 4 ADD', 'rack-c', '4 I-F'],
    ['two type-IVs stay in a C rack', 'rack-a', [[[2, 'IV']]], '2 IV-F', 'rack-c', '2 IV-F'],
  ])('%s, and a sister keeps hers', (_, old, load, before, next, after) => {
    const fleet = edited(sisters(raider, option(old, 'a'), rack('a', ...load)), option(next, 'a'));
    expect(everyWay(fleet, loads)).toEqual([after, after, before, before]);
  });

  it('takes no unfit load from the option before last', () => {
    const start = sisters(raider, option('rack-b', 'a'), rack('a', [[3, 'IV']]));
    const fleet = edited(start, option('asm-launcher', 'a', 'b'), option('rack-a', 'a'));
    expect(everyWay(fleet, loads)).toEqual(['4 I-F', '4 I-F', '3 IV-F', '3 IV-F']);
  });

  it('can then be overfilled, with a finding', () => {
    const fleet = edited(sisters(raider, option('rack-b', 'a'), rack('a', [[3, 'IV']])), option('rack-a', 'a'));
    const [, other] = everyWay(fleet, (ship) => ship);
    const overfull = produce(other, (draft) =>
      changeRack(draft, other.evaluation.details.racks[0], ({ drones }) => drones[0].count++),
    );
    expect(codesOf(game.evaluate(overfull))).toContain('RACK_OVERFULL');
  });
});

describe('a part added after another is removed', () => {
  const state = (ship) => ({ refits: ship.fit.refits.length, options: ship.fit.options.length, loads: loads(ship) });
  const add = ({ blueprint }) => {
    addPart(blueprint, 'rack-a');
    addMount(blueprint, 'centerline');
  };
  const chosen = [add, (draft) => addRefit(draft, 'Old'), option('rack-a', 'mount-1'), rack('rack-a-1.1', [[2, 'IV']])];
  const exchange = [
    (draft) => removePart(draft, 'rack-a-1'),
    (draft) => removePart(draft, 'mount-1'),
    (draft) => removeRefit(draft, 'refit-1'),
    add,
    (draft) => addRefit(draft, 'New'),
  ];
  const clean = { refits: 0, options: 0, loads: '4 I-F' };

  it('starts clean in a sister when the class is edited in the fleet', () => {
    expect(everyWay(edited(sisters(chosen), ...exchange), state).slice(2)).toEqual([clean, clean]);
  });

  it('starts clean when the class is edited in the library, and the fleet updated', () => {
    const { blueprint, fit, loadout } = specOf(chosen, exchange);
    const design = { id: 'class', name: 'Class', blueprint, fit, loadout };
    const fleet = produce(sisters(chosen), (draft) => updateDesign(game, draft, design));
    expect(everyWay(fleet, state)).toEqual(Array(4).fill(clean));
  });

  it('starts clean where a file still has choices for a part that is gone', () => {
    const stale = sisters(chosen, ({ blueprint }) => Object.assign(blueprint, game.newSpec().blueprint));
    expect(everyWay(edited(stale, ...exchange.slice(3)), state).slice(2)).toEqual([clean, clean]);
  });
});
