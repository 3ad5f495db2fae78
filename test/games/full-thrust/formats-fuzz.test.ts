import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error';
import { documentsOf } from '../../../src/files/foreign';
import formats from '../../../src/games/full-thrust/formats';
import game from '../../../src/games/full-thrust/game';

const SHIP = {
  name: 'Sample',
  mass: 60,
  hull: { points: 18, rows: 4, stealth: '0', streamlining: 'none' },
  armour: [[3, 0]],
  systems: [
    { name: 'drive', thrust: 4 },
    { name: 'magazine', id: 'm', capacity: 2 },
    { name: 'hangar', id: 'h' },
    { name: 'turret', numArcs: 3, weapons: ['b'] },
  ],
  ordnance: [{ name: 'salvoLauncher', magazine: 'm', leftArc: 'FP', numArcs: 3 }],
  weapons: [{ name: 'beam', id: 'b', class: 2, leftArc: 'F', numArcs: 3 }],
  fighters: [{ type: 'standard', mods: ['fast'], hangar: 'h' }],
};

const placesIn = (value) =>
  Object.entries(value).flatMap(([key, inner]) => [
    [value, key],
    ...(typeof inner === 'object' ? placesIn(inner) : []),
  ]);

test('a damaged ftShipBuilder ship is refused with a message, or opens with real totals', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, -1, 0, 7, 1e9, '3', 'constructor', 'pds'),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 3 }), async (changes) => {
      const ship = structuredClone(SHIP);
      const places = placesIn(ship);
      for (const [at, value] of changes) {
        const [holder, key] = places[at % places.length];
        holder[key] = value;
      }
      const text = JSON.stringify(ship);
      const opened = await formats[0]
        .read({ name: 'ship.json', text, json: JSON.parse(text) })
        .then((reading) => documentsOf(game.id, reading, { newId: () => 'id', passing: true }))
        .catch((thrown) => expect(thrown).toBeInstanceOf(InputError));
      if (!Array.isArray(opened)) return;
      expect(Object.values(game.evaluate(opened[0]).figures).every(Number.isFinite)).toBe(true);
    }),
  );
});
