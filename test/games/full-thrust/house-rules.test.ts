import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { andThen, certain, die, expected, repeated } from '../../../src/core/odds';
import { attackers, salvoOdds } from '../../../src/games/full-thrust/house-rules/missile-system/odds';
import { costOf, detailsOf, errorsOf, game, ship, warningsOf } from './ships';

const EDITIONS = ['continuum', 'fleet-book', 'second'];
const stores = (rounds) => ({ stores: [{ part: 'p1', rounds }] });

describe('the missile system', () => {
  const example = { standard: 8, ecm: 2, defenceDice: 4, screen: 0, decoys: false };
  const damage = (salvo) => expected(salvoOdds({ ...example, ...salvo }).damage).toFraction();

  test.each(EDITIONS)('has the same figures in the %s edition', (edition) => {
    const loadout = stores({ standardMissile: 20, ecmMissile: 10 });
    expect(costOf({ edition, parts: ['missileLauncher'] })).toEqual([4, 15]);
    expect(costOf({ edition, parts: [{ kind: 'missileMagazine', capacity: 3 }], loadout })).toEqual([3, 60]);
    expect(
      errorsOf(ship({ edition, parts: [{ kind: 'missileMagazine', capacity: 3 }, 'missileLauncher'], loadout })),
    ).toEqual([]);
  });

  test("the text's example: three are killed, and seven attack", () => {
    expect(attackers(example, 3)).toBe(7);
    expect(attackers({ ...example, decoys: true }, 1)).toBe(8);
  });

  test('expected damage', () => {
    expect([0, 1, 2, 3].map((screen) => damage({ screen }))).toEqual(['44/9', '11/3', '22/9', '11/9']);
    expect(damage({ decoys: true })).toBe('169/36');
  });

  test('five unopposed missiles do 10/3, and nothing one time in 32', () => {
    const salvo = { standard: 5, ecm: 0, defenceDice: 0 };
    expect(damage(salvo)).toBe('10/3');
    expect(salvoOdds({ ...example, ...salvo }).damage[0].toFraction()).toBe('1/32');
  });

  test('the odds are those of rolling the dice one by one', () => {
    const salvos = fc.record({
      standard: fc.nat(6),
      ecm: fc.nat(3),
      defenceDice: fc.nat(6),
      screen: fc.nat(3),
      decoys: fc.boolean(),
    });
    fc.assert(
      fc.property(salvos, (salvo) => {
        const { standard, ecm, decoys, screen } = salvo;
        const strike = die(
          [
            [0, 0, 0, 1, 1, 2],
            [0, 0, 0, 0, 1, 2],
            [0, 0, 0, 0, 1, 1],
            [0, 0, 0, 0, 0, 1],
          ][screen],
        );
        const killed = andThen(repeated(die([0, 0, 0, 1, 1, 2]), salvo.defenceDice), (hits) =>
          certain(Math.min(hits, standard + ecm)),
        );
        const damage = andThen(killed, (dead) =>
          repeated(strike, standard + (decoys ? Math.min(0, ecm - dead) : ecm - dead)),
        );
        expect(salvoOdds(salvo)).toEqual({ killed, damage });
      }),
      { numRuns: 30 },
    );
  });
});

describe('the naval intelligence report', () => {
  const advanced = { defenceMine: 2, seekerKiller: 1, graviticMine: 1 };
  const savasku = { race: 'savasku', edition: 'fleet-book' };

  test.each(['continuum', 'fleet-book'])('a mixed minelayer is 16 mass and 41 points in the %s edition', (edition) => {
    const layer = { edition, parts: [{ kind: 'mineLayer', capacity: 14 }], loadout: stores({ mine: 2, ...advanced }) };
    expect(costOf(layer)).toEqual([16, 41]);
    expect(errorsOf(ship(layer))).toEqual([]);
  });

  test("the 2nd edition's minelayer comes with three standard mines, and the others go on top", () => {
    const layer = { edition: 'second', parts: [{ kind: 'mineLayer', capacity: 12 }], loadout: stores(advanced) };
    expect(costOf(layer)).toEqual([3 + 12, 10 + 31]);
    expect(game.evaluate(ship(layer)).holders.map(({ load }) => load)).toEqual([{ mine: 3 }, advanced]);
  });

  test('advanced mines count toward the least load', () => {
    expect(
      errorsOf(ship({ parts: [{ kind: 'mineLayer', capacity: 4 }], loadout: stores({ defenceMine: 2 }) })),
    ).toEqual([]);
  });

  test.each([
    ['fleet-book', 'kgun', true],
    ['second', 'railgun', false],
  ])('in the %s edition, sun bombs are 1 mass and 10 points, for a %s of class 2', (edition, kind, advanced) => {
    const armed = (size) => ({
      edition,
      race: 'kravak',
      drive: { thrust: 4, advanced },
      parts: [
        { kind: 'sunBombMagazine', capacity: 3, link: 'p2' },
        { kind, class: size },
      ],
    });
    expect(costOf(armed(2))).toEqual([3, 30]);
    expect(costOf({ ...armed(2), loadout: stores({ sunBomb: 1 }) })).toEqual([3, 10]);
    expect([2, 1].map((size) => errorsOf(ship(armed(size))))).toEqual([[], ['SUNBOMBGUN']]);
  });

  test('a bio-torpedo is free, fires through the three fore arcs, and wants 10 power', () => {
    const armed = (capacity) => ({ ...savasku, parts: ['bioTorpedo', { kind: 'powerGenerators', capacity }] });
    expect(costOf(armed(10))).toEqual([0, 0]);
    expect(detailsOf(ship(armed(10))).parts[0].arcs).toEqual(['FP', 'F', 'FS']);
    expect([9, 10].map((power) => warningsOf(ship(armed(power))).includes('LOWPOWER'))).toEqual([true, false]);
  });

  test.each([
    [19, 0],
    [20, 1],
    [94, 4],
  ])('a ship of mass %i stores %i drone pods, free and without a womb', (mass, most) => {
    const storing = (capacity) => ({ ...savasku, mass, parts: [{ kind: 'dronePods', capacity }] });
    expect([most, most + 1].map((pods) => errorsOf(ship(storing(pods))))).toEqual([[], ['OVERPODS']]);
    expect(costOf(storing(most))).toEqual([0, 0]);
  });
});

describe("players' own systems", () => {
  const carrying = (system, options) => ({
    customSystems: [{ ...game.newCustomPart('own'), ...system }],
    parts: [{ kind: 'custom', system: 'own', quantity: 2 }],
    ...options,
  });

  test.each([
    [{ by: 'fixed', amount: 1.5 }, { by: 'fixed', amount: 7 }, [3, 14]],
    [{ by: 'percent', amount: 7.5 }, { by: 'mass', amount: 3.5 }, [16, 56]],
    [{ by: 'percent', amount: 0 }, { by: 'mass', amount: 3 }, [0, 0]],
  ])('two of mass %j and points %j', (mass, points, cost) => {
    expect(costOf(carrying({ mass, points }))).toEqual(cost);
    expect(errorsOf(ship(carrying({ mass, points })))).toEqual([]);
  });

  test('they have arcs and ammunition', () => {
    const { details, holders } = game.evaluate(ship(carrying({ arcs: 3, ammunition: 4 })));
    expect(details.parts[0].arcs).toEqual(['FP', 'F', 'FS']);
    expect(holders).toMatchObject([{ part: 'p1', capacity: 8 }]);
  });

  test('they may be kept to a race, or switched off', () => {
    const errors = (options) => errorsOf(ship(carrying({ races: ['phalon'] }, options)));
    expect(errors({ race: 'phalon' })).toEqual([]);
    expect(errors({ race: 'human' })).toEqual(['NOTFORRACE']);
    expect(errors({ race: 'phalon', rules: { customSystems: false } })).toEqual(['HOUSERULEOFF']);
  });
});
