import fc from 'fast-check';
import { ARCS, EDITIONS, MUNITION_IDS, RACES } from '../../../../src/games/full-thrust/schema';
import { CONSTRUCTIONS } from '../../../../src/games/full-thrust/ship/editions';
import { GUNBOATS, WING_MODS, WING_TYPES } from '../../../../src/games/full-thrust/tables/craft';
import { entry, ship } from '../ships';

const entries = CONSTRUCTIONS.flatMap(({ kinds }) => Object.entries(kinds));
const upTo = (max, min = 0) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const keysOf = (table) => Object.keys(table ?? {});
const partId = upTo(12, 1).map((number) => `p${number}`);
const numbered = (prefix) => (rows) => rows.map((row, index) => ({ ...row, id: `${prefix}${index}` }));

const name = fc.oneof(
  fc.constantFrom(
    '',
    'Vigilant',
    '<Ghost> II',
    'Адмирал Ушаков',
    '宇宙戦艦しなの',
    'a\nb\r\nc'.repeat(60),
    'W'.repeat(500),
    '艦'.repeat(500),
  ),
  fc.string({ maxLength: 60 }),
);

// Launchers, magazines and turrets come up often, so that links between them do too.
const linking = entries.filter(
  ([kind, { linksTo, store }]) => linksTo || store || ['turret', 'kgun', 'hangar', 'missileLauncher'].includes(kind),
);
const others = [
  ['custom', {}],
  ['constructor', {}],
  ['W'.repeat(200), {}],
];

const part = fc
  .oneof(fc.constantFrom(...entries, ...others), fc.constantFrom(...linking, ...others))
  .chain(([kind, { variants, options }]) =>
    fc.record({
      kind: fc.constant(kind),
      quantity: fc.constantFrom(1, 1, 1, 2, 2, 3, 13),
      class: fc.constantFrom(1, 2, 3, 4, 100),
      variant: fc.constantFrom(undefined, ...keysOf(variants)),
      options: fc.subarray(keysOf(options)),
      arcs: maybe(fc.subarray([...ARCS])),
      capacity: maybe(fc.constantFrom(0, 1, 4, 9, 30, 10_000)),
      link: maybe(partId),
      holds: fc.array(partId, { maxLength: 4 }),
      system: fc.constant('own'),
    }),
  );

const customSystem = fc.record({
  id: fc.constant('own'),
  name,
  icon: maybe(fc.constantFrom(...entries.map(([kind]) => kind), 'toString')),
  letters: fc.constantFrom('', 'X', 'WW', 'WWW', '砲艦隊'),
  mass: fc.constant({ by: 'fixed', amount: 1 }),
  points: fc.constant({ by: 'fixed', amount: 3 }),
  arcs: upTo(6),
  ammunition: fc.constantFrom(0, 1, 5, 100),
  races: fc.constant([]),
  text: name,
});

const wing = fc.record({
  type: fc.constantFrom(...keysOf(WING_TYPES), 'W'.repeat(200)),
  mods: fc.subarray(keysOf(WING_MODS)),
  quantity: upTo(3, 1),
  hangar: maybe(partId),
});

const squadron = fc.record({
  boats: fc.array(fc.constantFrom(...keysOf(GUNBOATS), 'raft'), { maxLength: 20 }),
  ftl: fc.boolean(),
  ecm: upTo(3),
  rack: maybe(partId),
});

const store = fc.record({ part: partId, rounds: fc.dictionary(fc.constantFrom(...MUNITION_IDS), upTo(23)) });

/** Any spec that the schemas accept, legal or not. */
export const anySpec = fc
  .record({
    edition: fc.constantFrom(...EDITIONS),
    race: maybe(fc.constantFrom(...RACES)),
    type: maybe(name),
    mass: fc.oneof(upTo(300, 1), upTo(60, 1), fc.constant(2000)),
    flawed: fc.boolean(),
    section: fc.constantFrom(undefined, undefined, { of: 'starbase', wholeMass: 0 }, { of: 'ship', wholeMass: 900 }),
    orientation: fc.constantFrom('alpha', 'beta'),
    hull: fc.record({
      boxes: upTo(250),
      rows: upTo(6, 3),
      stealth: upTo(2),
      streamlining: fc.constantFrom('none', 'full'),
    }),
    armour: fc.array(fc.record({ plain: upTo(60), regenerating: upTo(5) }), { maxLength: 4 }),
    drive: fc.record({ thrust: fc.constantFrom(0, 1, 4, 12, 100), advanced: fc.boolean() }),
    ftl: maybe(fc.record({ advanced: fc.boolean(), tow: fc.constantFrom(0, 50) })),
    parts: fc.array(part, { maxLength: 14, size: 'max' }),
    customSystems: fc.tuple(customSystem),
    loadout: fc.record({
      stores: fc.array(store, { maxLength: 5 }),
      wings: fc.array(wing, { maxLength: 3 }).map(numbered('wing')),
      squadrons: fc.array(squadron, { maxLength: 2 }).map(numbered('squadron')),
    }),
  })
  .map(ship);

export const anyShip = fc
  .tuple(anySpec, name, name)
  .map(([spec, own, className]) => entry(spec, { name: own, className }));
