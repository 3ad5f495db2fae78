/** Why a need cannot be met, in the player's words. */
import { exact } from '../../core/exact';
import { showRoom } from '../../core/holder';
import { isInRefit } from '../berths';
import { showMoney } from '../settings';
import { priceAt } from '../situation';
import type { Vessel } from '../vessel';
import { needsRepair } from '../wreckage';
import { wholeLots } from './loading';
import { arrearsOwedBy, isStocked } from './purchases';
import { offersFor, tenderWith, type Need, type Supply } from './sources';

export function barOn(supply: Supply, { vessel, holder, munition }: Need): string | undefined {
  if (isInRefit(vessel)) return 'It is loaded once its refit is finished.';
  if (vessel.berth?.kind === 'base') return undefined;
  return supply.situation.logistics.needsBase(holder, munition, tenderWith(supply, vessel) !== undefined);
}

/** Whether money can meet the need where the ship lies. */
export function isOnSale(supply: Supply, { vessel, holder, munition }: Need): boolean {
  if (vessel.berth?.kind === 'base') return true;
  if (holder.kind === 'cargo') return false;
  return supply.situation.logistics.madeBy(munition) === 'tender' && tenderWith(supply, vessel) !== undefined;
}

export function reasonFor(supply: Supply, need: Need, keeper: Vessel | undefined): string {
  const { situation, loading } = supply;
  const { vessel, holder, munition, count } = need;
  if (holder.whole !== undefined && loading.room(holder, munition) === 0)
    return `${holder.name} ${needsRepair(holder)}`;
  const barred = barOn(supply, need);
  if (barred) return barred;
  if (offersFor(supply, need).length > 0) {
    const room = `${holder.name} can hold ${showRoom(exact(holder.capacity).round(3), holder.unit)}`;
    return Object.keys(loading.now(holder).load).some((other) => loading.lacking(holder, other) < 0)
      ? `${room}, and there is nowhere to put the other rounds that are there.`
      : `${room}, which is less than the loadout asks.`;
  }
  if (isOnSale(supply, need)) {
    if (isStocked(situation, holder) && loading.unreplaced(vessel, munition) <= 0)
      return `${showMoney(situation, arrearsOwedBy(supply, vessel))} must first be paid for rounds fired.`;
    const fitting = holder.whole === undefined ? count : Math.min(count, loading.room(holder, munition));
    const cost = showMoney(
      situation,
      priceAt(situation, munition, holder.place).mul(wholeLots(situation, munition, fitting)),
    );
    return fitting < count
      ? `Lack of funds for ${fitting}, at ${cost}. ${holder.name} ${needsRepair(holder)}`
      : `Lack of funds: they cost ${cost}.`;
  }
  const where = vessel.berth
    ? `${vessel.berth.name} has none left and sells none`
    : `${vessel.fleet.name} is not at a base`;
  if (holder.kind === 'cargo') return `${where}, and holds are filled only from ashore.`;
  if (!keeper || vessel.hull.tender) return `${where}, and no tender or hold with the fleet has any to give.`;
  const has = keeper.holders.some(({ kind, load }) => kind === 'magazine' && load[munition])
    ? 'has some'
    : 'will have some after this resupply';
  return `${where}. ${keeper.name} ${has}, and would share them if it were made a tender under Readiness.`;
}
