/** Where fleets and ships were on a past day. Such orders are not in the ledger, so each keeps its own record. */
import { isEqual } from 'es-toolkit';
import type { Hull } from './schema';

/** A fleet's place, or a ship's fleet, at the end of a day. */
export function asOn<Now, Then extends { until: number }>(now: Now & { earlier?: Then[] }, day: number): Now | Then {
  return now.earlier?.find(({ until }) => day < until) ?? now;
}

/** A past day is shown as it ended, so only the first move of a day leaves a record. */
export function left<Place extends { until: number }>(earlier: Place[] = [], place: Place): { earlier?: Place[] } {
  return place.until > (earlier.at(-1)?.until ?? 0) ? { earlier: [...earlier, place] } : {};
}

/** With the carrier and the kept berths that it had at the end of a day. */
export function berthedOn(hull: Hull, day: number): Hull {
  const then = hull.earlierBerths?.find(({ until }) => day < until);
  return then ? { ...hull, parentId: then.parentId, vacated: then.vacated } : hull;
}

/** The ships after an order, with a record of the berths that it changed. */
export function withBerthsDated(before: Hull[], after: Hull[], today: number): Hull[] {
  if (before === after) return after;
  const berthsOf = ({ parentId, vacated }: Hull): Pick<Hull, 'parentId' | 'vacated'> => ({
    ...(parentId && { parentId }),
    ...(vacated && { vacated }),
  });
  // Ships are only ever added, at the end.
  return after.map((hull, index) => {
    const was = before[index] ?? hull;
    if (was === hull || isEqual(berthsOf(was), berthsOf(hull))) return hull;
    const { earlier } = left(hull.earlierBerths, { until: today, ...berthsOf(was) });
    return earlier ? { ...hull, earlierBerths: earlier } : hull;
  });
}
