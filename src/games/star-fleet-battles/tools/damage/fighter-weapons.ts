import { readWeapons } from '../../editing/typed-weapons';
import type { Fighter } from '../../schema';
import { kindOf } from '../../ship/boxes';
import { bears } from '../../tables/arcs';
import type { System } from '../../tables/systems';
import type { Firing } from './firing';

/** J4.47. */
export const FIGHTER_ECCM = 2;
/** Far more than any fighter has, and few enough to work out at once. */
const MOST_GUNS = 20;

/** A fighter has its own ECCM, none of the ship's devices, and no overloads (J4.852). */
export function fighterFiring(firing: Firing): Firing {
  const load = firing.load === 'overload' ? 'standard' : firing.load;
  return { ...firing, load, ecm: Math.max(0, firing.ecm - FIGHTER_ECCM), devices: [] };
}

/** Each gun of a fighter that bears ahead, at a fighter's range (J1.31), and what was written that cannot be counted. */
export function gunsOf({ weapons }: Fighter): { guns: System[]; unread: string[] } {
  const guns: System[] = [];
  const unread: string[] = [];
  for (const text of weapons.split(/[,;]/)) {
    const reading = readWeapons(text, []);
    if ('problem' in reading) unread.push(text.trim());
    for (const { kind, count, arcs } of 'groups' in reading ? reading.groups : []) {
      const { system } = kindOf(kind, { customParts: [] });
      if (!system.fighterRange || guns.length + count > MOST_GUNS) unread.push(text.trim());
      else if (!arcs || bears(arcs, 0))
        guns.push(...Array<System>(count).fill({ ...system, range: system.fighterRange }));
    }
  }
  return { guns, unread };
}
