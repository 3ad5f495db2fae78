/** Carried craft that are ships of the campaign in their own right. */
import { omit, sumBy } from 'es-toolkit';
import { exact } from '../core/exact';
import { roomUsed, type Holder } from '../core/holder';
import type { Design } from '../fleet/documents';
import type { Hull } from './schema';
import { following, vesselIn, type Situation } from './situation';
import { isAfloat, type Vessel } from './vessel';

/** An empty berth. One that was kept for another craft names its design, and the craft too if that is lost. */
interface Berth {
  design?: string;
  lost?: Hull;
}

const hangarsIn = (holders: readonly Holder[]): Holder[] => holders.filter(({ kind }) => kind === 'hangar');

const roomIn = (holders: readonly Holder[]): number => sumBy(hangarsIn(holders), ({ capacity }) => capacity.valueOf());

function withoutOne<Item>(items: readonly Item[], isIt: (item: Item) => boolean): Item[] {
  const at = items.findIndex(isIt);
  return items.filter((_, index) => index !== at);
}

/** Whether the craft would take up this berth, and no room that the craft in the hangars need. */
function suits({ logistics, campaign }: Situation, parent: Vessel, craft: Vessel, berth: Berth): boolean {
  const others = withoutOne(parent.listed, ({ id }) => id === berth.design);
  const design = campaign.designs.find(({ id }) => id === craft.design) as Design;
  const [empty, taken] = [logistics.holders(parent.ship, others), logistics.holders(parent.ship, [...others, design])];
  const keepsItsRoom = (hangar: Holder): boolean =>
    exact(taken.find(({ id }) => id === hangar.id)?.capacity ?? 0).gte(
      berth.design ? hangar.capacity : roomUsed(hangar),
    );
  return roomIn(taken) < roomIn(empty) && hangarsIn(parent.holders).every(keepsItsRoom);
}

function berthFor(situation: Situation, parent: Vessel, craft: Vessel): Berth | undefined {
  if (!situation.logistics.carried || parent.listed.length + hangarsIn(parent.holders).length === 0) return undefined;
  const lost = [...situation.vessels.values()].filter(
    (each) => each.hull.parentId === parent.id && !isAfloat(each) && !each.work,
  );
  const empty: Berth[] = [
    ...(parent.hull.vacated ?? []).map((design) => ({ design })),
    ...lost.map(({ design, hull }) => ({ design, lost: hull })),
    {},
  ];
  return empty.find((berth) => suits(situation, parent, craft, berth));
}

/** The ship that carries it, and the others of its fleet that have a berth for it. */
export function carriersOf(situation: Situation, craft: Vessel): Vessel[] {
  const couldCarry = (parent: Vessel): boolean =>
    parent !== craft && parent.fleet === craft.fleet && berthFor(situation, parent, craft) !== undefined;
  return [...situation.vessels.values()].filter(
    (each) => isAfloat(each) && (each.id === craft.hull.parentId || couldCarry(each)),
  );
}

/** Puts it aboard one of its `carriersOf`, or none. The berth that it leaves is kept, so that no craft is bought for it. */
export function carry(before: Situation, craft: Vessel, parentId: string | undefined): Situation {
  const parent = before.vessels.get(parentId ?? '');
  const berth = parent && berthFor(before, parent, craft);
  const ships = before.campaign.ships.map((ship): Hull => {
    const { vacated = [] } = ship;
    if (ship === craft.hull && berth) return { ...ship, parentId };
    if (ship === craft.hull || ship === berth?.lost) return omit(ship, ['parentId']);
    if (ship.id === craft.hull.parentId) return { ...ship, vacated: [...vacated, craft.design] };
    if (ship !== parent?.hull || !berth?.design || berth.lost) return ship;
    return { ...ship, vacated: withoutOne(vacated, (design) => design === berth.design) };
  });
  return following(before, { ...before.campaign, ships });
}

/** After a ship's refit, puts off whatever no longer has a berth: the ship itself, or craft that it carries. */
export function reberth(after: Situation, old: Vessel): Situation {
  const { logistics, campaign, vessels } = after;
  const refitted = vesselIn(after, old.id);
  const designOf = ({ design }: Vessel): Design[] => campaign.designs.filter(({ id }) => id === design);
  const takesBerth = (parent: Vessel, others: readonly Design[], craft: Vessel): boolean =>
    roomIn(logistics.holders(parent.ship, [...others, ...designOf(craft)])) <
    roomIn(logistics.holders(parent.ship, others));

  const aboard: Design[] = [];
  const putOff = new Set<Hull>();
  for (const craft of [...vessels.values()].filter(({ hull }) => hull.parentId === old.id)) {
    if (takesBerth(refitted, aboard, craft)) aboard.push(...designOf(craft));
    else putOff.add(craft.hull);
  }
  const ships = campaign.ships.map((ship) => (putOff.has(ship) ? omit(ship, ['parentId']) : ship));
  const landed = putOff.size > 0 ? following(after, { ...campaign, ships }) : after;

  const parent = vessels.get(refitted.hull.parentId ?? '');
  const others = withoutOne(parent?.listed ?? [], ({ id }) => id === refitted.design);
  const outgrew = parent && takesBerth(parent, others, old) && !takesBerth(parent, others, refitted);
  return outgrew ? carry(landed, { ...refitted, design: old.design }, undefined) : landed;
}
