import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { validate } from '../../../src/core/validate';
import { CANDIDATES } from '../../../src/games/high-guard/editing/catalogue';
import { craftFrom } from '../../../src/games/high-guard/editing/craft';
import { convertToMagazine, setDrive } from '../../../src/games/high-guard/editing/edits';
import { offersOf } from '../../../src/games/high-guard/editing/offers';
import { fitToTechLevel } from '../../../src/games/high-guard/editing/tech-level';
import game from '../../../src/games/high-guard/game';
import { bayFactor, bearing, turretFactor } from '../../../src/games/high-guard/ship/weapons';
import { anyShip, bays, codes, craft, custom, details, FIGHTER, ship, turrets } from './support';

const specIn = ({ blueprint, fit, loadout, rules }) => ({ blueprint, fit, loadout, rules });

test('a ship with no jump drive has a navigator only by Shipyard’s Book 2 procedure, and the working says so', () => {
  const navigator = (procedure) =>
    details({ tons: 400, jump: 0, crew: { procedure } }).crew.sections.find(({ name }) => name === 'Navigator');
  expect(navigator('standard')).toBeUndefined();
  expect(navigator('shipyard-book-2')).toMatchObject({
    people: 1,
    working: expect.stringContaining('jump drive or not'),
  });
});

test("a boat's passengers have a medic only by Shipyard's Book 2 procedure", () => {
  const aboard = (procedure) => details({ ...FIGHTER, passengers: { middle: 4 }, crew: { procedure } }).crew.total;
  expect([aboard('standard'), aboard('shipyard-book-2')]).toEqual([1, 2]);
});

describe('lines of the worksheet', () => {
  test.each([
    ['a planetoid', { configuration: 8 }, 'hull', 2000, 9],
    ['a buffered planetoid', { configuration: 9 }, 'hull', 3500, 7.5],
    ['armour 4 at TL 13', { armour: 4 }, 'armour', 1000, 700],
    ['armour 1 at TL 9', { armour: 1, techLevel: 9 }, 'armour', 800, 320],
    ['jump-2', {}, 'jump', 300, 1200],
    ['a 1-G drive, raised to a ton', { ...FIGHTER, maneuver: 1 }, 'maneuver', 1, 1.5],
    ['power plant-5 at TL 8', { techLevel: 8 }, 'powerPlant', 2000, 6000],
    [
      'a purifier for 587.5 tons at TL 15',
      { techLevel: 15, fuel: { extraTons: 587.5, purifier: true } },
      'purifier',
      9,
      0.09,
    ],
    [
      'a tenth-size purifier',
      { fuel: { extraTons: 4000, purifier: true }, rules: { smallPurifiers: true } },
      'purifier',
      10,
      0.06,
    ],
    ["a small craft's bridge", { ...FIGHTER, tons: 10 }, 'bridge', 4, 0.1],
    ['drop tanks', { parts: [{ kind: 'tank', type: 'drop', tons: 5550 }] }, 'tank-1', 0, 5.56],
    ['exterior tanks', { parts: [{ kind: 'tank', type: 'exterior', tons: 100 }] }, 'tank-1', 0, 0.15],
    ['collapsible tanks, empty', { parts: [{ kind: 'tank', type: 'collapsible', tons: 200 }] }, 'tank-1', 2, 0.1],
    ['an empty bay', { parts: [bays('empty-50', 2)] }, 'bay-1', 100, 1],
    ['turrets at Book 2 prices', { paysForTurrets: true, parts: [turrets('beam', 2)] }, 'turret-1', 2, 8.2],
    ['a small craft in a large hull', { parts: [craft(50)] }, 'craft-1', 65, 0.13],
    ['a ship in a large hull', { parts: [craft(100)] }, 'craft-1', 110, 0.22],
    ['a craft on a dispersed structure', { configuration: 7, parts: [craft(50)] }, 'craft-1', 50, 0.1],
    ['a vehicle', { parts: [craft(4, { vehicle: true })] }, 'craft-1', 4, 0],
    ['a launch tube', { parts: [{ kind: 'launch-tube', craftTons: 50 }] }, 'launch-tube-1', 1250, 2.5],
    [
      'a part of 10 tons and 1% of the hull',
      { parts: [custom({ tons: 10, percentOfHull: 1, price: 2, pricePerTon: 0.1 }, 2)] },
      'custom-1',
      220,
      26,
    ],
  ])('%s', (_, changes, part, tons, price) => {
    const item = details(changes).items.find((each) => each.part === part);
    expect([item.tons.valueOf(), item.price.valueOf()]).toEqual([tons, price]);
  });
});

describe('factors', () => {
  test.each([
    ['missile', 30, 12, 6],
    ['missile', 30, 13, 7],
    ['beam', 2, 9, 2],
    ['pulse', 2, 9, 1],
    ['plasma', 20, 12, 7],
    ['fusion', 1, 14, 5],
    ['sand', 8, 7, 4],
    ['sand', 8, 10, 6],
    ['particle', 10, 15, 7],
    ['barbette', 10, 15, 6],
  ])('%s: %i weapons at TL %i give factor %i', (weapon, weapons, techLevel, factor) => {
    expect(turretFactor(weapon, weapons, techLevel)).toBe(factor);
  });

  test('bays follow the tech level', () => {
    expect([7, 9, 10, 12, 15].map((techLevel) => bayFactor('missile-100', techLevel))).toEqual([7, 7, 8, 9, 9]);
    expect([13, 14, 15].map((techLevel) => bayFactor('meson-100', techLevel))).toEqual([3, 5, 9]);
  });

  test('batteries bear by size, halves rounding up, and never fewer than one', () => {
    expect([bearing(20, 19_999), bearing(20, 20_000), bearing(5, 30_000), bearing(1, 1e6)]).toEqual([20, 19, 5, 1]);
  });

  test('agility is rounded down from exact energy', () => {
    // 4.4 EP less 1.1 is exactly 3% of the hull.
    const changes = { tons: 110, jump: 0, powerPlant: 4, computer: '1', parts: [custom({ energy: 1.1 })] };
    expect(details(changes).ratings.agility).toBe(3);
    expect(details({ ...changes, parts: [custom({ energy: 1.11 })] }).ratings.agility).toBe(2);
  });
});

describe('the USP', () => {
  test('takes a letter from Z backwards for a figure above 33, and skips one in plain use', () => {
    const { usp } = details({ parts: [turrets('sand', 33), turrets('missile', 60)] });
    const [sand, missile] = [usp.groups[1][1], usp.groups[2][4]];
    expect([sand.batteries, missile.batteries, usp.substitutions]).toEqual(['Z', 'Y', ['Y=60']]);
  });

  test('may count crew sections', () => {
    expect(details({ tons: 60_000, rules: { crewSections: true } }).usp).toMatchObject({
      text: 'CM-P12357Z-000000-00000-0',
      substitutions: ['Z=60'],
    });
  });

  test('has a second line with tanks on', () => {
    const { usp, withTanks } = details({ jump: 5, parts: [{ kind: 'tank', type: 'drop', tons: 10_000 }] });
    expect([usp.withTanks, withTanks.agility]).toEqual(['CM-L121272', 1]);
  });

  test("lowers a bridgeless craft's computer, and says why", () => {
    const digit = details({ ...FIGHTER, bridge: false, computer: '2' }).usp.groups[0][5];
    expect([digit.char, digit.explain()]).toEqual(['1', 'Model/2, one model lower for want of a bridge']);
  });
});

describe('crew and quarters', () => {
  test('a large ship is manned by section, and its heads of section sleep alone', () => {
    const { crew, quarters } = details({
      parts: [bays('missile-100', 2), craft(30, { crew: 2 })],
      crew: { marines: 10, frozenWatches: 2 },
    });
    expect(Object.fromEntries(crew.sections.map(({ name, people }) => [name, people]))).toEqual({
      Command: 11,
      Engineering: 21,
      Gunnery: 5,
      Flight: 4,
      Service: 20,
      Marines: 10,
      Medical: 1,
    });
    expect(quarters).toEqual({ staterooms: 7 + 65 / 2, couches: 0, lowBerths: 2 * 8 });
  });

  test('a small craft needs a gunner for a second type of weapon, but none for sand', () => {
    const mixed = (...weapons) => details({ ...FIGHTER, bridge: false, parts: [{ kind: 'mixed-turret', weapons }] });
    expect([mixed('missile', 'sand').crew.total, mixed('missile', 'pulse', 'sand').quarters.couches]).toEqual([1, 2]);
  });

  test('building time takes the lower entry, and later ships go 40% faster', () => {
    expect(details({ tons: 19_000 }).weeks).toEqual({ first: 160, later: 115 });
  });
});

const spare = (system, rating) => ({ kind: 'spare', system, rating });
const spareComputer = (model) => ({ kind: 'spare-computer', model });

const BROKEN = [
  ['TLRANGE', { techLevel: 16 }],
  ['HULLSIZE', { tons: 1_000_001 }],
  ['OVERTONS', { parts: [custom({ tons: 6000 })] }],
  ['CARGO', { leastCargo: 6000 }],
  ['TECHLEVEL', { computer: '8' }],
  ['TECHLEVEL', { techLevel: 8, jump: 0, tons: 900, computer: '1', parts: [turrets('beam')] }],
  ['ARMOUR', { armour: 14 }],
  ['ARMOUR', { armour: 1, configuration: 7 }],
  ['SMALLPLANETOID', { ...FIGHTER, configuration: 8 }],
  ['COLLAPSIBLE', { parts: [{ kind: 'tank', type: 'collapsible', tons: 6000 }] }],
  ['QUARTERS', { quarters: { staterooms: 10 } }],
  ['QUARTERS', { quarters: { staterooms: 99 }, passengers: { low: 1 } }],
  ['CROWDED', { quarters: { staterooms: 32 } }],
  ['SMALLSTATEROOM', { parts: [{ kind: 'fitting', type: 'small-stateroom', count: 1 }] }],
  ['IDLETUBE', { parts: [{ kind: 'launch-tube', craftTons: 10 }, craft(20)] }],
  ['BUDGET', { budget: 100 }],
  ['DRIVERATING', { maneuver: 7, powerPlant: 7 }],
  ['SMALLJUMP', { ...FIGHTER, jump: 1, fuel: { days: 28, parsecs: 1 } }],
  ['PLANT', { powerPlant: 2 }],
  ['FRACTIONALPLANT', { powerPlant: 4.5 }],
  ['OVERENERGY', { parts: [bays('meson-100', 3)] }],
  ['ENDURANCE', { fuel: { parsecs: 2, days: 27 } }],
  ['JUMPFUEL', { fuel: { parsecs: 1, days: 28 } }],
  // Its 300-ton drive makes jump-1 at 12,000 tons.
  ['JUMPFUEL', { fuel: { parsecs: 0, days: 28 }, parts: [{ kind: 'tank', type: 'exterior', tons: 2000 }] }],
  ['SCOOPS', { configuration: 7, fuel: { parsecs: 2, days: 28, scoops: true } }],
  ['BRIDGE', { bridge: false }],
  ['COMPUTER', { computer: undefined }],
  ['COMPUTER', { computer: '3' }],
  ['COMPUTER', { tons: 900, computer: '1' }],
  ['COMPUTER', { ...FIGHTER, computer: '1fib' }],
  ['COMPUTER', { ...FIGHTER, computer: undefined, bridge: false }],
  ['HARDPOINTS', { parts: [turrets('sand', 101)] }],
  ['HARDPOINTS', { tons: 999, parts: [bays('empty-50')] }],
  [
    'SPINAL',
    {
      tons: 50_000,
      parts: [
        { kind: 'spinal', weapon: 'meson', code: 'E' },
        { kind: 'spinal', weapon: 'particle', code: 'E' },
      ],
    },
  ],
  ['MIXEDMOUNTS', { parts: [bays('missile-50'), turrets('missile')] }],
  ['MIXEDMOUNTS', { parts: [turrets('beam'), turrets('pulse')] }],
  ['MIXEDFACTORS', { parts: [turrets('beam'), turrets('beam', 2, 1)] }],
  ['TURRETFULL', { parts: [turrets('fusion')] }],
  ['BATTERIES', { parts: [turrets('beam', 11, 1)] }],
  ['BATTERIES', { parts: [turrets('beam', 4, 3)] }],
  ['MIXEDTURRET', { parts: [{ kind: 'mixed-turret', weapons: ['beam', 'sand'] }] }],
  ['SCREENFACTOR', { techLevel: 15, parts: [{ kind: 'spare', system: 'mesonScreen', rating: 10 }] }],
  ['BLACKGLOBE', { techLevel: 15, blackGlobe: 1 }],
  ['BLACKGLOBE', { techLevel: 15, parts: [spare('blackGlobe', 1)] }],
  ['TECHLEVEL', { parts: [spare('nuclearDamper', 4)] }],
  ['TECHLEVEL', { parts: [spareComputer('8')] }],
  ['SPARECOMPUTER', { parts: [spareComputer('3')] }],
  ['SPARECOMPUTER', { ...FIGHTER, parts: [spareComputer('1fib')] }],
  ['SMALLJUMP', { ...FIGHTER, parts: [spare('jump', 1)] }],
  ['PLANT', { parts: [spare('maneuver', 6)] }],
  ['COMPUTER', { tons: 900, computer: '2', parts: [spare('jump', 3)] }],
  ['VEHICLE', { parts: [craft(20, { vehicle: true, design: { id: 'Gnat' } })] }],
  ['VEHICLE', { parts: [craft(100, { vehicle: true })] }],
  ['CAPACITORS', { parts: [{ kind: 'fitting', type: 'capacitor', count: 5 }] }],
];

describe('findings', () => {
  test('a new design, and the ships that these cases start from, have none', () => {
    expect([game.evaluate(game.newSpec()), ship().evaluation, ship(FIGHTER).evaluation].flatMap(codes)).toEqual([]);
  });

  test.each(BROKEN)('%s alone is found in case %#, and each fix mends it', (code, changes) => {
    const broken = ship(changes);
    expect(codes(broken.evaluation)).toEqual([code]);
    for (const fix of broken.evaluation.findings[0].fixes ?? []) {
      expect(codes(game.evaluate(produce(specIn(broken), fix.apply))), fix.label).not.toContain(code);
    }
  });

  test.each([
    ['a spare computer too small for the hull', ['error'], { parts: [spareComputer('3')] }],
    ['one that controls only a shorter jump', ['warning'], { tons: 900, parts: [spareComputer('1')] }],
    ['lesser spares that serve', [], { parts: [spareComputer('4'), spare('jump', 1), spare('powerPlant', 1)] }],
    ['a vehicle with a USP', ['error'], { parts: [craft(20, { vehicle: true, usp: 'FM-0106611-200000-00003-0' })] }],
    ['one that is only large', ['warning'], { parts: [craft(100, { vehicle: true })] }],
    ['one of under 100 tons', [], { parts: [craft(99, { vehicle: true })] }],
  ])('%s gives %j', (_, severities, changes) => {
    expect(ship(changes).evaluation.findings.map(({ severity }) => severity)).toEqual(severities);
  });

  test('a part of an unknown kind is kept and reported, and a faulty known part is refused by its field', () => {
    const { blueprint, ...rest } = game.newSpec();
    const stranger = { id: 'x', kind: 'tractor', power: 3 };
    const kept = validate(game.schemas.blueprint, { ...blueprint, parts: [stranger] });
    expect([kept.parts, codes(game.evaluate({ ...rest, blueprint: kept }))]).toEqual([[stranger], ['UNKNOWNPART']]);
    const faulty = { ...blueprint, parts: [{ id: 'x', kind: 'bay', type: 'missile-50', count: 'two' }] };
    expect(() => validate(game.schemas.blueprint, faulty)).toThrow(/parts\[0\].*count.*Expected a number/);
  });
});

describe('the designer', () => {
  test('steps every part down to a lower tech level', () => {
    const parts = [{ kind: 'spinal', weapon: 'meson', code: 'J' }, bays('fusion-50'), turrets('particle', 1, 1, 1)];
    const advanced = ship({
      techLevel: 11,
      armour: 15,
      jump: 4,
      fuel: { parsecs: 4 },
      computer: '9fib',
      nuclearDamper: 9,
      parts,
    });
    expect(produce(advanced.blueprint, fitToTechLevel)).toMatchObject({
      armour: 11,
      jump: 2,
      fuel: { parsecs: 2 },
      computer: '5fib',
      nuclearDamper: 0,
      parts: [{ code: 'A' }, { type: 'plasma-50' }],
    });
  });

  test('takes out low berths below TL 9, with those who sleep in them', () => {
    const { blueprint } = ship({ techLevel: 8, crew: { frozenWatches: 1 }, passengers: { low: 4 } });
    expect(produce(blueprint, fitToTechLevel)).toMatchObject({ crew: { frozenWatches: 0 }, passengers: { low: 0 } });
  });

  test('mends an overfull hull with the next hundred tons that hold it', () => {
    // 30 bays need 30,000 tons for their hardpoints.
    const mended = (changes, code) => {
      const before = ship(changes);
      const fix = before.evaluation.findings.find((each) => each.code === code).fixes.at(-1);
      return produce(specIn(before), fix.apply).blueprint.tons;
    };
    expect(mended({ parts: [bays('missile-50', 30)] }, 'HARDPOINTS')).toBe(30_000);
    const parts = [custom({ tons: 8_000 })];
    const tons = mended({ parts }, 'OVERTONS');
    expect([tons % 100, codes(ship({ parts, tons }).evaluation)]).toEqual([0, []]);
    expect(codes(ship({ parts, tons: tons - 100 }).evaluation)).toEqual(['OVERTONS']);
    const hopeless = ship({ armour: 13, jump: 4, maneuver: 6, powerPlant: 20 }).evaluation.findings;
    expect(hopeless.find(({ code }) => code === 'OVERTONS').fixes).toEqual([]);
  });

  test('takes the jump fuel off a small craft with its jump drive', () => {
    const boat = ship({ ...FIGHTER, jump: 1, fuel: { parsecs: 1, days: 28 } });
    const [fix] = boat.evaluation.findings.find(({ code }) => code === 'SMALLJUMP').fixes;
    expect(produce(specIn(boat), fix.apply).blueprint).toMatchObject({ jump: 0, fuel: { parsecs: 0 } });
  });

  test('gives a longer jump its fuel and its plant', () => {
    expect(produce(ship().blueprint, (draft) => setDrive(draft, 'jump', 6))).toMatchObject({
      fuel: { parsecs: 6 },
      powerPlant: 6,
    });
  });

  test('offers each part at its cost on this hull, and says why one is barred', () => {
    const cruiser = ship({ parts: [bays('missile-50')] });
    const offers = Object.values(CANDIDATES).flatMap((page) => offersOf(cruiser, page(cruiser.blueprint)));
    const offer = (name) => offers.find((each) => each.name === name);
    expect(offer('Spare bridge')).toMatchObject({ aside: '200 t · MCr50', barred: undefined });
    expect(offer('50-ton missile bay')).toMatchObject({
      aside: '50 t · MCr12.5',
      note: 'Factor 8, 2 more crew',
    });
    const [midge] = offersOf(cruiser, [{ group: '', part: { kind: 'craft', name: 'Midge', tons: 20, price: 12 } }]);
    // A hangar takes 130% of a small craft's tons, at Cr2,000 a ton.
    expect(midge.aside).toBe('26 t · MCr0.052');
    expect(midge.note).toContain('MCr12 for the craft');
    expect(offer('50-ton meson bay').barred).toContain('TL 15 is needed');
    expect(offer('Triple missile turret').barred).toContain('one sort and mount');
  });

  test('takes a craft from the library at 80% of its price, with its crew and launchers', () => {
    // Hull 2.4, drives 1.1 and 7.2, bridge 0.1, computer 2, racks 2.25: MCr15.05.
    expect(craftFrom(ship({ ...FIGHTER, parts: [turrets('missile')] }))).toMatchObject({
      tons: 20,
      crew: 1,
      price: 12.04,
      usp: 'CM-0104611-000000-00003-0, agility 4',
      launchers: { turret: 3 },
      design: { firstShipExtra: 3.1605 },
    });
  });

  test("turns a player's own magazine into a modular one", () => {
    const { blueprint } = ship({ parts: [custom({ name: 'Missile Magazine', tons: 10 }, 2)] });
    expect(produce(blueprint, (draft) => convertToMagazine(draft, blueprint.parts[0]))).toMatchObject({
      magazines: { modular: 20 },
      parts: [],
    });
  });
});

describe('any ship that a file can hold', () => {
  test('evaluates to finite figures and a well-formed USP, with tons that add up', () => {
    fc.assert(
      fc.property(anyShip, ({ blueprint, evaluation: { figures, totals, details, findings } }) => {
        const { usp, ...numbers } = figures;
        expect(Object.values(numbers).every(Number.isFinite)).toBe(true);
        expect(usp).toMatch(/^\w+-\w{7}-\w{6}-\w{5}-\w$/);
        expect(totals[0].value.add(details.cargo).valueOf()).toBe(blueprint.tons);
        const words = [
          ...details.usp.groups.flat().map((digit) => digit.explain()),
          ...findings.map((each) => each.message),
        ];
        expect(words.join()).not.toMatch(/NaN|undefined|Infinity/);
      }),
    );
  });

  test('survives saving unchanged, and so does the result of every fix', () => {
    fc.assert(
      fc.property(anyShip, (any) => {
        const fixed = any.evaluation.findings
          .flatMap(({ fixes = [] }) => fixes)
          .map((fix) => produce(specIn(any), fix.apply));
        for (const spec of [specIn(any), ...fixed]) {
          const saved = JSON.parse(JSON.stringify(spec));
          for (const key of Object.keys(saved)) expect(game.schemas[key].parse(saved[key])).toEqual(saved[key]);
        }
      }),
      { numRuns: 30 },
    );
  });

  test('has a JSON Schema', () => {
    for (const schema of Object.values(game.schemas))
      expect(z.toJSONSchema(schema, { io: 'input' }).type).toBe('object');
  });
});

test('a part’s working has its fixed tons as well as its share of the hull', () => {
  const { items } = details({ tons: 19_900, parts: [custom({ tons: 5, percentOfHull: 1 })] });
  const { tons, working } = items.find(({ label }) => label === 'Own part');
  expect([tons.valueOf(), working]).toEqual([204, '5 tons and 1% of the hull']);
});
