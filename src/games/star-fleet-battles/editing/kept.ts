import { remove } from 'es-toolkit';
import type { SfbShip, SfbSpec } from '../schema';
import { isAboard } from '../ship/boxes';
import { belongsTo } from './edits';

/** Whether this belongs to a part that a refit adds or removes, and that the ship is now without. */
export function awaitsRefit(id: string, spec: SfbSpec): boolean {
  return spec.blueprint.parts.some((part) => belongsTo(id, part.id) && !isAboard(part, spec));
}

/** The ids of rack loads, and of the ship's own ASMs, that are kept in case their rack or launcher returns. */
export function keptLoads(ship: SfbShip): { racks: string[]; missiles: string[] } {
  const { loadout, evaluation } = ship;
  const without = (places: readonly { id: string }[], ids: string[]): string[] =>
    [...new Set(ids)].filter((id) => !places.some((place) => belongsTo(id, place.id)) && !awaitsRefit(id, ship));
  const racks = loadout.racks.map(({ rack }) => rack);
  const missiles = [...loadout.missiles.map(({ id }) => id), ...loadout.droneTrades.map(({ missile }) => missile)];
  return { racks: without(evaluation.details.racks, racks), missiles: without(evaluation.details.launchers, missiles) };
}

export function forgetKept({ loadout }: SfbSpec, { racks, missiles }: ReturnType<typeof keptLoads>): void {
  remove(loadout.racks, ({ rack }) => racks.includes(rack));
  remove(loadout.missiles, ({ id }) => missiles.includes(id));
  remove(loadout.droneTrades, ({ missile }) => missiles.includes(missile));
}
