import { minBy, sortBy, sumBy } from 'es-toolkit';
import type { Loadout, SfbShip } from '../schema';
import { SCATTER_PACK_SPACES } from '../tables/drones';
import { countIn, holderOf } from './aboard';
import type { Details } from './details';
import { EXTRA_DRONES } from './holders';
import { firesDrones, reloadsId } from './racks';
import type { Round, Stack } from './rounds';

/** Each drone in a scatter-pack shuttle, and the holder that it came from. */
export type ScatterPack = { round: Round; from: string }[];

const spacesIn = (pack: ScatterPack): number => sumBy(pack, ({ round }) => round.spaces);

/**
 * FD7.212: the shuttles share what the ASMs leave of the reloads, and then of any extra drones, plain drones first. The
 * holders still count these drones, which go back if the shuttle is not launched. `aboard` counts a campaign's stock.
 */
export function scatterPacksOf(
  { specialShuttles }: Pick<Loadout, 'specialShuttles'>,
  { racks, extraRounds }: Details,
  aboard = (_holder: string, { count }: Stack): number => count,
): ScatterPack[] {
  const packs = specialShuttles.filter((kind) => kind === 'scatter-pack').map((): ScatterPack => []);
  if (packs.length === 0 || !racks.some(firesDrones)) return packs;
  const stocks = [
    ...racks.flatMap(({ id, reloads }) => reloads.map((stack) => ({ ...stack, from: reloadsId(id) }))),
    ...extraRounds.map((stack) => ({ ...stack, from: EXTRA_DRONES })),
  ].filter(({ round }) => round.drone);
  for (const stock of sortBy(stocks, [({ round }) => round.drone?.modules.length])) {
    const { round, from } = stock;
    for (let left = aboard(from, stock); left > 0; left--) {
      const pack = minBy(packs, spacesIn);
      if (!pack || spacesIn(pack) + round.spaces > SCATTER_PACK_SPACES) break;
      pack.push({ round, from });
    }
  }
  return packs;
}

/** The special shuttles that can be prepared from the shuttles and drones really aboard, and each scatter-pack's load. */
export function preparedAboard(ship: SfbShip): { shuttles: Loadout['specialShuttles']; packs: ScatterPack[] } {
  const specialShuttles = ship.loadout.specialShuttles.slice(0, countIn(ship, 'shuttles'));
  const packs = scatterPacksOf(
    { specialShuttles },
    ship.evaluation.details,
    (holder, { round }) => holderOf(ship, holder)?.load[round.id] ?? 0,
  ).filter((pack) => pack.length > 0);
  let loaded = packs.length;
  return { packs, shuttles: specialShuttles.filter((kind) => kind !== 'scatter-pack' || loaded-- > 0) };
}

/** How many of this munition the shuttles take from this holder. */
export function takenBy(packs: readonly ScatterPack[], holder: string, munition: string): number {
  return packs.flat().filter(({ round, from }) => from === holder && round.id === munition).length;
}
