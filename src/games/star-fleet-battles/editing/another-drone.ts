import { sortBy } from 'es-toolkit';
import type { Drones, SfbSpec } from '../schema';
import { misfitsOf, rackChoice, type Rack } from '../ship/racks';
import { droneRound } from '../ship/rounds';
import { DRONE_TYPES, type DroneType } from '../tables/drones';

/**
 * The next line of a load: a type that the rack takes, and an X-drone only beside X-drones. For choice it is not there
 * yet, is like the first line's, and is a common one that keeps up with the year. An empty rack restarts with the drone
 * that it comes with.
 */
export function anotherDrone(
  lines: readonly Drones[],
  rack: Pick<Rack, 'id' | 'type' | 'capacity'> | undefined,
  { blueprint, loadout, rules }: SfbSpec,
): Drones {
  const usual = rack && rackChoice(rack, { blueprint, loadout: { ...loadout, racks: [] }, rules }).drones[0];
  if (usual && lines.length === 0) return { ...usual, count: 1 };
  const first = DRONE_TYPES[lines[0]?.drone.type ?? 'I'];
  const types = (Object.keys(DRONE_TYPES) as DroneType[]).map((type) => ({ type, ...DRONE_TYPES[type] }));
  const isMisfit = (type: DroneType): boolean => {
    const load = [{ round: droneRound({ type }, rules.year), count: 1 }];
    return rack !== undefined && Object.values(misfitsOf({ ...rack, load })).includes(true);
  };
  const [best] = sortBy(types, [
    ({ type }) => isMisfit(type),
    ({ x }) => Boolean(x && !first.x),
    ({ type }) => lines.some(({ drone }) => drone.type === type),
    ({ x }) => x !== first.x,
    ({ dogfight }) => dogfight !== first.dogfight,
    ({ fixedSpeed, selfGuiding }) => Boolean(fixedSpeed ?? selfGuiding),
  ]);
  // Another kind starts at none, since a rack is usually full.
  return { drone: { type: best?.type ?? 'I' }, count: lines.length > 0 ? 0 : 1 };
}
