import { emptyLoadout, usualRules } from '../schema';
import type { ShipSpec } from '../ship/build';

/** A bare destroyer's hull, with what nearly every ship has. */
export function newSpec(): ShipSpec {
  return {
    blueprint: {
      edition: 'continuum',
      mass: 30,
      civilian: false,
      flawed: false,
      orientation: 'alpha',
      hull: { boxes: 9, rows: 4, stealth: 0, streamlining: 'none' },
      armour: [],
      drive: { thrust: 4, advanced: false },
      ftl: { advanced: false, tow: 0 },
      parts: [{ id: 'fireControl-1', kind: 'fireControl', quantity: 1 }],
      customSystems: [],
    },
    fit: {},
    loadout: emptyLoadout(),
    rules: usualRules(),
  };
}
