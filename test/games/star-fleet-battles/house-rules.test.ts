import fc from 'fast-check';
import { expect, test } from 'vitest';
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
import { items } from './yard';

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
