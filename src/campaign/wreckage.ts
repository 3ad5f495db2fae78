/** The room that damage takes from a ship's holders, and the rounds that go with it. */
import { countBy, sortBy } from 'es-toolkit';
import { exact } from '../core/exact';
import { roomLeft, showRoom } from '../core/holder';
import type { Ship } from '../games/contract';
import type { Wreck } from '../games/logistics-contract';
import type { Situation } from './situation';
import type { Loading } from './supply/loading';
import { carrying, roomFor, withRoomLeft, type Stowage, type Vessel } from './vessel';

/** What follows the name of a damaged holder that can take no more. */
export function needsRepair({ capacity, unit }: Stowage): string {
  const room = exact(capacity).equals(0) ? 'nothing' : `only ${showRoom(exact(capacity).round(3), unit)}`;
  return `can hold ${room} until the damage is repaired.`;
}

/** Craft may have been flying when their boxes were hit, so only the player can say that they are lost. */
export function holdsTooMuch(holder: Stowage): boolean {
  return holder.whole !== undefined && holder.kind !== 'hangar' && roomLeft(holder).lt(0);
}

function loseRounds(loading: Loading, from: string, munition: string, most: number): void {
  loading.move({ munition, count: Math.min(most, loading.held(from, munition)), from, to: 'lost' });
}

/** The rounds that are worth most for their room are kept. */
function loseExcess(loading: Loading, holder: Stowage): void {
  const kept: Record<string, number> = {};
  const dearestFirst = sortBy(holder.takes, [({ munition, room }) => -munition.price.valueOf() / room.valueOf() || 0]);
  for (const { id: munition } of dearestFirst.map((each) => each.munition)) {
    const held = loading.held(holder.place, munition);
    const count = Math.min(held, roomFor({ ...holder, load: kept }, munition));
    kept[munition] = count;
    loseRounds(loading, holder.place, munition, held - count);
  }
}

/** Whatever else the ledger has in the launcher was really in storage, and goes there if there is room. */
function loseWreck(loading: Loading, holders: readonly Stowage[], launcher: Stowage, { lost, storage }: Wreck): void {
  for (const { id, place } of holders) {
    const counts = countBy(
      lost.filter(({ holder }) => holder === id),
      ({ munition }) => munition,
    );
    for (const [munition, count] of Object.entries(counts)) loseRounds(loading, place, munition, count);
  }
  const store = holders.find(({ id }) => id === storage);
  for (const [munition, count] of Object.entries(loading.now(launcher).load))
    if (store) loading.stow(launcher.place, store, munition, count);
}

/** Loses what no longer fits where this damage has taken room, with whatever it carried. Gives the holders as they are left. */
export function loseToDamage(
  { logistics }: Situation,
  loading: Loading,
  vessel: Vessel,
  damaged: readonly string[],
): Stowage[] {
  const holders = withRoomLeft(logistics, vessel, damaged);
  const hit = holders.filter(({ capacity }, at) => capacity.valueOf() < (vessel.holders[at]?.capacity.valueOf() ?? 0));
  if (hit.length === 0) return holders;
  const shipNow = (): Ship =>
    carrying(
      logistics,
      vessel,
      vessel.holders.map((holder) => loading.now(holder)),
    ).ship;
  const fired = shipNow();
  const wrecks = new Map(hit.map((holder) => [holder, logistics.wreckOf?.(fired, vessel.ship, loading.now(holder))]));
  for (const [holder, wreck] of wrecks) if (!wreck && holdsTooMuch(loading.now(holder))) loseExcess(loading, holder);
  const [before, after] = [fired, shipNow()].map((ship) => logistics.attached?.(ship, vessel.ship));
  for (const { id, place } of holders) {
    for (const [munition, count] of Object.entries(before?.[id] ?? {}))
      loseRounds(loading, place, munition, count - (after?.[id]?.[munition] ?? 0));
  }
  for (const [holder, wreck] of wrecks) if (wreck) loseWreck(loading, holders, holder, wreck);
  return holders;
}
