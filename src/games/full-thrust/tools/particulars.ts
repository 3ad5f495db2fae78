import { groupBy, sumBy } from 'es-toolkit';
import type { Ship } from '../../contract';
import type { FullThrust } from '../schema';
import { times } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { showArcs } from '../tables/arcs';

/** A row for each kind of part that has this trait: "2 × F; A". How the design groups or orders them plays no part. */
function rowsOf(
  parts: readonly FittedPart[],
  trait: string,
  valueOf: (part: FittedPart) => string | undefined,
): [string, string][] {
  return Object.entries(groupBy(parts.filter(valueOf), ({ name }) => `${name}: ${trait}`)).map(([name, alike]) => [
    name,
    Object.entries(groupBy(alike, (part) => valueOf(part) ?? ''))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([value, same]) =>
        times(
          sumBy(same, ({ quantity }) => quantity),
          value,
        ),
      )
      .join('; '),
  ]);
}

/** Two weapons of one price may bear on different arcs, and two hulls of one mass be laid out differently. */
export function particulars({ blueprint, evaluation: { details } }: Ship<FullThrust>): Map<string, string> {
  const { parts, ring, hullRows, armour } = details;
  const layers = armour.map(({ plain, regenerating }) =>
    regenerating > 0 ? `${plain + regenerating} (${regenerating} regenerating)` : `${plain}`,
  );
  return new Map([
    ['Hull rows', hullRows.map(({ boxes }) => boxes).join('/')],
    ['Armour boxes', layers.join('/') || 'none'],
    ['Orientation', blueprint.orientation],
    ...rowsOf(parts, 'arcs', ({ arcs }) => (arcs.length > 0 ? showArcs(ring, arcs) : undefined)),
    ...rowsOf(parts, 'options', ({ entry, options }) =>
      options
        .map((key) => entry?.options?.[key] ?? key)
        .sort()
        .join(', '),
    ),
    ...rowsOf(parts, 'setting', ({ entry, setting }) => setting && (entry?.settings?.[setting] ?? setting)),
  ]);
}
