import type { Game } from '../contract';
import { dropped } from './editing/dropped';
import { newCustomPart, newSpec } from './editing/new-ship';
import { forSisters } from './editing/sisters';
import { evaluate } from './evaluate';
import { evaluateFleet } from './fleet';
import { reckoner } from './fleet/reckoner';
import { ROSTER_COLUMNS } from './fleet/roster';
import { schemas, type Sfb, type SfbSpec } from './schema';
import { detailsOf } from './ship/details';
import { firesDrones } from './ship/racks';
import { BPV } from './ship/totals';
import { describeRules } from './tables/switches';
import { particulars } from './tools/particulars';

/** All that is loaded is secret, and so is what a pseudo-torpedo mimics. Racks are emptied, as even plain drones cost. */
function conceal(spec: SfbSpec): SfbSpec {
  const plasmaOptions = spec.fit.plasmaOptions.map((choice) => ({
    ...choice,
    pseudo: undefined,
    pseudoType: undefined,
  }));
  const usual = { ...spec, fit: { ...spec.fit, plasmaOptions }, loadout: schemas.loadout.parse({}) };
  const racks = detailsOf(usual).racks.filter(firesDrones);
  return { ...usual, loadout: { ...usual.loadout, racks: racks.map(({ id }) => ({ rack: id, drones: [], adds: 0 })) } };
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
  forSisters,
  dropped,
  conceal,
  particulars,
};

export default game;
