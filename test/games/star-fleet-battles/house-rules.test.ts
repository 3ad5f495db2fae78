import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  copyOnto,
  loadedWith,
  objectionTo,
  priceOf,
  speedSteps,
} from '../../../src/games/star-fleet-battles/editing/missile-bench';
import {
  energyFor,
  energyPerHex,
  holdingCost,
  newAsm,
  primedAfterHolding,
  speedAt,
  topSpeed,
} from '../../../src/games/star-fleet-battles/house-rules/asm/missile';
import { WORKED_CASES } from './worked-cases';
import { bought, drones, entry, fighters, items, launcher, loadout, missile, rules } from './yard';

test.each(WORKED_CASES)('%s: %s', (_rules, _name, answer, expected) => {
  expect({ answer: answer() }).toMatchObject({ answer: expected });
});

const anyAsm = fc
  .record({
    frame: fc.constantFrom('light', 'standard', 'medium', 'heavy'),
    x: fc.boolean(),
    erratic: fc.boolean(),
    load: fc.nat(10).map((packs) => items(packs, 'armor')),
  })
  .map(newAsm);

test('the energy for a speed is the least that reaches it', () => {
  fc.assert(
    fc.property(anyAsm, fc.integer({ min: 1, max: 32 }), fc.boolean(), (asm, wanted, fractional) => {
      const [speed, energy] = [Math.min(wanted, topSpeed(asm)), energyFor(asm, wanted, fractional)];
      expect(speedAt(asm, energy)).toBeGreaterThanOrEqual(speed);
      expect(speedAt(asm, energy.sub(fractional ? energyPerHex(asm) : 1))).toBeLessThan(speed);
    }),
  );
});

test('paying the holding cost keeps exactly what was primed', () => {
  fc.assert(
    fc.property(anyAsm, fc.integer({ min: 1, max: 32 }), (asm, speed) => {
      const primed = energyFor(asm, speed);
      expect(primedAfterHolding(primed, holdingCost(primed, asm.x), asm.x)).toEqual(primed);
    }),
  );
});

const first = ({ evaluation }) => evaluation.details.missiles[0];

test('on the bench, the first ADD brings its targeting pack and is prepared only if the ship may', () => {
  const loaded = (ship) => loadedWith(first(ship), { kind: 'add' }, ship);
  expect(loaded(entry(1, launcher()))).toMatchObject({
    load: [{ kind: 'targeting' }, { kind: 'add' }],
    prepared: true,
  });
  expect(loaded(entry(1, launcher(), rules({ weaponStatus: 2 }))).prepared).toBe(false);
  expect(loaded(entry(1, launcher(), loadout({ specialShuttles: ['suicide', 'suicide'] }))).prepared).toBe(false);
});

test('the bench says beforehand which rule an item would break', () => {
  const objection = (ship, item) =>
    objectionTo(item, first(ship).asm, ship.evaluation.details.launchers[0], ship.rules);
  const scatterPack = entry(1, launcher(), missile(1, { load: drones(1) }));
  expect(objection(scatterPack, { kind: 'chaff' })).toContain('FD?.6511');
  expect(objection(scatterPack, { kind: 'add' })).toBeUndefined();
  expect(objection(entry(1, fighters(1)), { kind: 'armor' })).toContain('FD?.74');
});

test("a missile's price is its frame, its drones and any packs past the free ones", () => {
  const ship = entry(
    1,
    launcher(1, { reloads: 0 }),
    missile(1, { frame: 'heavy', load: [...items(6, 'armor'), ...drones(1)] }),
    bought('asm-launcher.1', { frame: 'light' }),
  );
  expect(ship.evaluation.details.missiles.map((each) => priceOf(each, ship).valueOf())).toEqual([2 + 2 + 2, 2]);
});

test("a fighter's speeds stop at its booster's energy", () => {
  expect(speedSteps(first(entry(1, fighters(1)))).map(({ speed }) => speed)).toEqual([5, 10, 15]);
});

test('a copy of a prepared missile is not prepared too', () => {
  const [source, target] = entry(1, launcher(), missile(1, { load: drones(2), prepared: true })).evaluation.details
    .missiles;
  expect(copyOnto(target, source)).toEqual({ ...source.asm, prepared: false });
});
