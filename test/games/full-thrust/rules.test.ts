import { describe, expect, test } from 'vitest';
import { FAULTY_SHIPS } from './faulty-ships';
import { edited, entry, errorsOf, figuresOf, fixed, game, ship, warningsOf } from './ships';

test.each(FAULTY_SHIPS)('$code is found, and each of its fixes mends it (%#)', ({ code, severity, spec }) => {
  expect(errorsOf(spec)).toEqual(severity === 'error' ? [code] : []);
  const finding = game.evaluate(spec).findings.find((each) => each.code === code);
  expect(finding).toMatchObject({ severity, part: expect.any(String) });
  expect(finding.fixes.length).toBeGreaterThan(0);
  for (const { label, apply } of finding.fixes) {
    const mended = edited(spec, apply);
    expect(errorsOf(mended), label).toEqual([]);
    expect(warningsOf(mended), label).not.toContain(code);
  }
});

describe('excess mass', () => {
  // 24 boxes, 16 of drive, 8 of FTL, 4 of armour and 31 of systems.
  const cruiser = ship({ mass: 80, armour: [{ plain: 4, regenerating: 0 }], parts: [{ kind: 'pds', quantity: 31 }] });

  test('can be mended five ways', () => {
    expect(game.evaluate(cruiser).findings[0].fixes.map(({ label }) => label)).toEqual([
      'Cut the hull to 21 boxes',
      'Raise the mass to 84',
      // 26 boxes, 17 of drive and 9 of FTL at 86 are one too many.
      "Keep the hull's strength, at mass 87",
      'Take off 3 armour',
      'Cut the thrust to 3',
    ]);
  });

  test('the larger hull is the least that fits, though the drives grow with it', () => {
    expect(figuresOf(fixed(cruiser, 'OVERMASS', 'Raise the mass to 84'))).toMatchObject({ mass: 84, massUsed: 84 });
    expect(errorsOf(edited(cruiser, ({ blueprint }) => (blueprint.mass = 83)))).toEqual(['OVERMASS']);
  });
});

describe('sections', () => {
  test("one section's drives are sized for the whole ship", () => {
    const stern = ship({ mass: 200, section: { of: 'ship', wholeMass: 500 }, drive: { thrust: 2, advanced: false } });
    // 60 boxes, and 10% of 500 for each drive.
    expect(figuresOf(stern)).toMatchObject({ massUsed: 160, points: 200 + 120 + 100 + 100 });
  });

  test('a starbase is not asked for drives, and may have a shipyard', () => {
    const base = fixed(ship({ parts: ['shipyard'] }), 'NOTSTATION', 'Make it a starbase');
    expect(game.evaluate(base)).toMatchObject({ caption: 'Starbase, mass 100', findings: [{ code: 'UNUSEDMASS' }] });
  });
});

test("a store's finding cites the rule that the store comes from", () => {
  const ruleFor = (kind, rounds) =>
    game.evaluate(ship({ parts: [kind], loadout: { stores: [{ part: 'p1', rounds }] } })).findings[0].rule;
  expect(ruleFor('missileMagazine', { ecmMissile: 30 })).toBe('Missile system');
  expect(ruleFor('mineLayer', { mine: 3 })).toBe('Continuum 6.10');
});

test.each([
  ['Picket cruiser', 50, 'CL'],
  ['heavy cruiser', 50, 'CA'],
  ['Drone carrier', 104, 'CVE'],
  ['Pocket destroyer', 60, 'DH'],
  ['Survey ship', 50, 'CL'],
])('a %s of mass %i is a %s on the roster', (type, mass, code) => {
  expect(game.evaluate(ship({ type, mass })).details.code).toBe(code);
});

test("a Sa'Vasku ship of three boxes has all its power in three rows", () => {
  const parts = [{ kind: 'powerGenerators', capacity: 4 }];
  const { hullRows } = game.evaluate(ship({ race: 'savasku', mass: 15, hull: { boxes: 3 }, parts })).details;
  expect(hullRows.map(({ generator }) => generator)).toEqual([1, 1, 2, undefined]);
});

test('berths make room for extra parties', () => {
  const parts = [
    { kind: 'marines', quantity: 8 },
    { kind: 'bay', variant: 'troop', capacity: 3 },
  ];
  expect(errorsOf(ship({ parts }))).toEqual([]);
});

test('a loadout may name parts that are gone', () => {
  const loadout = { stores: [{ part: 'gone', rounds: { salvo: 9 } }], settings: [{ part: 'gone', value: 'long' }] };
  expect(figuresOf(ship({ loadout }))).toEqual(figuresOf(ship()));
  expect(errorsOf(ship({ loadout }))).toEqual([]);
});

describe('fleets', () => {
  // Bare hulls with FTL and thrust 4 cost 2.2 points a mass.
  const hulls = (mass, quantity, options) => entry(ship({ mass, ...options }), { id: `m${mass}`, quantity });
  const check = (entries, rules, limit) => game.evaluateFleet(entries, { ...game.newSpec().rules, ...rules }, limit);
  const findings = (...args) => check(...args).findings.map(({ code, severity }) => `${code} ${severity}`);

  test('cost the sum of their ships', () => {
    expect(check([hulls(40, 3), hulls(100, 1)]).price.value.valueOf()).toBe(3 * 88 + 220);
  });

  test('a patrol battle has no capital ships, and at most half its points in cruisers', () => {
    const patrol = { composition: 'patrol' };
    expect(findings([hulls(50, 4), hulls(40, 1)], patrol, 880)).toEqual([]);
    expect(findings([hulls(50, 4), hulls(40, 1)], patrol, 879)).toEqual(['OVERCRUISERS error']);
    expect(findings([hulls(91, 1)], patrol, 1000)).toEqual(['PATROLCAPITAL error']);
    expect(findings([hulls(90, 1)], patrol, 1000)).toEqual([]);
    const section = { section: { of: 'ship', wholeMass: 160 } };
    expect(findings([hulls(80, 2, section)], patrol, 1000)).toEqual(['PATROLCAPITAL error']);
  });

  test('capital ships count with their fighters, and without a limit the total is the measure', () => {
    const half = { composition: 'half-capitals' };
    const wings = [{ id: 'w', type: 'standard', mods: [], quantity: 1, hangar: 'p1' }];
    const carrier = hulls(100, 1, { parts: ['hangar'], loadout: { wings } });
    expect(findings([carrier], half, 2 * 265)).toEqual([]);
    expect(findings([carrier], half, 2 * 264)).toEqual(['OVERCAPITALS error']);
    expect(findings([hulls(100, 1), hulls(50, 2)], half)).toEqual([]);
    expect(findings([hulls(100, 1), hulls(50, 1)], half)).toEqual(['OVERCAPITALS error']);
  });

  test('mixed editions are reported, and are illegal across scales', () => {
    const [book, second] = [hulls(40, 1, { edition: 'fleet-book' }), hulls(20, 1, { edition: 'second' })];
    expect(findings([hulls(30, 1), book])).toEqual(['MIXEDEDITIONS warning']);
    expect(findings([book, second])).toEqual(['MIXEDEDITIONS error']);
    expect(findings([second], { pricing: 'cpv' })).toEqual(['NOCPV warning']);
  });

  test('the ships of the rarer edition are named, wherever they stand in the list', () => {
    const named = (name, edition, quantity = 1) => entry(ship({ edition }), { id: name, name, quantity });
    const findingOf = (...entries) => game.evaluateFleet(entries, ship().rules).findings[0];
    expect(
      findingOf(named('Sower', 'second'), named('Fang', 'fleet-book'), named('Whale', 'continuum')).message,
    ).toContain('Whale (Continuum) and Sower (2nd edition) to Fleet Book');
    expect(
      findingOf(named('Thorn', 'fleet-book'), named('Mule', 'fleet-book'), named('Dart', 'continuum', 3)),
    ).toMatchObject({
      part: 'Thorn',
      message: expect.stringMatching(/change the edition of Thorn and Mule \(Fleet Book\) to Continuum\.$/),
    });
    const many = [...'ABCDEFGH'].map((name) => named(name, 'second'));
    expect(findingOf(named('Dart', 'continuum', 9), ...many).message).toContain('A, B, C, D and 4 more (2nd edition)');
  });

  test('overloadable torpedoes are for the whole fleet or none', () => {
    const armed = (options) => hulls(50, 1, { parts: [{ kind: 'torpedoPulse', options }] });
    expect(findings([armed(['overload']), armed([])])).toEqual(['MIXEDOVERLOAD error']);
    expect(findings([armed(['overload']), armed(['overload'])])).toEqual([]);
  });
});

test('a magazine with room for one round says so in the singular', () => {
  const loadout = { stores: [{ part: 'p1', rounds: { boardingTorpedo: 2 } }] };
  const { findings } = game.evaluate(ship({ parts: [{ kind: 'boardingTorpedoMagazine', capacity: 1 }], loadout }));
  expect(findings.find(({ code }) => code === 'OVERLOADED').message).toContain('room for 1 torpedo in');
});
