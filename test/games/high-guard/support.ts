import fc from 'fast-check';
import { openFiles } from '../../../src/files/open';
import { entryOf } from '../../../src/fleet/evaluate';
import game from '../../../src/games/high-guard/game';
import { CHOICES, HOLDER_IDS, WARHEADS } from '../../../src/games/high-guard/house-rules/magazines/rounds';
import { addPart, MOST, specOf } from '../../../src/games/high-guard/schema';
import { COMPUTER_MODELS } from '../../../src/games/high-guard/tables/computers';
import { TANKS } from '../../../src/games/high-guard/tables/engineering';
import { FITTINGS } from '../../../src/games/high-guard/tables/fittings';
import { BAYS, SPINAL_CODES, TURRET_WEAPONS } from '../../../src/games/high-guard/tables/weapons';

/** Legal, unarmed, and with some 5,000 tons to spare. */
const CRUISER = {
  typeCode: 'CM',
  techLevel: 13,
  tons: 10_000,
  configuration: 1,
  jump: 2,
  maneuver: 3,
  powerPlant: 5,
  fuel: { parsecs: 2, days: 28 },
  computer: '7',
};

export const FIGHTER = { tons: 20, jump: 0, maneuver: 4, powerPlant: 6, fuel: { days: 28 }, computer: '1' };

export function ship({
  parts = [],
  loadout = {},
  rules = {},
  fit = {},
  name = '',
  className = 'Test',
  quantity = 1,
  ...changes
} = {}) {
  const { blueprint } = specOf({ ...CRUISER, ...changes });
  for (const part of parts) addPart(blueprint, part);
  const { schemas } = game;
  const design = {
    id: className,
    name: className,
    blueprint,
    fit: schemas.fit.parse(fit),
    loadout: schemas.loadout.parse(loadout),
  };
  return entryOf(game, design, schemas.rules.parse(rules), { id: name || className, name, quantity, loadouts: [] });
}

export const turrets = (weapon, count = 1, batteries = count, perTurret = 3) => ({
  kind: 'turret',
  weapon,
  count,
  batteries,
  perTurret,
});
export const bays = (type, count = 1) => ({ kind: 'bay', type, count });
export const custom = (part, count = 1) => ({ kind: 'custom', count, part: { id: 'own', name: 'Own part', ...part } });
export const craft = (tons, more = {}) => ({ kind: 'craft', name: 'Boat', tons, ...more });

export const codes = ({ findings }) => findings.map((finding) => finding.code);
export const details = (changes) => ship(changes).evaluation.details;

export function open(...files) {
  let ids = 0;
  const bytes = (content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content);
  return openFiles(
    files.map(([name, content]) => ({ name, bytes: bytes(content) })),
    { newId: () => `id-${++ids}` },
  );
}

const oneOf = (list) => fc.constantFrom(...(Array.isArray(list) ? list : Object.keys(list)));
/** Mostly small, and now and then the most that a file may hold. */
const upTo = (usual, most, least = 0) =>
  fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: least, max: usual }) },
    { weight: 1, arbitrary: fc.constant(most) },
  );
const tons = (usual) =>
  fc.oneof(
    upTo(usual, MOST.tons),
    fc.nat(usual * 100).map((hundredths) => hundredths / 100),
  );
const count = upTo(40, MOST.count, 1);
const anyName = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 20 }),
  oneOf(['W'.repeat(500), '<Ghost> II', '__proto__', '大和']),
);
const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields });

const anyPart = fc.oneof(
  kind('spinal', { weapon: oneOf(['meson', 'particle']), code: oneOf([...SPINAL_CODES]) }),
  kind('bay', { type: oneOf(BAYS), count }),
  kind('turret', { weapon: oneOf(TURRET_WEAPONS), count, batteries: count, perTurret: fc.integer({ min: 1, max: 3 }) }),
  kind('mixed-turret', { weapons: fc.array(oneOf(TURRET_WEAPONS), { minLength: 1, maxLength: 12 }), count }),
  kind('empty-turret', { sockets: fc.nat(3), count }),
  kind('tank', { type: oneOf(TANKS), tons: tons(5000), purified: fc.boolean() }),
  kind('spare', {
    system: oneOf(['jump', 'maneuver', 'powerPlant', 'mesonScreen', 'blackGlobe']),
    rating: upTo(9, MOST.powerPlant, 1),
    count,
  }),
  kind('spare-bridge', { count }),
  kind('spare-computer', { model: oneOf(COMPUTER_MODELS), count }),
  kind('craft', {
    name: anyName,
    count,
    tons: tons(200),
    crew: fc.nat(3),
    price: tons(50),
    vehicle: fc.boolean(),
    usp: oneOf(['', 'FM-0106611-200000-00003-0, agility 6', 'WWWW-WWWWWWW-WWWWWW-WWWWW']),
    batteries: fc.record({ missile: upTo(3, MOST.count) }),
    launchers: fc.record({ turret: fc.nat(3), sand: fc.nat(1) }),
  }),
  kind('launch-tube', { craftTons: tons(50), count }),
  kind('fitting', { type: oneOf(FITTINGS), count }),
  kind('custom', {
    count,
    part: fc.record({
      id: fc.constant('own'),
      name: anyName,
      tons: fc.integer({ min: -5, max: 50 }),
      percentOfHull: fc.nat(3),
      shots: upTo(5, MOST.shots),
      cardText: anyName,
    }),
  }),
);

/** Anything that the schemas accept, legal or not. */
export const anyShip = fc
  .record({
    name: fc.oneof(fc.constant(''), anyName),
    className: anyName.map((name) => name || 'Test'),
    role: anyName,
    typeCode: oneOf(['', 'BB', 'WWWWWWWW']),
    techLevel: upTo(16, MOST.techLevel),
    tons: fc.oneof(oneOf([1, 7.5, 99, 100, 1000]), upTo(1_000_000, MOST.tons, 1)),
    configuration: fc.integer({ min: 1, max: 9 }),
    armour: upTo(15, MOST.armour),
    jump: upTo(6, MOST.drive),
    maneuver: upTo(6, MOST.drive),
    powerPlant: upTo(30, MOST.powerPlant),
    fuel: fc.record({
      parsecs: fc.nat(6),
      days: upTo(60, MOST.days),
      extraTons: tons(100),
      scoops: fc.boolean(),
      purifier: fc.boolean(),
    }),
    bridge: fc.boolean(),
    computer: fc.option(oneOf(COMPUTER_MODELS), { nil: undefined }),
    mesonScreen: fc.nat(9),
    nuclearDamper: fc.nat(9),
    blackGlobe: fc.nat(9),
    fighterSquadrons: upTo(40, MOST.count),
    crew: fc.record({
      procedure: oneOf(['standard', 'shipyard-book-2', 'shipyard-book-5']),
      marines: upTo(50, MOST.people),
      frozenWatches: upTo(3, MOST.count),
    }),
    magazines: fc.record({
      fixed: fc.record({ bay: tons(100), turret: tons(10), sand: tons(10) }),
      modular: tons(100),
    }),
    parts: fc.array(anyPart, { maxLength: 14 }),
    loadout: fc.record({
      warhead: oneOf([...WARHEADS]),
      byHand: fc.dictionary(oneOf([...HOLDER_IDS]), fc.dictionary(oneOf(CHOICES), upTo(500, MOST.rounds)), {
        maxKeys: 3,
        noNullPrototype: true,
      }),
    }),
    rules: fc.record({ magazines: fc.boolean(), cargoReloads: fc.boolean(), crewSections: fc.boolean() }),
  })
  .map(ship);
