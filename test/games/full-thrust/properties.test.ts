import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { setRace } from '../../../src/games/full-thrust/editing/hull';
import { offersFor } from '../../../src/games/full-thrust/editing/offers';
import { addPart, copyPart, removePart, setQuantity } from '../../../src/games/full-thrust/editing/parts';
import { ARCS, EDITIONS, MOST, MUNITION_IDS, RACES } from '../../../src/games/full-thrust/schema';
import { CONSTRUCTIONS } from '../../../src/games/full-thrust/ship/editions';
import { edited, entry, errorsOf, figuresOf, game, readShip, ship, shipBuilder } from './ships';

const kinds = CONSTRUCTIONS.flatMap((each) => Object.entries(each.kinds));
const oneOf = (values) => fc.constantFrom(...new Set([...values, '__proto__']));
const keysOf = (field) => oneOf(kinds.flatMap(([, kind]) => Object.keys(kind[field] ?? {})));
const upTo = (most, least = 0) =>
  fc.oneof(fc.integer({ min: least, max: Math.min(most, 6) }), fc.integer({ min: least, max: most }));
const some = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const list = (each, maxLength = 3) => fc.array(each, { maxLength });
const ids = fc.constantFrom('p1', 'p2', 'p3', 'p4', 'gone');
const editions = fc.constantFrom(...EDITIONS);
const races = fc.constantFrom(...RACES);

const parts = some(
  { kind: oneOf(kinds.map(([kind]) => kind)), quantity: upTo(MOST.quantity, 1) },
  {
    class: upTo(MOST.class),
    variant: keysOf('variants'),
    options: list(keysOf('options')),
    arcs: list(fc.constantFrom(...ARCS), 8),
    capacity: upTo(MOST.capacity),
    link: ids,
    holds: list(ids),
  },
);

/** Anything that the schemas accept, however senseless. */
const anyShips = some(
  {
    edition: editions,
    mass: upTo(MOST.mass, 1),
    flawed: fc.boolean(),
    civilian: fc.boolean(),
    orientation: fc.constantFrom('alpha', 'beta'),
    hull: some({ boxes: upTo(MOST.boxes), rows: upTo(6, 3), stealth: upTo(2) }),
    armour: list(some({ plain: upTo(MOST.armour), regenerating: upTo(MOST.armour) }), 7),
    drive: some({ thrust: upTo(MOST.thrust), advanced: fc.boolean() }),
    parts: list(parts, 8),
    loadout: some({
      stores: list(
        some({
          part: ids,
          rounds: fc.dictionary(fc.constantFrom(...MUNITION_IDS), upTo(MOST.rounds), { noNullPrototype: true }),
        }),
      ),
      wings: list(
        some(
          { id: ids, type: oneOf(['light', 'attack']), mods: list(oneOf(['heavy'])), quantity: upTo(MOST.quantity, 1) },
          { hangar: ids },
        ),
      ),
      squadrons: list(
        some({ id: ids, boats: list(oneOf(['beam']), 8), ftl: fc.boolean(), ecm: upTo(3) }, { rack: ids }),
      ),
    }),
  },
  { race: races },
).map(ship);

/** Ships as the editor makes them: one step after another from a new design. */
const steps = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.nat().map((pick) => (draft, spec) => {
      const offers = offersFor(spec, []);
      addPart(draft, offers[pick % offers.length].wanted);
    }),
  },
  fc.tuple(fc.constantFrom(copyPart, removePart, setQuantity), fc.nat()).map(
    ([change, pick]) =>
      (draft, { blueprint }) =>
        change(
          draft,
          blueprint.parts[pick % blueprint.parts.length]?.id,
          blueprint.parts[pick % blueprint.parts.length]?.capacity ? 1 : 3,
        ),
  ),
  editions.map((edition) => (draft) => setEdition(draft, edition)),
  races.map((race) => (draft) => setRace(draft, race)),
);
const builtShips = list(steps, 10).map((all) =>
  all.reduce((spec, step) => edited(spec, (draft) => step(draft, spec)), game.newSpec()),
);

function expectValid(spec) {
  for (const key of ['blueprint', 'fit', 'loadout', 'rules'])
    expect(game.schemas[key].parse(spec[key])).toEqual(spec[key]);
}

const exported = (spec) => shipBuilder.writeDesign(entry(spec), '').text;

test('anything evaluates to figures that are the sums of their lines, exports, and stays valid under any fix', () => {
  fc.assert(
    fc.property(anyShips, (spec) => {
      const { totals, figures, findings } = game.evaluate(spec);
      expect(totals.map(({ value }) => value.valueOf())).toEqual(
        [figures.massUsed, figures.points, figures.cpv].filter(Number.isFinite),
      );
      expect(findings.map(({ message }) => message).join()).not.toMatch(/undefined|NaN|\[object/);
      expect(JSON.parse(exported(spec)).mass).toBe(spec.blueprint.mass);
      for (const { apply } of findings.flatMap(({ fixes = [] }) => fixes)) expectValid(edited(spec, apply));
    }),
  );
});

test('a ship built in the editor is valid, and comes back from ftShipBuilder the same, trip after trip', async () => {
  await fc.assert(
    fc.asyncProperty(builtShips, async (spec) => {
      expectValid(spec);
      const back = await readShip(JSON.parse(exported(spec)));
      expect(figuresOf(back)).toEqual(figuresOf(spec));
      expect(new Set(errorsOf(back))).toEqual(new Set(errorsOf(spec)));
      expect(await readShip(JSON.parse(exported(back)))).toEqual(back);
    }),
  );
});
