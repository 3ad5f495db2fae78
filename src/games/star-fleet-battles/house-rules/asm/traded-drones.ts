import type { Rounds } from '../../../../core/holder';
import type { Rules, SfbShip } from '../../schema';
import { holderOf, takingFrom } from '../../ship/aboard';
import type { Details } from '../../ship/details';
import { droneRound, type Round } from '../../ship/rounds';
import { tradedRackId, type Launcher } from './launchers';

/** One of the drones taken in place of an ASM (FD?.2241a). */
export interface TradedDrone {
  /** "A5.1". */
  label: string;
  round: Round;
  /** At the start. */
  inLauncher: boolean;
}

/**
 * Those that are `left`, in the order of firing; the first went onto ASMs or have been fired. They fill whatever room the
 * missiles leave in the launcher at the start, unless the ship is surprised (FD?.43).
 */
function dronesLeft({ trades, missiles, ready }: Launcher, left: Rounds | undefined, rules: Rules): TradedDrone[] {
  const isLeft = takingFrom(left);
  const room = rules.surprised ? 0 : ready - missiles.filter(({ inLauncher }) => inLauncher).length;
  return trades
    .flatMap(({ label, drones }) =>
      drones.map((drone, index) => ({ label: `${label}.${index + 1}`, round: droneRound(drone, rules.year) })),
    )
    .reverse()
    .filter(({ round }) => isLeft(round.id))
    .reverse()
    .map((drone, index) => ({ ...drone, inLauncher: index < room }));
}

/** As the loadout has them. */
export function tradedDronesPlanned(launcher: Launcher, { racks }: Details, rules: Rules): TradedDrone[] {
  const left = racks.find(({ id }) => id === tradedRackId(launcher.id))?.left ?? [];
  return dronesLeft(launcher, Object.fromEntries(left.map(({ round, count }) => [round.id, count])), rules);
}

/** As they really are, which differs in a campaign. */
export function tradedDronesAboard(launcher: Launcher, ship: SfbShip): TradedDrone[] {
  return dronesLeft(launcher, holderOf(ship, tradedRackId(launcher.id))?.load, ship.rules);
}
