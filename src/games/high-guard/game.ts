import type { Game } from '../contract';
import { dropped } from './editing/dropped';
import { newSpec } from './editing/new-ship';
import { forSisters } from './editing/sisters';
import { evaluate, PRICE } from './evaluate';
import { describeRules, evaluateFleet, rosterColumns } from './fleet';
import { updateCopies } from './fleet/copies';
import { reckoner } from './fleet/reckoner';
import { blueprintSchema, customPartSchema, fitSchema, loadoutSchema, rulesSchema, type HighGuard } from './schema';
import { particulars } from './tools/particulars';

const game: Game<HighGuard> = {
  id: 'high-guard',
  schemas: {
    blueprint: blueprintSchema,
    fit: fitSchema,
    loadout: loadoutSchema,
    rules: rulesSchema,
    customPart: customPartSchema,
  },
  newSpec,
  newCustomPart: (id) => customPartSchema.parse({ id, name: 'New part', tons: 1, price: 1 }),
  usualLimit: 1_000_000,
  ceilings: ['PILOTS', 'FLEETTL', 'FLEETMANEUVER'],
  reckoner,
  price: () => PRICE,
  evaluate,
  evaluateFleet,
  rosterColumns,
  describeRules,
  forSisters,
  updateCopies,
  dropped,
  // A design is public. Which warheads it carries, and how its modular magazine is split, are not.
  conceal: (spec) => ({ ...spec, loadout: loadoutSchema.parse({}) }),
  particulars,
};

export default game;
