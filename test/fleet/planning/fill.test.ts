import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { checkFleet } from '../../../src/fleet/evaluate';
import { applyFill, fillFleet } from '../../../src/fleet/planning/fill';
import { addShip } from '../../../src/fleet/roster-edits';
import { toyDesign, toyFleet, toyGame } from '../toy-game';

const filled = (fleet, ships) =>
  checkFleet(
    toyGame,
    produce(fleet, (draft) => applyFill(draft, { ships })),
  );

function everyChoice([first, ...rest]) {
  if (!first) return [[]];
  return everyChoice(rest).flatMap((others) =>
    Array.from({ length: first.spare + 1 }, (_, quantity) =>
      quantity ? [{ design: first.design, quantity }, ...others] : others,
    ),
  );
}

test('every fill is legal, and they are the best that brute force finds', () => {
  const design = fc.record({
    hull: fc.integer({ min: 10, max: 400 }).map((tenths) => tenths / 10),
    fee: fc.nat(3),
    broken: fc.nat(9).map((n) => n === 0),
    spare: fc.nat(3),
  });
  const rules = fc.record({ most: fc.integer({ min: 2, max: 9 }), even: fc.boolean() });
  fc.assert(
    fc.property(fc.array(design, { minLength: 1, maxLength: 4 }), fc.nat(150), rules, (given, limit, rules) => {
      const flagship = toyDesign('flagship', { fee: 2 });
      const fleet = produce(toyFleet({ limit, rules }), (draft) => addShip(draft, flagship));
      const spares = [
        { design: flagship, spare: 1 },
        ...given.map((each, n) => ({ design: toyDesign(`class-${n}`, each), spare: each.spare })),
      ];
      const owned = spares.map(({ design, spare }) => ({ design, models: spare + (design === flagship ? 1 : 0) }));

      const proposed = fillFleet(toyGame, fleet, owned).fills.map(({ ships }) => filled(fleet, ships));
      const all = everyChoice(spares)
        .filter((ships) => ships.length > 0)
        .map((ships) => filled(fleet, ships));
      const costs = (checked) => checked.filter(({ legal }) => legal).map(({ price }) => price.value.valueOf());
      expect(proposed.every(({ legal }) => legal)).toBe(true);
      expect(costs(proposed)).toEqual(
        costs(all)
          .sort((a, b) => b - a)
          .slice(0, 5),
      );
    }),
  );
});

test('among equals, the dearer designs come first', () => {
  const owned = [25, 50].map((hull) => ({ design: toyDesign(`Mass ${hull}`, { hull }), models: 4 }));
  const { fills, headline } = fillFleet(toyGame, toyFleet(), owned, 3);
  expect(fills.map(({ label }) => label)).toEqual(['2 × Mass 50', '1 × Mass 50 and 2 × Mass 25', '4 × Mass 25']);
  expect(headline).toBe('3 legal ways to spend 100 pts; the best leaves 0 pts.');
});

test('a search too large to finish says so', () => {
  const owned = Array.from({ length: 60 }, (_, n) => ({
    design: toyDesign(`class-${n}`, { hull: 100 + Math.sqrt(n + 2) }),
    models: 9,
  }));
  const { json, reasons, fills } = fillFleet(toyGame, toyFleet({ limit: 3000 }), owned);
  expect([json.complete, fills.length]).toEqual([false, 5]);
  expect(reasons.at(-1)).toMatch(/too many ways/);
});

test('where nearly every way breaks a rule that is no ceiling, some legal ways are still found', () => {
  const owned = [1, 2, 3, 4, 5].map((n) => ({ design: toyDesign(`class-${n}`, { hull: 10 + n }), models: 1000 }));
  const fleet = toyFleet({ limit: 100_000, rules: { most: 9 } });
  expect(fillFleet({ ...toyGame, ceilings: [] }, fleet, owned).fills[0].label).toBe('9 × class-5');
});

test('a fleet with no limit is refused', () => {
  expect(() => fillFleet(toyGame, toyFleet({ limit: undefined }), [])).toThrow(/no limit/);
});

test('the error of a ship names it', () => {
  const fleet = produce(toyFleet(), (draft) => void addShip(draft, toyDesign('Wreck', { broken: true }), 2));
  expect(fillFleet(toyGame, fleet, []).findings).toMatchObject([{ message: 'Wreck: It is broken.' }]);
});

test('designs that are left out are named with the reason, unless they were merely not the best', () => {
  const owned = Object.entries({
    Wreck: { broken: true },
    Hulk: { broken: true },
    Giant: { hull: 101 },
    Best: { hull: 99 },
    Worse: { hull: 98 },
  }).map(([name, blueprint]) => ({ design: toyDesign(name, blueprint), models: 1 }));
  expect(fillFleet(toyGame, toyFleet(), owned, 1).reasons.slice(1)).toEqual([
    "Left out as not legal under this fleet's rules: Wreck and Hulk. It is broken.",
    'Left out as dearer than what is left: Giant.',
  ]);
});

test('a design that is legal only in company is not left out', () => {
  const pairs = (models) =>
    fillFleet(toyGame, toyFleet({ rules: { even: true } }), [{ design: toyDesign('Twin'), models }]);
  expect(pairs(2).json.leftOut).toEqual([]);
  expect(pairs(1).reasons.at(-1)).toBe('Left out as not legal if added alone: Twin. Ships go in pairs.');
});

test('one point is not plural', () => {
  const owned = [{ design: toyDesign('Sloop', { hull: 99 }), models: 1 }];
  const { headline, fills } = fillFleet(toyGame, toyFleet(), owned);
  expect([headline, fills[0].left]).toEqual(['1 legal way to spend 100 pts; the best leaves 1 pt.', '1 pt']);
  expect(fillFleet(toyGame, toyFleet({ limit: 1 }), owned).headline).toContain('to spend 1 pt was');
});
