/** Carried craft that are ships of the campaign in their own right. */
import { omit, sumBy } from 'es-toolkit';
import { exact } from '../core/exact';
import { roomUsed, type Holder } from '../core/holder';
import { InputError } from '../core/input-error';
import type { Design } from '../fleet/documents';
import type { Ship } from '../games/contract';
import type { Hull } from './schema';
import { following, type Situation } from './situation';
import { isAfloat, type Vessel } from './vessel';

/** An empty berth. One that was kept for another craft names its design, and the craft too if that is lost. */
interface Berth {
  design?: string;
  lost?: Hull;
}

const hangarsIn = (holders: readonly Holder[]): Holder[] => holders.filter(({ kind }) => kind === 'hangar');

const roomIn = (holders: readonly Holder[]): number => sumBy(hangarsIn(holders), ({ capacity }) => capacity.valueOf());

const isGone = (craft: Vessel): boolean => !isAfloat(craft) && !craft.work;
const isInRefit = ({ work }: Vessel): boolean => work?.job === 'refit';

function designOf({ campaign }: Situation, { design }: Vessel): Design {
  return campaign.designs.find(({ id }) => id === design) as Design;
}

function withoutOne<Item>(items: readonly Item[], isIt: (item: Item) => boolean): Item[] {
  const at = items.findIndex(isIt);
  return items.filter((_, index) => index !== at);
}

/** Whether the craft would take up this berth, and no room that the craft in the hangars need. */
function suits(situation: Situation, parent: Vessel, craft: Vessel, berth: Berth): boolean {
  const { logistics } = situation;
  const others = withoutOne(parent.listed, ({ id }) => id === berth.design);
  const design = designOf(situation, craft);
  const [empty, taken] = [logistics.holders(parent.ship, others), logistics.holders(parent.ship, [...others, design])];
  const keepsItsRoom = (hangar: Holder): boolean =>
    exact(taken.find(({ id }) => id === hangar.id)?.capacity ?? 0).gte(
      berth.design ? hangar.capacity : roomUsed(hangar),
    );
  return roomIn(taken) < roomIn(empty) && hangarsIn(parent.holders).every(keepsItsRoom);
}

function berthFor(situation: Situation, parent: Vessel, craft: Vessel): Berth | undefined {
  if (!situation.logistics.carried || parent.listed.length + hangarsIn(parent.holders).length === 0) return undefined;
  // What either will be after its refit was checked against the berths as they were then.
  if (isInRefit(parent) || isInRefit(craft)) return undefined;
  const lost = [...situation.vessels.values()].filter((each) => each.hull.parentId === parent.id && isGone(each));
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

/** A refit may not take away a berth that is in use, nor make a craft too large for its own. */
export function checkBerthsKept(situation: Situation, vessel: Vessel, refitted: Ship, design: Design): void {
  const { logistics, vessels } = situation;
  const berthed = (ship: Ship, listed: readonly Design[]): number =>
    roomIn(logistics.holders(ship, [])) - roomIn(logistics.holders(ship, listed));
  const aboard = [...vessels.values()]
    .filter((craft) => craft.hull.parentId === vessel.id && !isGone(craft))
    .map((craft) => designOf(situation, craft));
  const over = berthed(vessel.ship, aboard) - berthed(refitted, aboard);
  if (over > 0) {
    throw new InputError(
      `That leaves no berth for ${over} of the craft that ${vessel.name} carries. First change their “Carried by”, under Readiness.`,
    );
  }
  const parent = vessels.get(vessel.hull.parentId ?? '');
  if (!parent || !isAfloat(parent)) return;
  const listed = [...withoutOne(parent.listed, ({ id }) => id === vessel.design), design];
  if (berthed(parent.ship, listed) < berthed(parent.ship, parent.listed)) {
    throw new InputError(
      `${vessel.name} would not fit its berth on ${parent.name}. First change its “Carried by”, under Readiness.`,
    );
  }
}
