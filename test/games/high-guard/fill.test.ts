import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { newFleet } from '../../../src/fleet/create';
import { checkFleet } from '../../../src/fleet/evaluate';
import { applyFill, fillFleet } from '../../../src/fleet/planning/fill';
import { craftFrom } from '../../../src/games/high-guard/editing/craft';
import game from '../../../src/games/high-guard/game';
import { craft, FIGHTER, ship } from './support';

function design(className, changes) {
  const made = ship({ className, ...changes });
  return { id: className, name: className, notes: '', blueprint: made.blueprint, fit: made.fit, loadout: made.loadout };
}

const gnats = (count) => ({ ...craftFrom(ship({ ...FIGHTER, className: 'Gnat' })), count });
const SMALL = { powerPlant: 3, computer: '2' };
/** A Gnat is MCr12.8, so 10.24 in quantity and 2.688 more for the first. */
const GNAT = design('Gnat', FIGHTER);
const DESIGNS = [
  GNAT,
  design('Hive', { ...SMALL, tons: 400, parts: [gnats(2)] }),
  design('Nest', { ...SMALL, tons: 300, parts: [gnats(1)] }),
  design('Ferry', { ...SMALL, tons: 200, parts: [craft(20)] }),
  design('Skimmer', { ...SMALL, tons: 100, fuel: { parsecs: 2, days: 28, scoops: true } }),
];

const add = (fleet, ships) => produce(fleet, (draft) => applyFill(draft, { ships }));
const priceOf = (fleet) => checkFleet(game, fleet).price.value.valueOf();
const squadron = (limit, limits, ships = []) =>
  add({ ...newFleet(game, 'fleet'), limit, rules: game.schemas.rules.parse({ limits }) }, ships);
const rows = (counts) => DESIGNS.flatMap((each, at) => (counts[at] ? [{ design: each, quantity: counts[at] }] : []));

function everyChoice([spare, ...rest]) {
  if (spare === undefined) return [[]];
  return everyChoice(rest).flatMap((others) => Array.from({ length: spare + 1 }, (_, count) => [count, ...others]));
}

test('the fills are the best that brute force finds, leaving out craft that are listed for nothing', () => {
  const counts = (...most) => fc.tuple(...most.map((each) => fc.nat(each)));
  const limits = fc.record(
    { jump: fc.constant(2), pilots: fc.integer({ min: 3, max: 14 }), refuelling: fc.constant('gas-giant') },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(counts(3, 1, 1, 1, 1), counts(3, 2, 1, 2, 1), fc.nat(700), limits, (have, spare, more, limits) => {
      const fleet = squadron(priceOf(squadron(0, limits, rows(have))) + more, limits, rows(have));
      const owned = DESIGNS.map((each, at) => ({ design: each, models: have[at] + spare[at] }));
      const best = everyChoice(spare)
        .filter((added) => added.some(Boolean))
        .filter(([gnat, hive, nest]) => gnat === 0 || have[0] + gnat > 2 * (have[1] + hive) + have[2] + nest)
        .map((added) => checkFleet(game, add(fleet, rows(added))))
        .filter(({ legal }) => legal)
        .map(({ price }) => price.value.valueOf())
        .sort((a, b) => b - a);
      const { fills, json } = fillFleet(game, fleet, owned);
      expect(json.complete).toBe(true);
      expect(fills.map(({ ships }) => priceOf(add(fleet, ships)))).toEqual(best.slice(0, 5));
    }),
    { numRuns: 60 },
  );
});

test('two carriers fit where they share the fee for their craft', () => {
  const alone = (place) => priceOf(squadron(0, {}, [{ design: DESIGNS[place], quantity: 1 }]));
  const owned = DESIGNS.slice(1, 3).map((each) => ({ design: each, models: 1 }));
  const { fills } = fillFleet(game, squadron(Math.round((alone(1) + alone(2) - 2.688) * 1e6) / 1e6, {}), owned);
  expect(fills[0]).toMatchObject({ label: '1 × Hive and 1 × Nest', left: 'MCr0' });
});

test('a craft that no carrier has room for is left out, with the reason', () => {
  const owned = DESIGNS.slice(0, 2).map((each) => ({ design: each, models: 1 }));
  const { fills, reasons } = fillFleet(game, squadron(1_000, { jump: 2 }), owned);
  expect(fills.map(({ label }) => label)).toEqual(['1 × Hive']);
  expect(reasons.at(-1)).toMatch(/^Left out as unable to make the jump.*: Gnat\.$/);
});

test('a carrier whose copy of a listed craft is out of date is left out, with the reason', () => {
  // Model/2 is MCr7 more than Model/1, which makes a Gnat 19.8, and 15.84 in quantity.
  const fleet = squadron(1_000, {}, [{ design: design('Gnat', { ...FIGHTER, computer: '2' }), quantity: 1 }]);
  const owned = [DESIGNS[1], DESIGNS[4]].map((each) => ({ design: each, models: 2 }));
  const { fills, reasons, json } = fillFleet(game, fleet, owned);
  expect(fills.map(({ label }) => label)).toEqual(['2 × Skimmer', '1 × Skimmer']);
  expect(reasons.slice(1)).toEqual([
    expect.stringMatching(/^Left out as .*: Hive\. The Gnat aboard Hive differs .* MCr10\.24, not MCr15\.84/),
  ]);
  expect(json.leftOut).toEqual([{ design: 'Hive', reason: expect.stringContaining('The Gnat aboard Hive differs') }]);
});

test('a design above the tech level limit is left out, with the reason', () => {
  const { reasons } = fillFleet(game, squadron(1_000, { techLevel: 12 }), [{ design: DESIGNS[4], models: 1 }]);
  expect(reasons.at(-1)).toMatch(/: Skimmer\. Skimmer is TL 13, above the limit of 12\.$/);
});
