import { once } from 'es-toolkit';
import type { Fraction } from '../../../core/exact';
import { grouped } from '../../../core/grouped';
import { remembered } from '../../../core/remembered';
import { partsOf, type Entry, type Part, type Rules } from '../schema';
import { ratingsOf, type Ratings } from '../ship/drives';
import { berthTons, jumpRange, outsideTankTons, tankTons } from '../ship/fuel';

/** Places for one sort of craft on the ships of a row. */
export interface Berths {
  host: Entry;
  craft: Part<'craft'>;
  count: number;
}

export interface Carriage {
  /** The berths that no vessel of the squadron's own list has taken. */
  open: Berths[];
  /** Vessels that can neither make the squadron's jump nor be carried. */
  stranded: { entry: Entry; count: number }[];
  boarded: { entry: Entry; count: number; berths: Berths }[];
}

/** A vessel's ratings with those outside tanks on that may supply the squadron's jump, if it has any. */
export function ladenRatings({ blueprint, evaluation: { details } }: Entry, { limits }: Rules): Ratings | undefined {
  const outside = limits.dropTanks ? outsideTankTons(blueprint) : tankTons(blueprint, 'exterior');
  return outside.gt(0) ? ratingsOf(blueprint, details.energy.produced.sub(details.energy.drawn), outside) : undefined;
}

/** How a vessel travels with its squadron: bare if that makes the jump, or else with tanks on if those take it further. */
export function travelling(entry: Entry, rules: Rules): { jump: number; maneuver: number; ladenTons?: Fraction } {
  const { blueprint, evaluation } = entry;
  const { fuel, ratings, range, withTanks } = evaluation.details;
  const bare = { jump: range, maneuver: ratings.maneuver };
  const laden = range < rules.limits.jump && withTanks && ladenRatings(entry, rules);
  if (!laden) return bare;
  const jump = jumpRange(blueprint, fuel, laden, laden.tons.sub(ratings.tons));
  return jump > bare.jump ? { jump, maneuver: laden.maneuver, ladenTons: laden.tons } : bare;
}

export function makesTheJump(entry: Entry, rules: Rules): boolean {
  return travelling(entry, rules).jump >= rules.limits.jump;
}

export const berthsOn = remembered((host: Entry): Berths[] =>
  partsOf(host.blueprint, 'craft').map((craft) => ({ host, craft, count: craft.count * host.quantity })),
);

export function fitsIn(berth: Part<'craft'>, tons: number): boolean {
  return !berth.vehicle && berth.tons >= tons;
}

/** A copy of the class is the same craft, to be paid for once, though it leaves no room for tanks. That is the copy's fault. */
export function canBoard({ craft, host }: Berths, { blueprint, designId }: Entry): boolean {
  const tons = craft.design?.id === designId ? blueprint.tons : berthTons(blueprint);
  return fitsIn(craft, tons) && host.designId !== designId;
}

/** A berth is kept for the library design that it was copied from or, if it was typed in, for the class of its name. */
export function isKeptFor(berths: Berths, entry: Entry): boolean {
  const { design, name } = berths.craft;
  return (design ? design.id === entry.designId : name === entry.className) && canBoard(berths, entry);
}

interface Hangar {
  berths: Berths;
  free: number;
}

/** Smallest first. Those that fill up are dropped from the front, so that no later row passes them again. */
type Queue = Hangar[];

/** The hangars are sorted into queues only if one is asked for. */
function queuesBy<Key>(hangars: readonly Hangar[], keyOf: (craft: Part<'craft'>) => Key): (key: Key) => Queue {
  const queues = once(() => {
    const groups = grouped(hangars, ({ berths }) => keyOf(berths.craft));
    for (const group of groups.values()) group.sort((a, b) => a.berths.craft.tons - b.berths.craft.tons);
    return groups;
  });
  return (key) => queues().get(key) ?? [];
}

/** Berths so many vessels of a row, and gives the number left over. */
function boardFrom(entry: Entry, count: number, queue: Queue, boarded: Carriage['boarded']): number {
  while (queue[0]?.free === 0) queue.shift();
  let left = count;
  for (const hangar of queue) {
    if (left === 0) break;
    if (!canBoard(hangar.berths, entry)) continue;
    const taken = Math.min(left, hangar.free);
    hangar.free -= taken;
    left -= taken;
    if (taken > 0) boarded.push({ entry, count: taken, berths: hangar.berths });
  }
  return left;
}

/**
 * A vessel on the squadron's list takes the berths that a design keeps for its class, so that it is paid for once.
 * One that cannot make the jump may also take the smallest berth that fits it and is unpriced or of its own tonnage.
 */
export function carriageOf(entries: readonly Entry[], rules: Rules): Carriage {
  const hangars: Hangar[] = [];
  for (const entry of entries) for (const berths of berthsOn(entry)) hangars.push({ berths, free: berths.count });
  const byDesign = queuesBy(hangars, (craft) => craft.design?.id);
  const byName = queuesBy(byDesign(undefined), (craft) => craft.name);
  const byTons = queuesBy(hangars, (craft) => craft.tons);
  const byPrice = queuesBy(hangars, (craft) => craft.price);
  const boarded: Carriage['boarded'] = [];
  const board = (entry: Entry, count: number, queue: Queue): number => boardFrom(entry, count, queue, boarded);
  const riders: Carriage['stranded'] = [];
  for (const entry of entries) {
    const count = board(entry, board(entry, entry.quantity, byDesign(entry.designId)), byName(entry.className));
    if (count > 0 && !makesTheJump(entry, rules)) riders.push({ entry, count });
  }
  const stranded = riders
    .sort((a, b) => berthTons(b.entry.blueprint) - berthTons(a.entry.blueprint))
    .map(({ entry, count }) => ({
      entry,
      count: board(entry, board(entry, count, byTons(berthTons(entry.blueprint))), byPrice(0)),
    }))
    .filter(({ count }) => count > 0);
  const open = hangars
    .filter(({ free }) => free > 0)
    .map(({ berths, free }) => (free === berths.count ? berths : { ...berths, count: free }));
  return { open, stranded, boarded };
}
