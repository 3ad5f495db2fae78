import { showDecimal } from '../../core/exact';
import type { Game, RosterColumn } from '../contract';
import { newCustomPart, newSpec } from './editing/new-ship';
import { evaluate } from './evaluate';
import { evaluateFleet } from './fleet';
import { reckoner } from './fleet/reckoner';
import { schemas, type Sfb, type SfbEntry, type SfbSpec } from './schema';
import { BPV } from './ship/totals';
import { describeRules } from './tables/switches';

const figure = ({ evaluation }: SfbEntry, key: string): string => showDecimal(Number(evaluation.figures[key]), 3);

const COLUMNS: RosterColumn<Sfb>[] = [
  { heading: 'Type', cell: ({ blueprint }) => blueprint.type },
  { heading: 'Size', align: 'end', cell: ({ blueprint }) => String(blueprint.sizeClass) },
  { heading: 'ASMs', align: 'end', cell: (entry) => figure(entry, 'missiles') },
  { heading: 'BPV', align: 'end', cell: (entry) => figure(entry, 'bpv') },
  {
    heading: 'Options',
    align: 'end',
    cell: (entry) => `${figure(entry, 'optionsSpent')} of ${figure(entry, 'optionsAllowed')}`,
  },
];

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
  rosterColumns: () => COLUMNS,
  describeRules,
  conceal,
};

export default game;
