/** The room that damage takes from a ship's holders, and the rounds that go with it. */
import { sortBy } from 'es-toolkit';
import { exact } from '../core/exact';
import { roomLeft, showRoom, type Rounds } from '../core/holder';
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

/** Loses what no longer fits where this damage has taken room, with whatever it carried. Gives the holders as they are left. */
export function loseToDamage(
  { logistics }: Situation,
  loading: Loading,
  vessel: Vessel,
  damaged: readonly string[],
): Stowage[] {
  const holders = withRoomLeft(logistics, vessel, damaged);
  const burst = holders.filter(
    (holder, at) =>
      holder.capacity.valueOf() < (vessel.holders[at]?.capacity.valueOf() ?? 0) && holdsTooMuch(loading.now(holder)),
  );
  if (burst.length === 0) return holders;
  const attached = (): Record<string, Rounds> =>
    logistics.attached?.(
      carrying(
        logistics,
        vessel,
        vessel.holders.map((holder) => loading.now(holder)),
      ).ship,
      vessel.ship,
    ) ?? {};
  const before = attached();
  for (const holder of burst) loseExcess(loading, holder);
  const after = attached();
  for (const { id, place } of holders) {
    for (const [munition, count] of Object.entries(before[id] ?? {})) {
      const gone = Math.min(count - (after[id]?.[munition] ?? 0), loading.held(place, munition));
      loading.move({ munition, count: gone, from: place, to: 'lost' });
    }
  }
  return holders;
}
