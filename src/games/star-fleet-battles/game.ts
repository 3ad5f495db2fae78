import type { Game } from '../contract';
import { newCustomPart, newSpec } from './editing/new-ship';
import { evaluate } from './evaluate';
import { evaluateFleet } from './fleet';
import { reckoner } from './fleet/reckoner';
import { ROSTER_COLUMNS } from './fleet/roster';
import { schemas, type Sfb, type SfbSpec } from './schema';
import { BPV } from './ship/totals';
import { describeRules } from './tables/switches';

/** All that is loaded is secret, and so is what a pseudo-torpedo mimics. */
function conceal(spec: SfbSpec): SfbSpec {
  const plasmaOptions = spec.fit.plasmaOptions.map((choice) => ({
    ...choice,
    pseudo: undefined,
    pseudoType: undefined,
  }));
  return { ...spec, fit: { ...spec.fit, plasmaOptions }, loadout: schemas.loadout.parse({}) };
}

const game: Game<Sfb> = {
  id: 'star-fleet-battles',
  schemas,
  newSpec,
  newCustomPart,
  usualLimit: 600,
  price: () => BPV,
  evaluate,
  evaluateFleet,
  ceilings: ['TWO_DREADNOUGHTS', 'TWO_BATTLECRUISERS', 'TOO_MANY_FIGHTERS', 'TOO_MANY_TENDERS'],
  reckoner,
  rosterColumns: () => ROSTER_COLUMNS,
  describeRules,
  conceal,
};

export default game;
