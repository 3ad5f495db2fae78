import { xorBy } from 'es-toolkit';
import type { ShipSpec } from '../ship/build';
import { convertMines, crossesScales } from './edition';
import { forgetPart, matchCraft } from './loadout';

/**
 * Every loadout of a class loses what was in a part that is taken out, starts clean in a new one, and keeps up with its
 * hangars and edition.
 */
export function forSisters(before: ShipSpec, after: ShipSpec): ((sister: ShipSpec) => void) | undefined {
  const { parts } = after.blueprint;
  const had = new Map(before.blueprint.parts.map(({ id, quantity }) => [id, quantity]));
  const resized = parts.filter(({ id, quantity }) => quantity !== had.get(id));
  const goneOrNew = xorBy(before.blueprint.parts, parts, ({ id }) => id);
  const crosses = crossesScales(before.blueprint, after.blueprint);
  if (resized.length + goneOrNew.length === 0 && !crosses) return undefined;
  return (sister) => {
    if (crosses) convertMines(sister, before.blueprint);
    for (const { id } of goneOrNew) forgetPart(sister, id);
    for (const part of resized) matchCraft(sister, part, had.get(part.id) ?? 0);
  };
}
