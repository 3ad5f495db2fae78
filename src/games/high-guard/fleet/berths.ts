import { ratingsOf } from '../ship/drives';
import { jumpRange, tankTons } from '../ship/fuel';
import { partsOf, type Entry, type Part, type Rules } from '../schema';
import { remembered } from './remembered';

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
}

/** How a vessel travels with its squadron: bare if that makes the jump, or else with tanks on if those do. */
export function travelling(
  { blueprint, evaluation: { details } }: Entry,
  { limits }: Rules,
): { jump: number; maneuver: number } {
  const { fuel, energy, ratings, range, withTanks } = details;
  const bare = { jump: range, maneuver: ratings.maneuver };
  if (range >= limits.jump || !withTanks) return bare;
  const outside = limits.dropTanks ? tankTons(blueprint, 'exterior', 'drop') : tankTons(blueprint, 'exterior');
  const laden = ratingsOf(blueprint, energy.produced.sub(energy.drawn), outside);
  const jump = jumpRange(blueprint, fuel, laden, outside);
  return jump > bare.jump ? { jump, maneuver: laden.maneuver } : bare;
}

const berthsOn = remembered((host: Entry): Berths[] =>
  partsOf(host.blueprint, 'craft').map((craft) => ({ host, craft, count: craft.count * host.quantity })),
);

interface Hangar {
  berths: Berths;
  free: number;
}

/** Smallest first. Those that fill up are dropped from the front, so that no later row passes them again. */
type Queue = Hangar[];

function queuesBy<Key>(hangars: readonly Hangar[], keyOf: (craft: Part<'craft'>) => Key): Map<Key, Queue> {
  const queues = new Map<Key, Queue>();
  for (const hangar of hangars) {
    const key = keyOf(hangar.berths.craft);
    if (!queues.get(key)?.push(hangar)) queues.set(key, [hangar]);
  }
  return queues;
}

/** Berths so many vessels of a row, and gives the number left over. */
function board(entry: Entry, count: number, queue: Queue = []): number {
  while (queue[0]?.free === 0) queue.shift();
  let left = count;
  for (const hangar of queue) {
    if (left === 0) break;
    const { craft, host } = hangar.berths;
    if (craft.tons < entry.blueprint.tons || host.designId === entry.designId) continue;
    const taken = Math.min(left, hangar.free);
    hangar.free -= taken;
    left -= taken;
  }
  return left;
}

/**
 * A vessel on the squadron's list takes the berths that a design keeps for its class, so that it is paid for once.
 * One that cannot make the jump may also take the smallest berth that fits it and is unpriced or of its own tonnage.
 */
export function carriageOf(entries: readonly Entry[], rules: Rules): Carriage {
  const all: Hangar[] = [];
  for (const entry of entries) for (const berths of berthsOn(entry)) all.push({ berths, free: berths.count });
  const hangars = all.filter(({ berths }) => !berths.craft.vehicle);
  hangars.sort((a, b) => a.berths.craft.tons - b.berths.craft.tons);
  const byDesign = queuesBy(hangars, (craft) => craft.design?.id);
  const byName = queuesBy(byDesign.get(undefined) ?? [], (craft) => craft.name);
  const riders = entries
    .map((entry) => {
      const left = board(entry, entry.quantity, byDesign.get(entry.designId));
      return { entry, count: board(entry, left, byName.get(entry.className)) };
    })
    .filter(({ entry, count }) => count > 0 && travelling(entry, rules).jump < rules.limits.jump)
    .sort((a, b) => b.entry.blueprint.tons - a.entry.blueprint.tons);
  const byTons = queuesBy(hangars, (craft) => craft.tons);
  const unpriced = hangars.filter(({ berths }) => berths.craft.price === 0);
  const stranded = riders
    .map(({ entry, count }) => ({
      entry,
      count: board(entry, board(entry, count, byTons.get(entry.blueprint.tons)), unpriced),
    }))
    .filter(({ count }) => count > 0);
  const open = all
    .filter(({ free }) => free > 0)
    .map(({ berths, free }) => (free === berths.count ? berths : { ...berths, count: free }));
  return { open, stranded };
}
