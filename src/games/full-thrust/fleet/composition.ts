import { uniq } from 'es-toolkit';
import { showDecimal } from '../../../core/exact';
import { error, type Finding } from '../../../core/finding';
import { total, type Total } from '../../../core/total';
import { listedBriefly } from '../../../core/words';
import { titleOf } from '../../title';
import type { Rules } from '../schema';
import type { Size } from '../ship/details';
import { lineOf, price, type Entries } from './price';

export type FleetFinding = Finding<{ rules: Rules }> & { designs?: string[] };

const FORMATS = 'Continuum 18.2';
const OPEN_FORMAT = {
  label: 'Play an open battle',
  apply: (fleet: { rules: Rules }) => void (fleet.rules.composition = 'open'),
};

export const COMPOSITIONS: Record<Rules['composition'], string> = {
  open: 'Open battle: any ships',
  patrol: 'Patrol battle: no capital ships, at most half in cruisers',
  'half-capitals': 'Fleet battle: at most half in capital ships',
};

function ofSize(entries: Entries, size: Size): Entries {
  return entries.filter(({ evaluation }) => evaluation.details.size === size);
}

/** The class of ship that the format holds to half the points. A ship's price includes its fighters. */
export function cappedShare(entries: Entries, rules: Rules, budget: Total['value']): Total[] {
  if (rules.composition === 'open') return [];
  const [size, label] =
    rules.composition === 'patrol' ? (['cruiser', 'Cruisers'] as const) : (['capital', 'Capital ships'] as const);
  return [total({ ...price(rules), key: size, label }, ofSize(entries, size).map(lineOf), budget.div(2))];
}

export function overShare({ key, label, value, limit }: Total, isCapSecret: boolean): FleetFinding[] {
  if (!limit || value.lte(limit)) return [];
  const most = isCapSecret ? 'half of the total' : showDecimal(limit);
  const message = `${label} cost ${showDecimal(value)}, and may take at most ${most}.`;
  const reading = "Half is measured against the fleet's limit or, without one, against its total.";
  return [
    error(key === 'cruiser' ? 'OVERCRUISERS' : 'OVERCAPITALS', FORMATS, message, { reading, fixes: [OPEN_FORMAT] }),
  ];
}

export function capitalsOnPatrol(entries: Entries, { composition }: Rules): FleetFinding[] {
  const ships = composition === 'patrol' ? ofSize(entries, 'capital') : [];
  const [first] = ships;
  if (!first) return [];
  const names = uniq(ships.map(titleOf));
  const message = `${listedBriefly(names)} ${names.length > 1 ? 'are capital ships' : 'is a capital ship'}, and a patrol battle allows none.`;
  const designs = uniq(ships.map(({ designId }) => designId));
  return [{ ...error('PATROLCAPITAL', FORMATS, message, { part: first.id, fixes: [OPEN_FORMAT] }), designs }];
}
