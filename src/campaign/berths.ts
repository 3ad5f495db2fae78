/** Carried craft that are ships of the campaign in their own right. */
import { isEqual, omit, sumBy } from 'es-toolkit';
import type { Amount } from '../core/exact';
import { LIMITS } from '../core/fields';
import { roomUsed, type Holder } from '../core/holder';
import { InputError } from '../core/input-error';
import type { Design } from '../fleet/documents';
import { entryOf } from '../fleet/evaluate';
import type { Ship } from '../games/contract';
import type { Hull } from './schema';
import { designIn, designsInUse, following, vesselIn, type Situation } from './situation';
import { carrying, isAfloat, isGone, type Vessel } from './vessel';

/** An empty berth. One that was kept for another craft names its design, and the craft too if that is lost. */
interface Berth {
  design?: string;
  lost?: Hull;
}

interface Rider {
  design: Design;
  price: Amount;
}

const hangarsIn = (holders: readonly Holder[]): Holder[] => holders.filter(({ kind }) => kind === 'hangar');

const roomIn = (holders: readonly Holder[]): number => sumBy(hangarsIn(holders), ({ capacity }) => capacity.valueOf());

const roomOf = (holders: readonly Holder[], hangar: string): number =>
  holders.find(({ id }) => id === hangar)?.capacity.valueOf() ?? 0;

const designsAboard = ({ listed, riders }: Vessel): Design[] => listed.filter((_, index) => riders[index]);

export const isInRefit = ({ work }: Vessel): boolean => work?.job === 'refit';

const displaced = (lost: Hull): Hull => ({ ...omit(lost, ['parentId']), formerParentId: lost.parentId });

function withoutOne<Item>(items: readonly Item[], isIt: (item: Item) => boolean): Item[] {
  const at = items.findIndex(isIt);
  return items.filter((_, index) => index !== at);
}

/** Whether a craft finds a berth on the ship beside these others, and leaves each hangar the room that it needs. */
function findsBerth(
  { logistics }: Situation,
  { ship, holders }: Pick<Vessel, 'ship' | 'holders'>,
  others: readonly Design[],
  craft: Design,
  needs: (hangar: Holder, free: number) => Amount,
): boolean {
  const [free, taken] = [logistics.holders(ship, others), logistics.holders(ship, [...others, craft])];
  const keepsItsRoom = (hangar: Holder): boolean =>
    roomOf(taken, hangar.id) >= needs(hangar, roomOf(free, hangar.id)).valueOf();
  return roomIn(taken) < roomIn(free) && hangarsIn(holders).every(keepsItsRoom);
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
  return empty.find(({ design }) => {
    const others = withoutOne(parent.listed, ({ id }) => id === design);
    return findsBerth(situation, parent, others, designIn(situation, craft.design), (hangar) =>
      design ? hangar.capacity : roomUsed(hangar),
    );
  });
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
    if (ship === craft.hull) return { ...omit(ship, ['parentId', 'formerParentId']), ...(berth && { parentId }) };
    if (ship === berth?.lost) return displaced(ship);
    if (ship.id === craft.hull.parentId) return { ...ship, vacated: [...vacated, craft.design] };
    if (ship !== parent?.hull || !berth?.design || berth.lost) return ship;
    return { ...ship, vacated: withoutOne(vacated, (design) => design === berth.design) };
  });
  return following(before, { ...before.campaign, ships });
}

export function craftAboard({ vessels }: Situation, parent: Vessel): Vessel[] {
  return [...vessels.values()].filter((craft) => craft.hull.parentId === parent.id && !isGone(craft));
}

/** The ship as it will be once those of its craft that pass the test are lost. */
export function withoutCraft({ logistics }: Situation, parent: Vessel, isLost: (id: string) => boolean): Vessel {
  const left = { ...parent, riders: parent.riders.map((id) => (id && isLost(id) ? undefined : id)) };
  return isEqual(left.riders, parent.riders) ? parent : { ...left, ...carrying(logistics, left, parent.holders) };
}

/**
 * The craft in a new ship's price that join as ships: those of a class that some carrier has aboard only as ships.
 * One fighter that was listed for its sheet does not make ships of a whole wing.
 */
export function ridersOf(situation: Situation, built: Vessel): Rider[] {
  const { logistics, campaign, vessels } = situation;
  const listsAll = ({ listed, holders }: Vessel, name: string): boolean =>
    listed.some((design) => design.name === name) &&
    !hangarsIn(holders).some(({ takes }) => takes.some(({ munition }) => munition.name === name));
  const riders: Rider[] = [];
  for (const { id, capacity, takes } of hangarsIn(built.holders)) {
    const { name = '', price = 0 } = takes[0]?.munition ?? {};
    const design = designsInUse(situation).find((each) => each.name === name);
    if (!design || price.valueOf() === 0 || ![...vessels.values()].some((each) => listsAll(each, name))) continue;
    if (campaign.ships.length + riders.length + capacity.valueOf() > LIMITS.ships) continue;
    const more = Array.from({ length: capacity.valueOf() }, () => ({ design, price }));
    const listed = [...built.listed, ...[...riders, ...more].map((rider) => rider.design)];
    if (roomOf(logistics.holders(built.ship, listed), id) === 0) riders.push(...more);
  }
  return riders;
}

/** How many of the craft aboard lack a berth, now or after some refit: those in hand, and any `planned` for a ship. */
function unberthed(situation: Situation, parent: Vessel, planned?: { id: string; design: Design }): number {
  if (!isAfloat(parent) || !parent.riders.some(Boolean)) return 0;
  const { game, logistics } = situation;
  const refitted = ({ id, design, work }: Vessel): Design =>
    id === planned?.id ? planned.design : designIn(situation, work?.design ?? design);
  const ships = [parent.ship, entryOf(game, refitted(parent), parent.fleet.rules)];
  const lacking = (craft: readonly Design[]): number[] =>
    ships.map((ship) => craft.length - roomIn(logistics.holders(ship, [])) + roomIn(logistics.holders(ship, craft)));
  return Math.max(...[designsAboard(parent), craftAboard(situation, parent).map(refitted)].flatMap(lacking));
}

/** How many more of this ship's craft lack a berth than did before. */
function crowdedOut(before: Situation, after: Situation, id: string): number {
  return unberthed(after, vesselIn(after, id)) - unberthed(before, vesselIn(before, id));
}

/** With a craft that has come back into service aboard this ship again, or undefined if that has no berth for it. */
export function reberthed(before: Situation, after: Situation, craft: Vessel, parent: Vessel): Situation | undefined {
  if (!isAfloat(parent)) return undefined;
  if (craft.hull.parentId) return crowdedOut(before, after, parent.id) > 0 ? undefined : after;
  return berthFor(after, parent, craft) && carry(after, craft, parent.id);
}

function refuseToCrowd({ name }: Vessel, craft: number): void {
  if (craft <= 0) return;
  const advice = 'First change their “Carried by”, under Readiness.';
  throw new InputError(`That leaves no berth for ${craft} of the craft that ${name} carries. ${advice}`);
}

/** A change to these ships may not leave a craft aboard without a berth. */
export function checkStillBerthed(before: Situation, after: Situation, changed: Vessel[]): void {
  for (const id of new Set(changed.flatMap((each) => [each.id, each.hull.parentId ?? each.id])))
    refuseToCrowd(vesselIn(after, id), crowdedOut(before, after, id));
}

/** A refit may not take away a berth that is in use, nor make a craft unfit for its own. */
export function checkBerthsKept(situation: Situation, vessel: Vessel, design: Design): void {
  const crowdsOut = (ship: Vessel): number =>
    unberthed(situation, ship, { id: vessel.id, design }) - unberthed(situation, ship);
  refuseToCrowd(vessel, crowdsOut(vessel));
  const parent = situation.vessels.get(vessel.hull.parentId ?? '');
  if (!parent || !isAfloat(parent)) return;
  const listed = [...withoutOne(parent.listed, ({ id }) => id === vessel.design), design];
  const holders = situation.logistics.holders(parent.ship, listed);
  if (
    crowdsOut(parent) > 0 ||
    hangarsIn(holders).some(({ id }) => roomOf(holders, id) !== roomOf(parent.holders, id))
  ) {
    throw new InputError(
      `${vessel.name} would not fit its berth on ${parent.name}. First change its “Carried by”, under Readiness.`,
    );
  }
}

/** Where a refit takes berths out, the empty ones go first. `takenOut` is the design for which each was kept. */
export function withoutSpareBerths(
  before: Situation,
  parent: Vessel,
  refitted: Ship,
): { trimmed: Situation; takenOut: string[] } {
  const { campaign, vessels } = before;
  const [kept, takenOut] = [designsAboard(parent), [] as string[]];
  if (parent.listed.length === 0) return { trimmed: before, takenOut };
  const keeps = (designId: string): boolean => {
    const design = campaign.designs.find(({ id }) => id === designId);
    const stays =
      design !== undefined &&
      findsBerth(before, { ...parent, ship: refitted }, kept, design, ({ capacity }, free) =>
        Math.min(free, capacity.valueOf()),
      );
    if (stays) kept.push(design);
    else takenOut.push(designId);
    return stays;
  };
  const ships = campaign.ships.map((ship) => {
    if (ship === parent.hull && ship.vacated) return { ...ship, vacated: ship.vacated.filter(keeps) };
    const craft = ship.parentId === parent.id ? vessels.get(ship.id) : undefined;
    return craft && isGone(craft) && !keeps(craft.design) ? displaced(ship) : ship;
  });
  return { trimmed: following(before, { ...campaign, ships }), takenOut };
}
