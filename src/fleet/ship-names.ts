import { sumBy } from 'es-toolkit';
import { listed, plural } from '../core/words';
import type { Entry } from '../games/contract';
import { titleOf } from '../games/title';

type Row = Pick<Entry, 'name' | 'className' | 'quantity'>;

export function hullsByTitle(rows: readonly Row[]): Map<string, number> {
  const hulls = new Map<string, number>();
  for (const row of rows) hulls.set(titleOf(row), (hulls.get(titleOf(row)) ?? 0) + row.quantity);
  return hulls;
}

/** Names some of these rows: "Van and Kestrel (2 of 3 ships)". Past the `most` names, ships are only counted. */
export function shipNamer(rows: readonly Row[], most = Infinity): (some: readonly Row[]) => string {
  const namesakes = hullsByTitle(rows);
  return (some) => {
    const titles = [...hullsByTitle(some)];
    const names = titles.slice(0, most).map(([title, count]) => {
      const all = namesakes.get(title) ?? count;
      return all === 1 ? title : `${title} (${count < all ? `${count} of ` : ''}${plural(all, 'ship')})`;
    });
    const others = sumBy(titles.slice(most), ([, count]) => count);
    return listed(others > 0 ? [...names, plural(others, 'other')] : names);
  };
}
