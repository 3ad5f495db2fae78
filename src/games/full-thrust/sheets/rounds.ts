import { sortBy, sum, sumBy } from 'es-toolkit';
import type { Holder, Munition } from '../../../core/holder';
import type { Ship } from '../../contract';
import { titleOf } from '../../title';
import type { FullThrust } from '../schema';
import { holdersOf, storesOf } from '../ship/stowage';
import { MISSILES_A_SALVO } from '../tables/house-systems';
import { lookUp } from '../tables/kind';

/** Rounds that are marked together: one salvo, one mine, or five of the missile system's missiles. */
export interface Lot {
  munition: Munition;
  count: number;
  /** "S3", on the sheet and on its counter. Only what goes on the table as it is stowed has one. */
  serial?: string;
  /** Too many to mark one by one. */
  tallied?: boolean;
}

/** By munition or, for a one-shot weapon, by kind of part. */
const SERIES = {
  salvo: 'S',
  extendedSalvo: 'S',
  twoStageSalvo: 'S',
  missile: 'H',
  amt: 'H',
  boardingTorpedo: 'T',
  mine: 'M',
  defenceMine: 'M',
  seekerKiller: 'M',
  graviticMine: 'M',
  sunBomb: 'B',
};

export const LOT_SIZES = { standardMissile: MISSILES_A_SALVO, ecmMissile: MISSILES_A_SALVO };
/** Lehmer's generator. */
const SHUFFLE = { times: 17_364, modulus: 65_521 };
const MOST_MARKS = { holder: 400, ship: 6000 };

/** Gives "S1", "S2" and so on, counting each series by itself. */
export function numberer(): (series: string) => string {
  const counts = new Map<string, number>();
  return (series) => {
    const number = (counts.get(series) ?? 0) + 1;
    counts.set(series, number);
    return `${series}${number}`;
  };
}

const roundsIn = ({ takes, load }: Holder): number => sumBy(takes, ({ munition }) => load[munition.id] ?? 0);

/** Numbered kind by kind, the high numbers would be the advanced mines. The order follows from the load and the name that sheet and counters both bear. */
function shuffleMines(lots: readonly Lot[], title: string): void {
  const mines = lots.filter(({ serial }) => serial?.startsWith(SERIES.mine));
  if (mines.every(({ munition }) => munition.id === mines[0]?.munition.id)) return;
  const key = mines.map(({ serial, munition }) => `${serial} ${munition.id}`).join() + title;
  let seed =
    Array.from(key).reduce((all, letter) => (all * SHUFFLE.times + letter.charCodeAt(0)) % SHUFFLE.modulus, 0) || 1;
  const draws = mines.map(({ serial }) => ({ serial, draw: (seed = (seed * SHUFFLE.times) % SHUFFLE.modulus) }));
  const serials = sortBy(draws, ['draw']);
  mines.forEach((mine, index) => (mine.serial = serials[index]?.serial));
}

const isStore = ({ kind }: Holder): boolean => kind !== 'hangar' && kind !== 'cargo';

function numbered(ship: Ship<FullThrust>, stores: readonly Holder[]): Map<string, Lot[]> {
  const { details } = ship.evaluation;
  const crowded = sum(stores.map(roundsIn)) > MOST_MARKS.ship;
  const kinds = new Map(details.parts.map((part) => [part.id, part.kind]));
  const next = numberer();
  const lots = new Map<string, Lot[]>();
  for (const holder of stores) {
    const { part = holder.id, takes, load } = holder;
    const own = lots.get(part) ?? [];
    const tallied = roundsIn(holder) > (crowded ? 1 : MOST_MARKS.holder);
    for (const { munition } of takes) {
      const series = lookUp(SERIES, munition.id) ?? lookUp(SERIES, kinds.get(part));
      const size = tallied ? Infinity : (lookUp(LOT_SIZES, munition.id) ?? 1);
      for (let left = load[munition.id] ?? 0; left > 0; left -= size) {
        own.push({
          munition,
          count: Math.min(size, left),
          tallied,
          serial: series && !tallied ? next(series) : undefined,
        });
      }
    }
    lots.set(part, own);
  }
  for (const own of lots.values()) shuffleMines(own, titleOf(ship));
  return lots;
}

/**
 * What can be fired, by the part that holds it, numbered through the ship. Where it is only part of the loadout, each
 * round keeps the number that it has in a full one.
 */
export function lotsOf(ship: Ship<FullThrust>): Map<string, Lot[]> {
  const { holders, details } = ship.evaluation;
  const aboard = holders.filter(isStore);
  const full = holdersOf({ ...details, stores: storesOf(details.parts, ship.loadout) }).filter(isStore);
  const isWithinLoadout = aboard.every(({ id, load }) => {
    const most = full.find((holder) => holder.id === id)?.load ?? {};
    return Object.entries(load).every(([munition, count]) => count <= (most[munition] ?? 0));
  });
  const planned = numbered(ship, full);
  if (!isWithinLoadout || [...planned.values()].some((lots) => lots.some(({ tallied }) => tallied)))
    return numbered(ship, aboard);
  const left = new Map<string, number>(
    aboard.flatMap(({ part, load }) => Object.entries(load).map(([id, count]) => [`${part} ${id}`, count] as const)),
  );
  const kept = (part: string, lot: Lot): Lot[] => {
    const key = `${part} ${lot.munition.id}`;
    const count = Math.min(lot.count, left.get(key) ?? 0);
    left.set(key, (left.get(key) ?? 0) - count);
    return count > 0 ? [{ ...lot, count }] : [];
  };
  return new Map(Array.from(planned, ([part, lots]) => [part, lots.flatMap((lot) => kept(part, lot))]));
}
