/** The room that damage takes from a ship's holders, and the rounds that go with it. */
import { sortBy } from 'es-toolkit';
import { exact, larger } from '../core/exact';
import { roomLeft, roomUsed, showRoom } from '../core/holder';
import type { Ship } from '../games/contract';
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

/** The rounds that are worth most for their room are kept. */
function loseExcess(loading: Loading, holder: Stowage): void {
  const kept: Record<string, number> = {};
  const dearestFirst = sortBy(holder.takes, [({ munition, room }) => -munition.price.valueOf() / room.valueOf() || 0]);
  for (const { id: munition } of dearestFirst.map((each) => each.munition)) {
    const held = loading.held(holder.place, munition);
    const count = Math.min(held, roomFor({ ...holder, load: kept }, munition));
    kept[munition] = count;
    loading.move({ munition, count: held - count, from: holder.place, to: 'lost' });
  }
}

/**
 * The ledger does not follow reloading, so a launcher may hold less than its sheet has in it, or other rounds. Those of
 * the sheet are the ones lost, and any others go back to storage.
 */
function loseReloads({ logistics }: Situation, loading: Loading, vessel: Vessel, ship: Ship, launcher: Stowage): void {
  const queue = logistics.queueOf?.(ship, vessel.ship, launcher);
  const storage = vessel.holders.find(({ id }) => id === queue?.storage)?.place;
  if (!queue || !storage) return;
  const held = loading.now(launcher);
  const capacity = larger(roomUsed(held), roomUsed({ ...held, load: held.wanted }));
  const load: Record<string, number> = {};
  for (const id of queue.munitions) if (roomFor({ ...held, capacity, load }, id) > 0) load[id] = (load[id] ?? 0) + 1;
  for (const [munition, count] of Object.entries(load))
    loading.move({ munition, count: count - (held.load[munition] ?? 0), from: storage, to: 'lost' });
  for (const [munition, count] of Object.entries(held.load))
    loading.move({ munition, count: count - (load[munition] ?? 0), from: launcher.place, to: storage });
}

/** Loses what no longer fits where this damage has taken room, with whatever it carried. Gives the holders as they are left. */
export function loseToDamage(
  situation: Situation,
  loading: Loading,
  vessel: Vessel,
  damaged: readonly string[],
): Stowage[] {
  const { logistics } = situation;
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
  for (const holder of hit) {
    if (holder.kind === 'ready') loseReloads(situation, loading, vessel, fired, holder);
    if (holdsTooMuch(loading.now(holder))) loseExcess(loading, holder);
  }
  const [before, after] = [fired, shipNow()].map((ship) => logistics.attached?.(ship, vessel.ship));
  for (const { id, place } of holders) {
    for (const [munition, count] of Object.entries(before?.[id] ?? {})) {
      const gone = Math.min(count - (after?.[id]?.[munition] ?? 0), loading.held(place, munition));
      loading.move({ munition, count: gone, from: place, to: 'lost' });
    }
  }
  return holders;
}
