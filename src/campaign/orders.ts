import { omit } from 'es-toolkit';
import { LIMITS, nextId } from '../core/fields';
import { grouped } from '../core/grouped';
import { InputError } from '../core/input-error';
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

/** Sends a fleet to a base or depot or, without one, under way. */
export function moveFleet(before: Situation, fleetId: string, baseId: string | undefined): Situation {
  const { campaign, day } = before;
  const moved = (fleet: CampaignFleet): CampaignFleet => ({
    ...omit(fleet, ['baseId']),
    ...(baseId && { baseId }),
    ...left(fleet.earlier, { until: day, ...(fleet.baseId && { baseId: fleet.baseId }) }),
  });
  const fleets = campaign.fleets.map((fleet) => (fleet.id === fleetId ? moved(fleet) : fleet));
  return following(before, { ...campaign, fleets });
}

/** Moves a ship, with its craft and theirs, to another fleet. A craft that goes by itself leaves its parent. */
export function reassign(before: Situation, vessel: Vessel, fleetId: string): Situation {
  const { id, hull } = vessel;
  const { campaign, day } = hull.parentId ? carry(before, vessel, undefined) : before;
  const moved = (ship: Hull): Hull => ({
    ...ship,
    fleetId,
    ...left(ship.earlier, { until: day, fleetId: ship.fleetId }),
  });
  const craftOf = grouped(campaign.ships, (ship) => ship.parentId ?? ship.formerParentId);
  const going = new Set([id]);
  for (const parent of going) for (const craft of craftOf.get(parent) ?? []) going.add(craft.id);
  const ships = campaign.ships.map((ship) => (going.has(ship.id) ? moved(ship) : ship));
  return following(before, { ...campaign, ships });
}

/** Makes a new fleet of one ship and its craft, at the same place and under the same rules, so that it can go its own way. */
export function detach(before: Situation, vessel: Vessel): Situation {
  const { campaign } = before;
  if (campaign.fleets.length >= LIMITS.parts)
    throw new InputError(`A campaign holds at most ${plural(LIMITS.parts, 'fleet')}.`);
  const detachment = {
    ...omit(vessel.fleet, ['earlier']),
    id: nextId('fleet', campaign.fleets),
    name: `${vessel.name} detachment`.slice(0, LIMITS.name),
  };
  return reassign(following(before, { ...campaign, fleets: [...campaign.fleets, detachment] }), vessel, detachment.id);
}

const ORDERS = { active: 'returns to service', 'laid-up': 'is laid up', 'struck-off': 'is struck off' };

/** A ship that is struck off lands or hands in its rounds or, under way, loses them. Work in hand is given up. */
export function setStatus(before: Situation, vessel: Vessel, status: keyof typeof ORDERS): Situation {
  checkNoOpenBattle(before, vessel);
  const leaving = status === 'struck-off';
  if (!isAfloat(vessel) && !(leaving && vessel.work)) throw new InputError(`${vessel.name} is not in service.`);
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
