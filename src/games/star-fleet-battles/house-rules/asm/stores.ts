import { plural } from '../../../../core/words';
import type { Loadout, Rules } from '../../schema';
import type { Rack } from '../../ship/racks';
import { ADD_ROUND, countOf, droneRound, merged, type Round, type Stack } from '../../ship/rounds';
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

/** FD?.65. It is no finding, for a ship may well sail without them. Empty if there is nothing to say. */
export function describeUnchosenPacks({ free, count }: Packs, rules: Rules): string {
  if (free <= count || !rules.antiShipMissiles || !rules.packs) return '';
  return `${plural(free - count, 'free pack is', 'free packs are')} not chosen. Packs are carried only if their types are recorded before the scenario (FD?.65).`;
}

/** The drones and ADD rounds that hang on these missiles. */
export function roundsOn(missiles: readonly Pick<Missile, 'asm'>[], year: number): Stack[] {
  const items = missiles.flatMap(({ asm }) => asm.load);
  return merged([
    ...items.flatMap((item) => (item.kind === 'drone' ? [{ round: droneRound(item.drone, year), count: 1 }] : [])),
    { round: ADD_ROUND, count: carried({ load: items }, 'add') },
  ]);
}

/** Where the ship keeps drones and ADD rounds that are in no rack's own load. */
interface Stores {
  racks: Rack[];
  extraRounds: Stack[];
}

/** FD?.646 and FD?.66: takes from the racks' reloads, the extra rounds and then traded drones. The rest is bought. */
export function drawFromStores(needed: readonly Stack[], stores: Stores): Stores & { bought: Stack[] } {
  if (needed.length === 0) return { ...stores, bought: [] };
  const wanted = new Map(needed.map(({ round, count }) => [round.id, count]));
  const draw = ({ round, count }: Stack): Stack => {
    const still = wanted.get(round.id) ?? 0;
    wanted.set(round.id, Math.max(0, still - count));
    return { round, count: Math.max(0, count - still) };
  };
  const racks = stores.racks.map((rack) => ({ ...rack, reloads: merged(rack.reloads.map(draw)) }));
  const extraRounds = merged(stores.extraRounds.map(draw));
  return {
    racks: racks.map((rack) => (rack.left ? { ...rack, left: merged(rack.left.map(draw)) } : rack)),
    extraRounds,
    bought: merged(needed.map(({ round }) => ({ round, count: wanted.get(round.id) ?? 0 }))),
  };
}

/** How many more of this round the ASMs could draw. */
export function leftInStores({ racks, extraRounds }: Stores, round: Round): number {
  return countOf([...racks.flatMap(({ reloads, left = [] }) => [...reloads, ...left]), ...extraRounds], round);
}
