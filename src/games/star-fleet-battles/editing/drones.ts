import type { Fix } from '../../../core/finding';
import type { Asm, Drone, Loadout } from '../schema';
import { droneRound, type Round } from '../ship/rounds';

export function dronesOn({ load }: Asm): Drone[] {
  return load.flatMap((item) => (item.kind === 'drone' ? item.drone : []));
}

export function dronesOnMissiles({ missiles, extraMissiles }: Loadout): Drone[] {
  return [...missiles, ...extraMissiles].flatMap(({ asm }) => dronesOn(asm));
}

/** Those in racks, bought, or taken in trade for ASMs. */
export function dronesInStores({ racks, extraDrones, droneTrades }: Loadout): Drone[] {
  return [
    ...[...racks.flatMap(({ drones }) => drones), ...extraDrones].map(({ drone }) => drone),
    ...droneTrades.flatMap(({ drones }) => drones),
  ];
}

/** Those of these drones that are one of these rounds. */
export function dronesLike(drones: readonly Drone[], rounds: readonly Round[], year: number): Drone[] {
  return drones.filter((drone) => rounds.some(({ id }) => id === droneRound(drone, year).id));
}

/** Finds, in what a fix is given, the drones that it may change. */
export type DronesOf<Subject> = (draft: Subject) => Drone[];

/** A drone with no speed of its own follows the year. */
export function followYear<Subject>(rounds: readonly Round[], year: number, dronesOf: DronesOf<Subject>): Fix<Subject> {
  return {
    label: `Use the usual speed for Y${year}`,
    apply: (draft) => dronesLike(dronesOf(draft), rounds, year).forEach((drone) => delete drone.speed),
  };
}
