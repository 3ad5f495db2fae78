import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkFleet, entryOf } from '../../../src/fleet/evaluate';
import { craftFrom, differences } from '../../../src/games/high-guard/editing/craft';
import game from '../../../src/games/high-guard/game';
import { codes, craft, FIGHTER, open, ship, turrets } from './support';

const squadron = (limits, ...entries) => game.evaluateFleet(entries, game.schemas.rules.parse({ limits }));
const totalOf = ({ totals }, key) => totals.find((each) => each.key === key).value.valueOf();
/** MCr12.8: hull 2.4, drives 1.1 and 7.2, bridge 0.1, computer 2. */
const fighters = (more) => ship({ ...FIGHTER, className: 'Gnat', ...more });
const tender = (berths, more) => ship({ className: 'Tender', parts: [berths], ...more });

describe('price', () => {
  test('a class pays one fee and one full price, however its ships are listed', () => {
    const apart = squadron({}, fighters({ name: 'A' }), fighters({ name: 'B', quantity: 4 }));
    expect(apart.price.value.valueOf()).toBe(53.888);
    expect(squadron({}, fighters({ quantity: 5 })).price.value).toEqual(apart.price.value);
    expect(totalOf(apart, 'maintenance')).toBe(5.376);
  });

  test('a repeat order has the discount on every ship, and a ship in ordinary costs 1% a year', () => {
    const laidUp = squadron({}, fighters({ quantity: 5, fit: { repeatOrder: true, inOrdinary: true } }));
    expect([laidUp.price.value.valueOf(), totalOf(laidUp, 'maintenance')]).toEqual([51.2, 0.512]);
  });

  test('ordnance is shown beside the price and is no part of it', () => {
    const loaded = (warhead) =>
      squadron({}, fighters({ quantity: 2, parts: [turrets('missile')], loadout: { warhead } }));
    expect(loaded('nuclear').price.value).toEqual(loaded('conventional').price.value);
    expect(totalOf(loaded('nuclear'), 'ordnance')).toBe(1.8);
  });

  test('carried craft cost the same, and need the same pilots, whether or not they are also on the list', () => {
    const carrier = tender(craft(20, { count: 5, price: 10.24, design: { id: 'Gnat', firstShipExtra: 2.688 } }));
    const [implied, some, all] = [[], [fighters({ quantity: 2 })], [fighters({ quantity: 5 })]].map((listed) =>
      squadron({}, carrier, ...listed),
    );
    for (const each of [some, all]) expect(each.price.value).toEqual(implied.price.value);
    expect([implied, some, all].map((each) => totalOf(each, 'pilots'))).toEqual([7, 7, 7]);
  });
});

describe('limits', () => {
  const tanks = { jump: 5, techLevel: 14, fuel: { days: 28 }, parts: [{ kind: 'tank', type: 'drop', tons: 5000 }] };
  const scoops = (configuration) => ship({ configuration, className: 'Skimmer', fuel: { days: 28, scoops: true } });

  test('pilots go by tonnage', () => {
    expect([499, 500, 20_000, 20_001].map((tons) => totalOf(squadron({}, ship({ tons })), 'pilots'))).toEqual([
      1, 2, 2, 3,
    ]);
  });

  test('a ship that needs its drop tanks is told that it is rated with them on', () => {
    // A 120-ton drive in 3,600 tons gives 100 × 120 / 3,600 − 1, which is jump-2.
    const javelin = (parsecs, tons) =>
      ship({ tons: 3000, jump: 3, fuel: { parsecs, days: 28 }, parts: [{ kind: 'tank', type: 'drop', tons }] });
    const fault = (entry, more) => squadron({ jump: 3, dropTanks: true, ...more }, entry).findings.at(-1);
    expect(fault(javelin(1, 600)).message).toContain(
      'makes jump-2 with its tanks on, at 3,600 tons, rather than jump-3',
    );
    expect(fault(javelin(1, 600), { maneuver: 3 }).message).toContain('makes 2-G with its tanks on, at 3,600 tons,');
    expect(fault(javelin(2, 300)).reading).toContain(
      'at 3,300 tons its drive gives jump-2, and a parsec takes 330 tons',
    );
    expect(JSON.stringify(fault(javelin(1, 600), { dropTanks: false }))).not.toMatch(/at 3,600/);
  });

  test.each([
    ['too many pilots', ['PILOTS'], { pilots: 3 }, [ship({ quantity: 2 })]],
    ['too advanced', ['FLEETTL'], { techLevel: 12 }, [ship()]],
    ['too slow', ['FLEETMANEUVER'], { maneuver: 4 }, [ship()]],
    ['too short a jump', ['FLEETJUMP'], { jump: 3 }, [ship()]],
    ['a drive without its fuel', ['FLEETJUMP'], { jump: 2 }, [ship({ fuel: { parsecs: 1, days: 28 } })]],
    [
      'riders in empty berths',
      [],
      { jump: 2 },
      [tender(craft(30, { count: 2 }), { quantity: 2 }), fighters({ quantity: 4 })],
    ],
    ['one rider too many', ['FLEETJUMP'], { jump: 2 }, [tender(craft(30, { count: 2 })), fighters({ quantity: 3 })]],
    ['a berth too small', ['FLEETJUMP'], { jump: 2 }, [tender(craft(19)), fighters()]],
    ['a berth that holds another craft', ['FLEETJUMP'], { jump: 2 }, [tender(craft(30, { price: 9 })), fighters()]],
    ['drop tanks, by the errata', ['FLEETJUMP'], { jump: 3 }, [ship(tanks)]],
    ['drop tanks, where allowed', [], { jump: 3, dropTanks: true }, [ship(tanks)]],
    ['drop tanks that slow the ship', ['FLEETMANEUVER'], { jump: 3, maneuver: 3, dropTanks: true }, [ship(tanks)]],
    [
      'a tenth of the tankage can skim',
      [],
      { refuelling: 'gas-giant' },
      [scoops(4), ship({ fuel: { days: 28 }, quantity: 9 })],
    ],
    [
      'less than a tenth',
      ['REFUELLING'],
      { refuelling: 'gas-giant' },
      [scoops(4), ship({ fuel: { days: 28 }, quantity: 10 })],
    ],
    ['partial streamlining at an ocean', ['REFUELLING'], { refuelling: 'ocean' }, [scoops(4)]],
    ['full streamlining at an ocean', [], { refuelling: 'ocean' }, [scoops(6)]],
  ])('%s', (_, expected, limits, entries) => {
    const { findings } = squadron(limits, ...entries);
    expect(codes({ findings })).toEqual(expected);
    const eased = { rules: game.schemas.rules.parse({ limits }) };
    for (const { fixes } of findings) fixes[0].apply(eased);
    expect(codes(squadron(eased.rules.limits, ...entries))).toEqual([]);
  });
});

describe('carried craft that are not on the list', () => {
  const carrying = (boat, count = 1) => tender({ ...craftFrom(boat), count }, { techLevel: 12, computer: '6' });
  /** 99 tons of fuel, beside the tender's 2,500. */
  const skimmer = (configuration) => fighters({ configuration, tons: 200, fuel: { extraTons: 99, scoops: true } });

  test.each([
    ['too advanced', ['FLEETTL'], { techLevel: 12 }, fighters(), 1],
    ['too slow', ['FLEETMANEUVER'], { maneuver: 3 }, fighters({ maneuver: 2 }), 1],
    ['too few to skim', ['REFUELLING'], { refuelling: 'gas-giant' }, skimmer(4), 2],
    ['enough to skim', [], { refuelling: 'gas-giant' }, skimmer(4), 3],
    ['unfit for an ocean', ['REFUELLING'], { refuelling: 'ocean' }, skimmer(4), 3],
  ])('are judged as if they were: %s', (_, expected, limits, boat, count) => {
    const carrier = carrying(boat, count);
    expect(codes(squadron(limits, carrier))).toEqual(expected);
    expect(codes(squadron(limits, carrier, { ...boat, quantity: count }))).toEqual(expected);
  });

  test('are named where a limit asks for a figure that they lack', () => {
    const findings = (limits, more) => codes(squadron(limits, tender(craft(30, { crew: 1, ...more }))));
    expect(findings({ techLevel: 13 })).toEqual(['UNCHECKEDCRAFT']);
    expect([findings({}), findings({ techLevel: 13 }, { techLevel: 9 })]).toEqual([[], []]);
    expect([findings({ maneuver: 1 }, { vehicle: true }), findings({ maneuver: 1 }, { crew: 0 })]).toEqual([[], []]);
  });
});

test('a row costs what its place in the list makes it, however often it has been totalled', () => {
  const [a, b] = [fighters({ name: 'A' }), fighters({ name: 'B' })];
  const prices = (...rows) => squadron({}, ...rows).price.lines.map(({ amount }) => amount.valueOf());
  expect([prices(a, b), prices(b), prices(b, a)]).toEqual([[12.928, 10.24], [12.928], [12.928, 10.24]]);
});

test('the starter squadrons and their designs, at least twelve, have no finding', async () => {
  const folder = 'resources/starters/high-guard';
  const opened = await open(...readdirSync(folder).map((file) => [file, readFileSync(`${folder}/${file}`)]));
  const fleets = opened.flatMap(({ documents }) => documents).filter(({ kind }) => kind === 'fleet');
  const designs = new Map();
  for (const fleet of fleets) {
    expect(checkFleet(game, fleet)).toMatchObject({ legal: true, findings: [] });
    for (const design of fleet.designs) {
      expect(codes(entryOf(game, design, fleet.rules).evaluation), design.name).toEqual([]);
      expect(designs.get(design.id) ?? design).toEqual(design);
      designs.set(design.id, design);
    }
  }
  expect(designs.size).toBeGreaterThanOrEqual(12);
  const carried = [...designs.values()].flatMap(({ blueprint }) => blueprint.parts).filter(({ design }) => design);
  for (const part of carried) {
    const original = entryOf(game, designs.get(part.design.id), game.newSpec().rules);
    expect(differences(part, craftFrom(original)), part.name).toEqual([]);
  }
});
