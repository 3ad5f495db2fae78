import { describe, expect, test } from 'vitest';
import { fillFleet } from '../../../src/fleet/planning/fill';
import game from '../../../src/games/star-fleet-battles/game';
import { codesOf, entry, fighters, fit, hull, option, raider, rules, specOf, traits } from './yard';

const checkFleet = (entries, ...changes) => game.evaluateFleet(entries, specOf(...changes).rules);
const flagship = (commandRating = 10, ...more) => entry(1, hull({ type: 'CC', commandRating }), more);
const cruisers = (quantity, ...more) => entry(quantity, hull({ commandRating: 1 }), more);
const sized = (sizeClass) => hull({ sizeClass });
const gorn = hull({ empire: 'gorn' });
const role = (quantity, trait, sizeClass = 3) => cruisers(quantity, traits(trait), sized(sizeClass));
const pirates = (quantity, ...options) => cruisers(quantity, raider, fit({ cartel: 'hamilcar' }), options);

// prettier-ignore
describe.each([
  ['COMMAND_RATING', 'S8.21', [flagship(3), cruisers(4)], [flagship(3), cruisers(3)]],
  ['COMMAND_RATING', 'S8.21', [flagship(3), cruisers(4), role(1, 'scout')], [flagship(3), cruisers(3), role(1, 'scout')]],
  ['COMMAND_RATING', 'S8.21', [flagship(1), cruisers(7, sized(5))], [flagship(1), cruisers(6, sized(5))]],
  ['COMMAND_RATING', 'S8.21', [flagship(1), role(1, 'pf-tender'), cruisers(7, sized(5))], [flagship(1), role(2, 'pf-tender'), cruisers(12, sized(5))]],
  ['COMMAND_RATING', 'S8.21, S8.61', [flagship(), cruisers(2, gorn)], [flagship(), cruisers(1), cruisers(2, gorn)]],
  ['ESCORT_ALONE', 'S8.311', [flagship(), role(1, 'escort', 4)], [flagship(), role(1, 'carrier', 4), role(1, 'escort', 4)]],
  ['CARRIER_ESCORTS', 'S8.315', [flagship(), role(1, 'carrier'), role(1, 'escort', 4)], [flagship(), role(1, 'carrier'), role(2, 'escort', 4)]],
  ['CARRIER_ESCORTS', 'S8.315', [flagship(), role(1, 'carrier'), role(4, 'escort', 4)], [flagship(), role(1, 'carrier'), role(3, 'escort', 4)]],
  ['SMALL_ESCORT', 'S8.315', [flagship(), role(1, 'carrier'), role(2, 'escort')], [flagship(), role(1, 'carrier'), role(1, 'escort'), role(1, 'escort', 4)]],
  ['TOO_MANY_FIGHTERS', 'S8.32', [flagship(10, fighters(13)), cruisers(2, fighters(6, { heavy: true }))], [flagship(10, fighters(12)), cruisers(2, fighters(6, { heavy: true }))]],
  ['TOO_MANY_FIGHTERS', 'S8.32', [flagship(), cruisers(19, sized(5))], [flagship(), cruisers(18, sized(5))]],
  ['TWO_DREADNOUGHTS', 'S8.33', [flagship(), cruisers(2, sized(2)), cruisers(2)], [flagship(), cruisers(1, sized(2)), cruisers(2)]],
  ['DREADNOUGHT_ALONE', 'S8.331', [flagship(10, sized(2)), cruisers(2)], [flagship(10, sized(2), traits('light-dreadnought'))]],
  ['DREADNOUGHT_ALONE', 'S8.331', [flagship(10, sized(2)), cruisers(1), cruisers(2, gorn)], [flagship(10, sized(2)), cruisers(2), cruisers(1, gorn)]],
  ['TWO_BATTLECRUISERS', 'S8.333', [flagship(), role(2, 'heavy-battlecruiser')], [flagship(), role(1, 'heavy-battlecruiser')]],
  ['TOO_MANY_TENDERS', 'S8.341', [flagship(), role(3, 'pf-tender')], [flagship(), role(2, 'pf-tender')]],
  ['LEADERS_ALONE', 'S8.36', [flagship(), role(2, 'leader'), cruisers(1)], [flagship(10, traits('leader')), role(2, 'leader'), cruisers(2)]],
  ['LEADERS_ALONE', 'S8.36', [flagship(), role(2, 'leader'), cruisers(2, hull({ type: 'DD' }))], [flagship(), role(2, 'leader'), cruisers(2, hull({ type: 'CLD', derivesFrom: 'CL' }))]],
  ['TWO_SCOUTS', 'S8.25', [flagship(), role(2, 'scout')], [flagship(), role(1, 'scout')]],
  ['DRONE_SHIPS', 'S8.47', [flagship(), role(4, 'drone-ship')], [flagship(), role(3, 'drone-ship')]],
  ['CARTEL_ZONE', 'G15.44', [pirates(1, option('photon', 'a'), option('fusion', 'c'))], [pirates(1, option('photon', 'a'), option('disruptor-22', 'c'))]],
  ['CARTEL_ELSEWHERE', 'G15.44', [pirates(1, option('plasma-f', 'a'))], [pirates(1, option('plasma-f', 'a')), pirates(1)]],
])('%s (%s)', (code, rule, broken, legal) => {
  test('is found', () => expect(checkFleet(broken).findings).toMatchObject([{ code, rule }]));
  test('is not found just within the rule', () => expect(checkFleet(legal).findings).toEqual([]));
});

test('the patrol limits can be waived', () => {
  expect(codesOf(checkFleet([flagship(1), cruisers(5)], rules({ patrolLimits: false })))).toEqual([]);
});

test('the price is the sum of the ships, and an empty fleet is legal', () => {
  expect(checkFleet([flagship(), cruisers(3, hull({ bpv: 60.25 }))]).price.value.valueOf()).toBe(280.75);
  expect(checkFleet([]).findings).toEqual([]);
});

test('filling to a large limit stops at the command rating, with the dearest ships that it allows', () => {
  const owned = [100, 101, 102, 103, 104, 105, 106, 107].map((bpv) => {
    const { blueprint, fit, loadout } = specOf(hull({ bpv, commandRating: bpv === 100 ? 10 : 6 }));
    return { design: { id: `d${bpv}`, name: String(bpv), blueprint, fit, loadout }, models: 5 };
  });
  const fleet = { rules: specOf().rules, limit: 5000, designs: [], ships: [], squadrons: [] };
  expect(fillFleet(game, fleet, owned).fills[0].label).toBe('5 × 107, 5 × 106 and 1 × 100');
});
