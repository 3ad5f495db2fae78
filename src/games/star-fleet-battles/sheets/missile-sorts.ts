import type { SfbShip } from '../schema';
import { launchersAboard } from '../ship/missiles-aboard';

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

/**
 * Which of plain ASMs (`false`) and X-ASMs (`true`) the tables give: those aboard or, with none, the loadout's or else those
 * that the launchers are made for. For all that an opponent knows, any place may have a plain one, and any hold an X-ASM.
 */
export function technologiesOf(ship: SfbShip, concealed: boolean): boolean[] {
  const { launchers, cargoSpaces } = ship.evaluation.details;
  const madeFor = launchers.filter(({ kind }) => kind !== 'cargo').map(({ x }) => x);
  const sortsIn = (some: typeof launchers): boolean[] =>
    some.flatMap(({ missiles }) => missiles.map(({ asm }) => asm.x));
  const sorts = concealed
    ? [false, cargoSpaces > 0, ...madeFor]
    : ([launchersAboard(ship), launchers].map(sortsIn).find((found) => found.length > 0) ?? madeFor);
  return [false, true].filter((x) => sorts.includes(x));
}
