import { sumBy } from 'es-toolkit';
import { grouped } from '../../../core/grouped';
import { carriageOf } from '../fleet/berths';
import type { Entry } from '../schema';

/** The ids of the classes whose every ship is berthed on one that reloads it, and whose needs are counted there. */
export function reloadedByCarriers(entries: readonly Entry[]): Set<string> {
  const boarded = entries[0] ? carriageOf(entries, entries[0].rules).boarded : [];
  const reloaded = boarded.filter(({ berths }) => Object.values(berths.craft.launchers).some(Boolean));
  const classes = grouped(entries, ({ designId }) => designId);
  const whole = [...grouped(reloaded, ({ entry }) => entry.designId)].filter(
    ([id, some]) => sumBy(some, ({ count }) => count) === sumBy(classes.get(id) ?? [], ({ quantity }) => quantity),
  );
  return new Set(whole.map(([id]) => id));
}
