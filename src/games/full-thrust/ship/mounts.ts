import { range, sortBy, sumBy, xor } from 'es-toolkit';
import type { Arc, Blueprint } from '../schema';
import {
  angleBetween,
  BROADSIDES,
  clockwise,
  foreArcs,
  FOUR_ARCS,
  isAdjacent,
  mirrored,
  onRing,
  overlap,
  sameArcs,
  sweep,
} from '../tables/arcs';
import type { Choice, Kind } from '../tables/kind';

/** What decides where a weapon can point. */
export interface Mounting {
  entry: Kind;
  choice: Choice;
  ring: readonly Arc[];
  orientation: Blueprint['orientation'];
}

/** The numbers of arcs that it may have, from the fewest. A beta hull has no broadside. */
export function arcCounts({ entry, choice, orientation }: Mounting): number[] {
  const counts = Object.keys(entry.mounts?.(choice) ?? {}).map(Number);
  return orientation === 'beta' && hasBroadside(entry, choice) ? counts.filter((count) => count !== 2) : counts;
}

function hasBroadside(entry: Kind, choice: Choice): boolean {
  return entry.broadside === true && choice.class <= 2;
}

/** Three arcs forward where there is such a mount, and otherwise the cheapest. */
function usualArcs(mounting: Mounting): Arc[] {
  const counts = arcCounts(mounting);
  return foreArcs(mounting.ring, counts.includes(3) ? 3 : (counts[0] ?? 0));
}

/** A mount that does not exist is priced as ftShipBuilder prices it, so that a player's totals do not move. */
function pricedCount(mounting: Mounting, written: number): number {
  const { entry, choice } = mounting;
  const counts = arcCounts(mounting);
  const [down, up] = [counts.findLast((count) => count <= written), counts.find((count) => count >= written)];
  const roundsUp = entry.roundsArcsUp?.(choice) ?? (written === 2 && hasBroadside(entry, choice));
  return (roundsUp ? (up ?? down) : (down ?? up)) ?? 0;
}

/** These arcs if they make a mount, and otherwise the mount that they are priced as. */
export function realArcs(mounting: Mounting, written: readonly Arc[] | undefined): readonly Arc[] {
  const { entry, choice, ring } = mounting;
  if (!entry.mounts) return entry.fixedArcs ?? [];
  const arcs = clockwise(ring, written ?? []);
  const [first] = arcs;
  if (!first) return usualArcs(mounting);
  const count = pricedCount(mounting, arcs.length);
  if (count === 2 && hasBroadside(entry, choice)) {
    return BROADSIDES.find((side) => side.includes(first)) ?? sweep(ring, 'AP', 2);
  }
  const fits = count === arcs.length && (!entry.adjacent || isAdjacent(ring, arcs));
  return fits ? arcs : clockwise(ring, sweep(ring, first, count));
}

export function isRealMount(mounting: Mounting, arcs: readonly Arc[]): boolean {
  return sameArcs(realArcs(mounting, arcs), arcs);
}

/** The real mount of so many arcs that is best centred on this one. */
export function arcsFacing(mounting: Mounting, centre: Arc, count: number): readonly Arc[] {
  const { ring } = mounting;
  const first = ring.at(ring.indexOf(centre) - Math.floor((count - 1) / 2)) ?? centre;
  return realArcs(mounting, sweep(ring, first, count));
}

function realMounts(mounting: Mounting): Arc[][] {
  const { ring } = mounting;
  return range(1, 2 ** ring.length)
    .map((bits) =>
      clockwise(
        ring,
        ring.filter((_, place) => bits & (1 << place)),
      ),
    )
    .filter((arcs) => isRealMount(mounting, arcs));
}

const isEven = (arcs: readonly Arc[]): boolean => sameArcs(arcs, mirrored(arcs));

/** Nothing here favours a side, so a mirrored pair stays mirrored. Each test settles the ties of the one before. */
function nearestOf(mounts: Arc[][], { ring }: Mounting, arcs: readonly Arc[], formerRing = ring): readonly Arc[] {
  const wanted = onRing(ring, arcs);
  const overPairs = (mount: Arc[], measure: (old: Arc, arc: Arc) => number): number =>
    sumBy(arcs, (old) => sumBy(mount, (arc) => measure(old, arc)));
  const [nearest = wanted] = sortBy(mounts, [
    // Nothing fires aft in the 2nd edition.
    (mount) => Number(ring.length === FOUR_ARCS.length && mount.includes('A')),
    (mount) => Number(isAdjacent(ring, wanted) && !isAdjacent(ring, mount)),
    (mount) => Number(isEven(arcs) && !isEven(mount)),
    (mount) => xor(mount, wanted).length,
    (mount) => -overPairs(mount, (old, arc) => overlap(formerRing, old, ring, arc)),
    // The least turn, in which an arc counts for more the nearer it was to the bow.
    (mount) => overPairs(mount, (old, arc) => angleBetween(old, arc) * (360 - angleBetween(old, 'F'))),
    (mount) => sumBy(mount, (arc) => angleBetween(arc, 'F')),
  ]);
  return nearest;
}

/** The real mount that is most like these arcs, which may be those of another edition's ring. */
export function nearestMount(mounting: Mounting, arcs: readonly Arc[], formerRing?: readonly Arc[]): readonly Arc[] {
  return nearestOf(realMounts(mounting), mounting, arcs, formerRing);
}

/** A mount of so many arcs that points the same way as these. */
export function resizedArcs(mounting: Mounting, arcs: readonly Arc[], count: number): readonly Arc[] {
  const mounts = realMounts(mounting).filter(({ length }) => length === count);
  return nearestOf(mounts, mounting, arcs);
}
