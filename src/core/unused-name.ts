import { LIMITS } from './fields';

type Named = readonly { name: string }[];

/** "Loadout 1", or the next number that none of the others has. */
export function numberedName(stem: string, others: Named, first = 1): string {
  const taken = new Set(others.map(({ name }) => name));
  for (let number = first; ; number++) {
    const name = `${stem.slice(0, LIMITS.name - 6)} ${number}`;
    if (!taken.has(name)) return name;
  }
}

/** "Lapwing" or, beside a "Lapwing" or a "Lapwing 1", "Lapwing 2". */
export function unusedName(stem: string, others: Named): string {
  return others.some(({ name }) => name === stem || name === `${stem} 1`) ? numberedName(stem, others, 2) : stem;
}
