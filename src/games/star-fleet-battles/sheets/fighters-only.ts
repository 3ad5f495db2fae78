import type { SfbShip } from '../schema';
import { launchersAboard } from '../ship/aboard';

/**
 * Whether all of a ship's ASMs are its fighters', which are light or standard and carry nothing (FD?.74, FD?.75).
 * For all that an opponent knows, a hold may have any other.
 */
export function isFightersOnly(ship: SfbShip, concealed: boolean): boolean {
  return ship.evaluation.details.launchers.every(
    ({ kind }) => kind === 'fighter' || (kind === 'cargo' && !concealed && !hasCargoAsms(ship)),
  );
}

function hasCargoAsms(ship: SfbShip): boolean {
  return launchersAboard(ship).some(({ kind, missiles }) => kind === 'cargo' && missiles.length > 0);
}
