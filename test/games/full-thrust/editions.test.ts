import { describe, expect, test } from 'vitest';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { costOf, detailsOf, edited, errorsOf, figuresOf, fixed, ship, warningsOf } from './ships';

const wingOf = (type, ...mods) => ({ wings: [{ id: 'w', type, mods, quantity: 1, hangar: 'p1' }] });

describe('Fleet Book', () => {
  const edition = 'fleet-book';

  test.each([
    [{ kind: 'needle' }, 2, 6],
    [{ kind: 'beam', class: 6, arcs: ['F', 'FS'] }, 40, 120],
    [{ kind: 'reflex' }, 10, 60],
    [{ kind: 'cloakField' }, 5, 50],
    [{ kind: 'bay', variant: 'passenger', capacity: 8 }, 8, 0],
    [{ kind: 'sensors', variant: 'superior' }, 4, 16],
    [{ kind: 'ecm', variant: 'area' }, 2, 6],
  ])('%j on a hull of 50', (part, mass, points) => {
    expect(costOf({ edition, mass: 50, parts: [part] })).toEqual([mass, points]);
  });

  test('streamlining is twice as heavy as in Continuum, and is paid for', () => {
    const [plain, sleek] = ['none', 'full'].map((streamlining) => figuresOf(ship({ edition, hull: { streamlining } })));
    expect([sleek.massUsed - plain.massUsed, sleek.points - plain.points]).toEqual([20, 40]);
  });

  test.each([
    [['interceptor'], 18],
    [['standard', 'fast'], 24],
    [['standard', 'longRange'], 24],
    [['attack'], 24],
    [['standard', 'heavy'], 30],
    [['torpedo'], 36],
  ])('a wing of %j costs %i', (wing, points) => {
    expect(detailsOf(ship({ edition, parts: ['hangar'], loadout: wingOf(...wing) })).wings[0].points).toBe(points);
  });

  test('a heavy cruiser is a CH, and a submunition pack has one arc', () => {
    expect(detailsOf(ship({ edition, mass: 80, parts: ['submunition'] }))).toMatchObject({
      code: 'CH',
      parts: [{ arcs: ['F'] }],
    });
  });
});

describe('2nd edition', () => {
  const second = (options) => ship({ edition: 'second', ...options });
  const arcs = ['P', 'F', 'S'];

  test("the book's cruiser comes to 267 points, with all 18 mass used", () => {
    const cruiser = second({
      mass: 36,
      parts: [
        'screen',
        { kind: 'pds', quantity: 3 },
        { kind: 'beam', class: 3, arcs, quantity: 2 },
        { kind: 'beam', class: 2, arcs, quantity: 3 },
      ],
    });
    expect(figuresOf(cruiser)).toEqual({ mass: 36, massUsed: 18, points: 267 });
    expect([...errorsOf(cruiser), ...warningsOf(cruiser)]).toEqual([]);
    expect(detailsOf(cruiser).parts.map(({ name }) => name)).toEqual([
      'Level-1 screen',
      'PDAF',
      'A battery',
      'B battery',
    ]);
  });

  // With FTL and thrust 4.
  test.each([
    ['an escort', { mass: 14 }, 28 + 14 + 14, 7, [3, 4], 1],
    ['a cruiser', { mass: 22 }, 44 + 22 + 44, 11, [3, 4, 4], 2],
    ['a capital ship', { mass: 100 }, 200 + 100 + 400, 50, [12, 12, 13, 13], 3],
    ['a supership', { mass: 160 }, 320 + 160 + 1280, 80, [13, 13, 13, 13, 14, 14], 4],
    ['an odd mass', { mass: 19 }, 38 + 19 + 38, 10, [3, 3, 4], 2],
    ['a ship without FTL', { mass: 16, ftl: undefined }, 32 + 16, 12, [4, 4], 1],
    ['a merchant', { mass: 38, civilian: true }, 57 + 38 + 152, 3, [2, 2, 3, 3], 1],
    ['a tug', { mass: 8, civilian: true, ftl: { advanced: false, tow: 8 } }, 12 + 24 + 32, 1, [1, 1], 1],
  ])('%s', (_, options, points, massOpen, rows, freeFireControls) => {
    const details = detailsOf(second(options));
    expect(details).toMatchObject({ points, massOpen, freeFireControls, crewStars: [], cpv: undefined });
    expect(details.hullRows.map(({ boxes }) => boxes)).toEqual(rows);
  });

  test.each([
    [{ kind: 'beam', class: 1, arcs: ['F'] }, 1, 3],
    [{ kind: 'adaf' }, 3, 10],
    [{ kind: 'screen', class: 3 }, 9, 75],
    [{ kind: 'railgun', class: 3 }, 3, 12],
    [{ kind: 'cloakField' }, 5, 88],
    [{ kind: 'mineLayer' }, 3, 10],
    [{ kind: 'sensors', variant: 'superior' }, 2, 30],
  ])('%j on a hull of 44', (part, mass, points) => {
    expect(costOf({ edition: 'second', mass: 44, parts: [part] })).toEqual([mass, points]);
  });

  test('a fighter group is in the price of its bay, and More Thrust adds to it', () => {
    const points = (loadout) => figuresOf(second({ parts: ['hangar'], loadout })).points - figuresOf(second()).points;
    expect([wingOf('standard'), wingOf('torpedo'), wingOf('attack', 'fast')].map(points)).toEqual([20, 38, 38]);
  });

  test('half the thrust, rounded up, may turn', () => {
    expect(detailsOf(second({ drive: { thrust: 5, advanced: false } })).drive.turning).toBe(3);
  });

  test("More Thrust's Kra'Vak light cruiser costs 232 points, and turns with all its thrust", () => {
    const railguns = [3, 1].map((size) => ({ kind: 'railgun', class: size, quantity: 2 }));
    const parts = ['armouredHull', ...railguns, { kind: 'scatterGun', quantity: 4 }];
    const hunter = second({ race: 'kravak', mass: 24, drive: { thrust: 8, advanced: false }, parts });
    expect(detailsOf(hunter)).toMatchObject({ points: 232, massUsed: 12, drive: { turning: 8 } });
    expect([...errorsOf(hunter), ...warningsOf(hunter)]).toEqual([]);
  });

  test('fighters last three turns of combat, or five at long range', () => {
    const wings = [[], ['longRange']].map((mods, at) => ({ id: `w${at}`, type: 'standard', mods, quantity: 1 }));
    expect(detailsOf(second({ loadout: { wings } })).wings.map(({ endurance }) => endurance)).toEqual([3, 5]);
  });
});

describe("Sa'Vasku", () => {
  const KINDS = ['stinger', 'podLauncher', 'spicule', 'cortex', 'screenNode', 'droneWomb'];

  function grown(mass, boxes, plain, capacity, ...counts) {
    const nodes = KINDS.map((kind, place) => ({ kind, quantity: counts[place] })).filter(({ quantity }) => quantity);
    const parts = [{ kind: 'powerGenerators', capacity }, ...nodes];
    return ship({
      edition: 'fleet-book',
      race: 'savasku',
      mass,
      hull: { boxes },
      armour: [{ plain, regenerating: 0 }],
      parts,
    });
  }

  // The eleven designs of Fleet Book 2: points, then mass, biomass, carapace, power and the nodes.
  test.each([
    [34, 10, 3, 0, 2, 1, 0, 0, 1, 0, 0],
    [37, 11, 2, 1, 3, 1, 0, 0, 1, 0, 0],
    [59, 18, 5, 1, 4, 1, 0, 1, 1, 0, 0],
    [77, 24, 8, 2, 6, 1, 0, 1, 1, 0, 0],
    [130, 40, 12, 2, 9, 2, 1, 1, 1, 0, 0],
    [169, 52, 16, 3, 12, 2, 1, 2, 2, 0, 0],
    [208, 64, 18, 4, 16, 3, 1, 3, 2, 0, 0],
    [226, 70, 20, 6, 16, 3, 1, 3, 2, 0, 0],
    [302, 94, 36, 6, 16, 1, 0, 3, 2, 1, 2],
    [326, 100, 25, 8, 24, 3, 2, 3, 3, 1, 0],
    [390, 120, 30, 9, 30, 4, 2, 4, 3, 1, 0],
  ])('%i points at mass %i', (points, mass, ...rest) => {
    const spec = grown(mass, ...rest);
    expect(figuresOf(spec)).toMatchObject({ points, massUsed: mass });
    expect([...errorsOf(spec), ...warningsOf(spec)]).toEqual([]);
  });

  test('the stronger generators are lower down, and power buys thrust, jumps and screens', () => {
    const { hullRows, power, crewStars, drive } = detailsOf(grown(94, 36, 6, 22, 1, 0, 0, 1, 1));
    expect(hullRows.map(({ generator }) => generator)).toEqual([5, 5, 6, 6]);
    expect(power).toMatchObject({ total: 22, jump: 9, screenNode: 5 });
    expect(power.thrust[3]).toEqual({ thrust: 4, power: 8, damaged: 15 });
    expect([crewStars, drive]).toEqual([[], undefined]);
  });
});

test('a design with no race may mix the technologies of all but the Sa’Vasku', () => {
  const armour = Array(2).fill({ plain: 2, regenerating: 0 });
  expect(
    errorsOf(ship({ edition: 'fleet-book', armour, parts: ['beam', 'kgun', 'pulser', 'screen', 'shroud'] })),
  ).toEqual([]);
});

describe("a Kra'Vak gun in an edition that lacks it", () => {
  const moved = (from, to, ...parts) =>
    edited(ship({ edition: from, race: 'kravak', parts }), (draft) => setEdition(draft, to));

  test.each([1, 2, 3])('a class-%i K-gun may become a railgun, pointing ahead', (size) => {
    const arcs = size === 1 ? ['F', 'FS', 'AS', 'A', 'AP', 'FP'] : ['F'];
    const gun = { kind: 'kgun', class: size, variant: 'long', arcs, quantity: 2 };
    const mended = fixed(moved('continuum', 'second', gun), 'NOTINEDITION', 'Make it a railgun');
    expect(mended.blueprint.parts).toEqual([{ id: 'p1', kind: 'railgun', class: size, arcs: ['F'], quantity: 2 }]);
    expect(errorsOf(mended)).toEqual([]);
  });

  test('there is no class-4 railgun', () => {
    expect(fixed(moved('continuum', 'second', { kind: 'kgun', class: 4 }), 'NOTINEDITION').blueprint.parts).toEqual([]);
  });

  test('a railgun may become a K-gun, and keeps its sun bombs', () => {
    const parts = [
      { kind: 'railgun', class: 2, arcs: ['F'] },
      { kind: 'sunBombMagazine', capacity: 1, link: 'p1' },
    ];
    expect(errorsOf(fixed(moved('second', 'fleet-book', ...parts), 'NOTINEDITION', 'Make it a K-gun'))).toEqual([]);
  });
});
