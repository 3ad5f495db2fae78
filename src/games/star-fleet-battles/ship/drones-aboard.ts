/** A drone with no speed of its own follows the year. In a campaign those aboard may be of another year's speed. */
import { dronesOn } from '../editing/drones';
import { tradedRackId, type Launcher, type Missile } from '../house-rules/asm/launchers';
import type { Drone, SfbShip } from '../schema';
import { DRONE_SPEEDS } from '../tables/drones';
import { holderOf } from './aboard';
import { ASM_LOADS } from './holders';
import { droneRound } from './rounds';

/** For each of the drones `asked` that this holder has none of, the like one that it has in its place. */
function standIns(ship: SfbShip, holder: string, asked: readonly Drone[]): Map<Drone, Drone> {
  const stock = holderOf(ship, holder)?.load ?? {};
  const idOf = (drone: Drone): string => droneRound(drone, ship.rules.year).id;
  const ids = new Set(asked.map(idOf));
  return new Map(
    asked.flatMap((drone) => {
      if (drone.speed !== undefined || stock[idOf(drone)]) return [];
      const others = DRONE_SPEEDS.map((speed) => ({ ...drone, speed }));
      const held = others.find((other) => stock[idOf(other)] && !ids.has(idOf(other)));
      return held ? [[drone, held]] : [];
    }),
  );
}

/** The ship with those that are aboard on its ASMs and in its launchers. */
export function withDronesAboard(ship: SfbShip): SfbShip {
  const { details } = ship.evaluation;
  const hung = details.missiles.flatMap(({ asm }) => dronesOn(asm));
  const tradedBy = ({ id, trades }: Launcher): Map<Drone, Drone> =>
    standIns(
      ship,
      tradedRackId(id),
      trades.flatMap(({ drones }) => drones),
    );
  const [onMissiles, traded] = [standIns(ship, ASM_LOADS, hung), details.launchers.map(tradedBy)];
  if ([onMissiles, ...traded].every(({ size }) => size === 0)) return ship;

  const loaded = (missile: Missile): Missile => {
    const load = missile.asm.load.map((item) =>
      item.kind === 'drone' ? { ...item, drone: onMissiles.get(item.drone) ?? item.drone } : item,
    );
    return { ...missile, asm: { ...missile.asm, load } };
  };
  const launchers = details.launchers.map((launcher, at) => ({
    ...launcher,
    missiles: launcher.missiles.map(loaded),
    trades: launcher.trades.map((trade) => ({
      ...trade,
      drones: trade.drones.map((each) => traded[at]?.get(each) ?? each),
    })),
  }));
  const missiles = launchers.flatMap((launcher) => launcher.missiles);
  return { ...ship, evaluation: { ...ship.evaluation, details: { ...details, launchers, missiles } } };
}
