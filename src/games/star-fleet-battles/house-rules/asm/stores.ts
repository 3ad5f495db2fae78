import type { Loadout } from '../../schema';
import type { Rack } from '../../ship/racks';
import { ADD_ROUND, droneRound, merged, type Stack } from '../../ship/rounds';
import type { Launcher, Missile } from './launchers';
import { carried } from './missile';
import { FREE_PACKS, PACK_KINDS, type PackKind } from './tables';

export interface Packs {
  /** On missiles and spare. */
  byKind: Record<PackKind, number>;
  count: number;
  free: number;
  bought: number;
}

/** FD?.65. The free packs come with a launcher's own missiles, and form one pool for the ship. */
export function packsOf(launchers: readonly Launcher[], { sparePacks }: Loadout): Packs {
  const load = launchers.flatMap(({ missiles }) => missiles.flatMap(({ asm }) => asm.load));
  const counts = PACK_KINDS.map((kind) => [kind, carried({ load }, kind) + (sparePacks[kind] ?? 0)] as const);
  const count = counts.reduce((all, [, packs]) => all + packs, 0);
  const own = launchers.flatMap(({ kind, missiles }) => (kind === 'launcher' ? missiles.filter((m) => !m.bought) : []));
  const free = own.length * FREE_PACKS;
  return { byKind: Object.fromEntries(counts) as Packs['byKind'], count, free, bought: Math.max(0, count - free) };
}

/** The drones and ADD rounds that hang on these missiles. */
export function roundsOn(missiles: readonly Pick<Missile, 'asm'>[], year: number): Stack[] {
  const items = missiles.flatMap(({ asm }) => asm.load);
  return merged([
    ...items.flatMap((item) => (item.kind === 'drone' ? [{ round: droneRound(item.drone, year), count: 1 }] : [])),
    { round: ADD_ROUND, count: carried({ load: items }, 'add') },
  ]);
}

/** FD?.646: takes what it can from the racks' reloads. The rest must be bought. */
export function drawFromReloads(needed: readonly Stack[], racks: readonly Rack[]): { racks: Rack[]; bought: Stack[] } {
  if (needed.length === 0) return { racks: [...racks], bought: [] };
  const wanted = new Map(needed.map(({ round, count }) => [round.id, count]));
  const draw = ({ round, count }: Stack): Stack => {
    const still = wanted.get(round.id) ?? 0;
    wanted.set(round.id, Math.max(0, still - count));
    return { round, count: Math.max(0, count - still) };
  };
  return {
    racks: racks.map((rack) => ({ ...rack, reloads: merged(rack.reloads.map(draw)) })),
    bought: merged(needed.map(({ round }) => ({ round, count: wanted.get(round.id) ?? 0 }))),
  };
}
