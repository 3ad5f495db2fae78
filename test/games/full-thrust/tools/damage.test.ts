import { pick } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONSTRUCTIONS } from '../../../../src/games/full-thrust/ship/editions';
import { damage } from '../../../../src/games/full-thrust/tools/damage';
import { anySpec } from '../sheets/generated';
import { entry, ship } from '../ships';

const plan = (options, question = {}) => damage.answer(question, entry(ship(options)));
const ahead = (options, question) => plan(options, question).json.arcs.F;
const gun = (part, options) => ({ ...options, parts: [part] });
const SECOND = { edition: 'second' };
const beam = (size, arcs) => ({ kind: 'beam', class: size, arcs });
const ordnance = true;

describe('one weapon', () => {
  test.each([
    ['a beam die, with rerolls', gun(beam(1)), {}, 4 / 5],
    ['against level-1 screens', gun(beam(1)), { screen: 1 }, 19 / 30],
    ['against level-2 screens', gun(beam(1)), { screen: 2 }, 7 / 15],
    ['a C battery, with none', gun(beam(1), SECOND), {}, 2 / 3],
    ['against level-3 screens', gun(beam(1), SECOND), { screen: 3 }, 1 / 6],
    ['a class-3 beam on the edge of its second band', gun(beam(3)), { range: 24 }, 8 / 5],
    ['and just past it', gun(beam(3)), { range: 25 }, 4 / 5],
    ['level-1 stealth ends it at 30', gun(beam(3)), { range: 31, stealth: 1 }, 0],
    ['level-2 stealth leaves one die at 24', gun(beam(3)), { range: 24, stealth: 2 }, 4 / 5],
    ['an AA megabattery', gun('megaBattery', SECOND), { range: 54 }, 4 / 3],
    ['a graser', gun('graser'), {}, 8 / 5],
    ['a heavy graser', gun({ kind: 'graser', variant: 'heavy' }), { range: 18 }, 7 / 3],
    ['at high intensity', gun({ kind: 'graser', variant: 'heavy', options: ['highIntensity'] }), {}, 14 / 5],
    ['a plasma cannon', gun('plasmaCannon'), {}, 2],
    ['against a screen', gun('plasmaCannon'), { screen: 1 }, 4 / 3],
    ['a gatling battery', gun('gatling'), {}, 24 / 5],
    ['a meson projector', gun('meson'), { range: 48 }, 4 / 5],
    ['a needle beam', gun('needle'), { screen: 2 }, 1 / 2],
    ['in the Fleet Book', gun('needle', { edition: 'fleet-book' }), {}, 1 / 3],
    ['a pulse torpedo', gun('torpedoPulse'), { screen: 2 }, (4 / 6) * 3.5],
    ['against advanced screens', gun('torpedoPulse'), { screen: 2, advancedScreens: true }, (4 / 6) * (10 / 6)],
    ['at long range', gun({ kind: 'torpedoPulse', variant: 'long' }), { range: 45 }, 3.5 / 6],
    ['a variable one set short', gun({ kind: 'torpedoPulse', variant: 'variable' }), { range: 4 }, (5 / 6) * 5.5],
    ['a class-3 K-gun', gun({ kind: 'kgun', class: 3 }), { range: 6 }, (5 / 6) * 4.5],
    ['a class-6 one, which never doubles on a 6', gun({ kind: 'kgun', class: 6 }), { range: 30 }, 11 / 6],
    ['a class-2 railgun', gun({ kind: 'railgun', class: 2 }, SECOND), { range: 18 }, 3 / 2],
    [
      'a fusion flare',
      gun('fusion', { loadout: { settings: [{ part: 'p1', value: 'flare' }] } }),
      { range: 18 },
      8 / 5,
    ],
    ['a gravitic gun', gun('gravitic'), { targetSpeed: 18 }, 2],
    ['a spinal beam, whatever the stealth', gun('spinalBeam'), { range: 24, stealth: 2 }, 48 / 5],
    ['a singularity', gun('spinalSingularity'), { targetMass: 100, screen: 2 }, (4 / 3) * 7],
    ['ECM against a C battery', gun(beam(1), SECOND), { ecm: true }, 1 / 3],
    ['ECM against a beam, whose reroll it spares', gun(beam(1)), { ecm: true }, 1 / 3 + 2 / 15],
    ['ECM against a needle', gun('needle'), { ecm: true }, 1 / 3],
    ['ECM against a torpedo', gun('torpedoPulse'), { ecm: true, range: 30 }, 0],
    ['ECM against a railgun', gun({ kind: 'railgun', class: 3 }, SECOND), { ecm: true, range: 18 }, 2],
    ['ECM against a salvo', gun('salvo'), { ecm: true, ordnance }, 2.5 * 3.5],
    ['a salvo', gun('salvo'), { ordnance }, 3.5 * 3.5],
    // One PDS kills 0 to 5 with chances of 1/2, 1/3, 1/12, 1/18, 1/72 and 1/108.
    [
      'against one PDS',
      gun('salvo'),
      { ordnance, pointDefence: 1 },
      (3.5 / 6) * (21 / 2 + 15 / 3 + 10 / 12 + 6 / 18 + 3 / 72 + 1 / 108),
    ],
    ['a heavy missile against two', gun('missile'), { ordnance, pointDefence: 2 }, (4 / 9) * 10.5],
    ['a plasma bolt against one', gun({ kind: 'pbl', class: 2 }), { ordnance, pointDefence: 1 }, (11 / 6) * 3.5],
    ['a submunition pack', gun('submunition', SECOND), { ordnance, range: 6, screen: 3 }, 2],
    ['a kinetic penetrator', gun('mkp'), { ordnance }, 8 / 3],
    ['a wave gun against advanced screens', gun('spinalWave'), { ordnance, screen: 1, advancedScreens: true }, 10],
    ['a rocket pod', gun('rocketPod'), { ordnance, range: 18 }, 2],
  ])('%s', (_, options, question, mean) => {
    expect(ahead(options, question)).toBeCloseTo(mean, 12);
  });
});

test('of all the weapons in the tables, only those that do no damage of their own are not counted', () => {
  const notCounted = CONSTRUCTIONS.flatMap(({ id, kinds }) =>
    Object.keys(kinds).flatMap((kind) => {
      const built = id === 'savasku' ? { race: id } : { edition: id };
      return plan(gun(kind, built), { ordnance }).json.notCounted;
    }),
  );
  expect([...new Set(notCounted)].sort()).toEqual([
    'Class-1 EMP projector',
    'Class-1 transporter beam',
    'Minelayer',
    'Needle beam',
    'Sun bomb magazine',
  ]);
});

test('each arc has the weapons that bear on it, and the aft arc has none', () => {
  const { json, charts, tables, headline } = plan({
    parts: [beam(1), beam(2, ['AP', 'FP', 'F']), beam(2, ['F', 'FS', 'AS'])],
  });
  expect(json.arcs).toEqual({ F: 4, FS: 2.4, AS: 2.4, A: 0, AP: 2.4, FP: 2.4 });
  expect(tables[0].rows).toEqual([
    ['0–12', '4.00', '2.40', '2.40', '–', '2.40', '2.40'],
    ['12–24', '1.60', '0.80', '0.80', '–', '0.80', '0.80'],
  ]);
  const [curve, polar] = charts;
  expect(curve.series.map(({ name, values }) => [name, values[11], values[12], values[24]])).toEqual([
    ['F', 4, 1.6, 0],
    ['FS, AS, AP, FP', 2.4, 0.8, 0],
  ]);
  expect(polar).toMatchObject({ kind: 'polar', series: [{ values: [4, 2.4, 2.4, 0, 2.4, 2.4] }] });
  expect(headline).toBe('At range 12, against no screens, it does 4 damage a turn in its best arc, fore.');
});

test('a starbase fires aft too', () => {
  const base = { section: { of: 'starbase', wholeMass: 0 }, drive: { thrust: 0, advanced: false } };
  expect(plan(gun(beam(1), base)).json.arcs.A).toBe(0.8);
});

test('a turret lends its arcs to its weapons', () => {
  const { arcs } = plan({ parts: [beam(3, ['F']), { kind: 'turret', arcs: ['FS', 'AS'], holds: ['p1'] }] }).json;
  expect(arcs).toMatchObject({ F: 0, FS: 2.4, AS: 2.4 });
});

test('a pulser keeps its setting, and without one is set for the range asked', () => {
  expect(ahead(gun('pulser', { loadout: { settings: [{ part: 'p1', value: 'long' }] } }))).toBe(0.8);
  expect([12, 24, 48].map((range) => ahead(gun('pulser'), { range }))).toEqual([4.8, 1.6, 0.8]);
});

test('ordnance counts only when asked for, and only as far as there are rounds', () => {
  const launchers = ['AP', 'FP', 'F'].map((first) => ({ kind: 'salvoLauncher', link: 'p1', arcs: [first] }));
  const options = { parts: [{ kind: 'magazine', capacity: 4 }, ...launchers] };
  expect(plan(options).json).toMatchObject({ arcs: { F: 0 }, notCounted: ['Salvo missile launcher'] });
  expect(ahead(options, { ordnance })).toBe(2 * 12.25);
  expect(ahead(options, { ordnance, range: 25 })).toBe(0);
});

test("the missile system's ten missiles against two PDAF do 44/9", () => {
  const options = { ...SECOND, parts: [{ kind: 'missileLauncher', quantity: 2 }, 'missileMagazine'] };
  expect(ahead(options, { ordnance, pointDefence: 2 })).toBeCloseTo(44 / 9, 12);
});

test('a wave gun fires in place of the other weapons', () => {
  expect(ahead({ parts: ['spinalWave', beam(1)] }, { ordnance })).toBe(14);
});

describe("the Sa'Vasku", () => {
  const options = {
    race: 'savasku',
    parts: [{ kind: 'powerGenerators', capacity: 12 }, { kind: 'stinger', quantity: 2 }, 'podLauncher'],
  };

  test('share one pool among their stingers, at a cost that doubles with each band', () => {
    const dice = [12, 24, 36, 48, 60].map((range) => Math.round(ahead(options, { range }) / 0.8));
    expect(dice).toEqual([12, 6, 3, 1, 0]);
    expect(ahead(options, { power: 5 })).toBe(4);
  });

  test('fire a lance pod only where it does more than the dice that it costs', () => {
    expect(ahead(options, { ordnance })).toBe(9.6);
    expect(ahead(options, { ordnance, screen: 2, range: 6 })).toBeCloseTo(9 * (7 / 15) + (4 / 6) * 3.5, 12);
  });

  test('spit a bio-torpedo, for 10 power, where its turns of damage come to more than the dice', () => {
    const biting = (...parts) => ({ race: 'savasku', parts: [{ kind: 'powerGenerators', capacity: 22 }, ...parts] });
    const three = biting({ kind: 'bioTorpedo', quantity: 3 });
    expect([8, 9, 17, 25].map((range) => ahead(three, { ordnance, range }))).toEqual([12, 8, 4, 0]);
    expect(ahead(three, { ordnance, range: 8, infestation: 1 })).toBe(2);
    expect(plan(three).json.notCounted).toEqual(['Bio-torpedo']);
    const both = biting('bioTorpedo', 'stinger');
    expect(ahead(both, { ordnance, range: 8 })).toBe(17.6);
    expect(ahead(both, { ordnance, range: 8, screen: 2 })).toBeCloseTo(6 + 12 * (7 / 15), 12);
  });

  test('have one row for the arcs in which the same nodes bear', () => {
    const biter = { race: 'savasku', parts: [{ kind: 'powerGenerators', capacity: 10 }, 'bioTorpedo'] };
    expect(plan(biter, { ordnance, range: 8 }).tables[1].rows).toEqual([['Bio-torpedo', '1', 'F FS FP', '6.00']]);
  });

  test('cannot spend more than they make', () => {
    expect(() => plan(options, { power: 13 })).toThrow('The ship makes only 12 power, not 13.');
  });
});

test('ECM does nothing with its house rule switched off, and the answer says so', () => {
  const { json, findings } = plan(gun(beam(1), { rules: { navalIntelligence: false } }), { ecm: true });
  expect([json.arcs.F, findings.map(({ code }) => code)]).toEqual([0.8, ['HOUSERULEOFF']]);
});

test('the Fleet Books have no level-3 screens', () => {
  expect(() => plan(gun(beam(1), { edition: 'fleet-book' }), { screen: 3 })).toThrow('no level-3 screens');
});

describe('level 3 under an area screen (Continuum 7.16)', () => {
  test.each([
    ['a beam scores 1 on 5 or 6, with no reroll', beam(1), {}, 2 / 6],
    ['a plasma cannon does its roll less 5', 'plasmaCannon', {}, 1 / 6],
    ['a plasma bolt does its roll less 3', 'pbl', { ordnance }, (1 + 2 + 3) / 6],
    ['a submunition pack loses only its rerolls', 'submunition', { ordnance, range: 6 }, 3 * (4 / 6)],
    ['a pulse torpedo ignores it', 'torpedoPulse', {}, (4 / 6) * 3.5],
    ['or loses 2 to advanced screens', 'torpedoPulse', { advancedScreens: true }, (4 / 6) * (10 / 6)],
  ])('%s', (_, part, question, mean) => {
    expect(ahead(gun(part), { ...question, screen: 3 })).toBeCloseTo(mean);
  });

  test('five launcher missiles score as at level 2', () => {
    const parts = ['missileLauncher', { kind: 'missileMagazine', capacity: 1 }];
    expect(ahead({ parts }, { ordnance, screen: 3 })).toBeCloseTo(5 * (2 / 6));
  });

  test('the answer says what it takes', () => {
    expect(plan(gun(beam(1)), { screen: 3 }).reasons.join(' ')).toMatch(/area screen.*Sixes do not roll again/);
  });
});

test('a battery of beams equals a count of every roll', () => {
  const SCORES = [
    [0, 0, 0, 1, 1, 2],
    [0, 0, 0, 0, 1, 2],
    [0, 0, 0, 0, 1, 1],
    [0, 0, 0, 0, 0, 1],
  ];
  const battery = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.subarray(['P', 'F', 'S'], { minLength: 1 }));
  const question = fc.record({
    range: fc.integer({ min: 1, max: 40 }),
    screen: fc.integer({ min: 0, max: 3 }),
    ecm: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(battery, { maxLength: 6 }), question, (batteries, asked) => {
      const { arcs } = plan({ ...SECOND, parts: batteries.map(([size, covered]) => beam(size, covered)) }, asked).json;
      for (const arc of ['F', 'S', 'A', 'P']) {
        let total = 0;
        for (const [size] of batteries.filter(([, covered]) => covered.includes(arc))) {
          for (let die = Math.ceil(asked.range / 12); die <= size; die++) {
            for (let face = 0; face < 6; face++) total += SCORES[asked.screen][face - Number(asked.ecm)] ?? 0;
          }
        }
        expect(arcs[arc]).toBeCloseTo(total / 6, 10);
      }
    }),
  );
});

test('for any ship the answer is plain data, its table agrees with its plot, and more defence never hurts', () => {
  fc.assert(
    fc.property(anySpec, fc.integer({ min: 1, max: 50 }), fc.boolean(), (spec, range, withOrdnance) => {
      const question = { range, ordnance: withOrdnance };
      const open = damage.answer(question, entry(spec));
      const guarded = damage.answer(
        { ...question, screen: 2, advancedScreens: true, ecm: true, pointDefence: 2 },
        entry(spec),
      );
      expect(structuredClone(open)).toEqual(open);
      const band = open.json.bands.find(({ upTo }) => range <= upTo);
      for (const [arc, mean] of Object.entries(open.json.arcs)) {
        expect(band?.arcs[arc] ?? 0).toBe(mean);
        expect(guarded.json.arcs[arc]).toBeLessThanOrEqual(mean);
      }
    }),
    { numRuns: 50 },
  );
});

describe('a question that is not asked', () => {
  test('is one for a weapon that the ship lacks', () => {
    const idle = (part) => damage.idleFields(entry(ship(gun(part))));
    expect(idle(beam(1))).toEqual(['targetSpeed', 'targetMass', 'infestation', 'power']);
    expect(idle('gravitic')).toEqual(['targetMass', 'infestation', 'power']);
  });

  test('would have made no difference to any ship', () => {
    const unusual = { targetSpeed: 30, targetMass: 400, infestation: 1, power: 0 };
    fc.assert(
      fc.property(anySpec, (spec) => {
        const idle = pick(unusual, damage.idleFields(entry(spec)));
        const [usual, changed] = [{}, idle].map((more) => damage.answer({ ordnance, ...more }, entry(spec)).json);
        expect(changed.bands).toEqual(usual.bands);
      }),
      { numRuns: 50 },
    );
  });
});

describe('a sun bomb', () => {
  const fed = (size, loadout) => ({
    loadout,
    parts: [
      { kind: 'kgun', class: size, quantity: 2 },
      { kind: 'sunBombMagazine', link: 'p1' },
    ],
  });

  test('is fired by one gun, in place of its shot, for 3d6 whatever the screens', () => {
    // A class-3 K-gun's hit does 4.5 on average, and at range 30 it hits on a 6.
    expect(ahead(fed(3), { ordnance, range: 30, screen: 2 })).toBe(10.5 + 0.75);
    expect(ahead(fed(3), { ordnance, range: 30, pointDefence: 1 })).toBe(8.75 + 0.75);
    expect(ahead(fed(3), { ordnance, range: 31 })).toBe(0);
    expect(plan(fed(3), { ordnance }).json.notCounted).toEqual([]);
  });

  test('is kept back where the gun does more', () => {
    expect(ahead(fed(12), { ordnance, range: 6 })).toBe(ahead(fed(12), { range: 6 }));
  });

  test('is not counted from an empty magazine, or from a class-1 gun', () => {
    for (const options of [fed(3, { stores: [{ part: 'p2', rounds: {} }] }), fed(1)]) {
      expect(plan(options, { ordnance }).json).toEqual(plan(options).json);
    }
  });
});
