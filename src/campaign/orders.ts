import { omit } from 'es-toolkit';
import { LIMITS, nextId } from '../core/fields';
import { grouped } from '../core/grouped';
import { InputError } from '../core/input-error';
import { unusedName } from '../core/unused-name';
import { plural } from '../core/words';
import { checkNoOpenBattle } from './battle';
import { carry } from './berths';
import { post } from './ledger/post';
import { checkFirstOfClass } from './muster';
import { left } from './past';
import type { CampaignFleet, Hull } from './schema';
import { following, vesselIn, type Situation } from './situation';
import { everythingAboard } from './supply/loading';
import { withOwnCargoLanded } from './supply/own-cargo';
import { shoreOf } from './supply/purchases';
import { isAfloat, type Vessel } from './vessel';
import { moveUp } from './yard/slips';

/** Ships that are laid up cannot sail with the rest, so they become a fleet of their own where they lie. */
function withReserveLeft(before: Situation, fleetId: string): Situation {
  const ships = [...before.vessels.values()].filter(
    (vessel) => vessel.fleet.id === fleetId && isAfloat(vessel) && !vessel.hull.parentId,
  );
  const reserve = ships.filter(({ status }) => status === 'laid-up');
  const fleet = reserve[0]?.fleet;
  if (!fleet?.baseId || reserve.length === ships.length) return before;
  return split(before, fleet, reserve, `${fleet.name} reserve`);
}

/** Sends a fleet to a base or depot or, without one, under way. */
export function moveFleet(before: Situation, fleetId: string, baseId: string | undefined): Situation {
  const parted = withReserveLeft(before, fleetId);
  const { campaign, day } = parted;
  const moved = (fleet: CampaignFleet): CampaignFleet => ({
    ...omit(fleet, ['baseId']),
    ...(baseId && { baseId }),
    ...left(fleet.earlier, { until: day, ...(fleet.baseId && { baseId: fleet.baseId }) }),
  });
  const fleets = campaign.fleets.map((fleet) => (fleet.id === fleetId ? moved(fleet) : fleet));
  return following(parted, { ...campaign, fleets });
}

/** Moves ships, with their craft and theirs, to another fleet. A craft that goes by itself leaves its parent. */
function regroup(before: Situation, vessels: Vessel[], fleetId: string): Situation {
  const { campaign, day } = vessels.reduce(
    (now, each) => (each.hull.parentId ? carry(now, each, undefined) : now),
    before,
  );
  const moved = (ship: Hull): Hull => ({
    ...ship,
    fleetId,
    ...left(ship.earlier, { until: day, fleetId: ship.fleetId }),
  });
  const craftOf = grouped(campaign.ships, (ship) => ship.parentId ?? ship.formerParentId);
  const going = new Set(vessels.map(({ id }) => id));
  for (const parent of going) for (const craft of craftOf.get(parent) ?? []) going.add(craft.id);
  const ships = campaign.ships.map((ship) => (going.has(ship.id) ? moved(ship) : ship));
  return following(before, { ...campaign, ships });
}

export function reassign(before: Situation, vessel: Vessel, fleetId: string): Situation {
  const fleet = before.campaign.fleets.find(({ id }) => id === fleetId);
  if (vessel.status === 'laid-up' && fleet && !fleet.baseId)
    throw new InputError(`${vessel.name} is laid up, and ${fleet.name} is under way. Return it to service first.`);
  return regroup(before, [vessel], fleetId);
}

/** Makes a new fleet of these ships and their craft, at the same place and under the same rules. */
function split(before: Situation, from: CampaignFleet, vessels: Vessel[], name: string): Situation {
  const { campaign } = before;
  if (campaign.fleets.length >= LIMITS.parts)
    throw new InputError(`A campaign holds at most ${plural(LIMITS.parts, 'fleet')}.`);
  const fleet = {
    ...omit(from, ['earlier']),
    id: nextId('fleet', campaign.fleets),
    name: unusedName(name.slice(0, LIMITS.name), campaign.fleets),
  };
  const founded = following(before, { ...campaign, fleets: [...campaign.fleets, fleet] });
  return regroup(founded, vessels, fleet.id);
}

export function detach(before: Situation, vessel: Vessel): Situation {
  return split(before, vessel.fleet, [vessel], `${vessel.name} detachment`);
}

const ORDERS = { active: 'returns to service', 'laid-up': 'is laid up', 'struck-off': 'is struck off' };

/** A ship that is struck off lands or hands in its rounds or, under way, loses them. Work in hand is given up. */
export function setStatus(before: Situation, vessel: Vessel, status: keyof typeof ORDERS): Situation {
  checkNoOpenBattle(before, vessel);
  const leaving = status === 'struck-off';
  if (!isAfloat(vessel) && !(leaving && vessel.work)) throw new InputError(`${vessel.name} is not in service.`);
  if (status === 'laid-up' && !vessel.berth && !vessel.hull.parentId)
    throw new InputError(`${vessel.name} is under way, and can be laid up only at a base or depot.`);
  const now = leaving && vessel.berth ? withOwnCargoLanded(before, vessel, vessel.berth.id) : before;
  const after = post(now, {
    kind: 'orders',
    text: `${vessel.name} ${ORDERS[status]}`,
    changes: [{ ship: vessel.id, status, ...(leaving && vessel.work && { work: null }) }],
    moves: leaving
      ? vesselIn(now, vessel.id).holders.flatMap((holder) =>
          everythingAboard({ holders: [holder] }, shoreOf(before, vessel, holder) ?? 'lost'),
        )
      : [],
  });
  checkFirstOfClass(before, after, vessel.id);
  return moveUp(after);
}
