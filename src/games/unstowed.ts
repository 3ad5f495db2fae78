/** Rounds that a campaign has aboard with no holder for them, as a sheet sees them. */
import type { Holder, Munition } from '../core/holder';
import type { GameTypes, Ship } from './contract';

export const UNSTOWED = { id: 'unstowed', name: 'Unstowed' };

/** Such rounds, if the books have any in this holder, have no place aboard. */
export function isUnstowed({ takes }: Holder, munition: string): boolean {
  return !takes.some((each) => each.munition.id === munition);
}

/** The ship with one more holder, in which all those of these holders take no room. */
export function withUnstowed<G extends GameTypes>(
  ship: Ship<G>,
  holders: readonly Holder[],
  munitionOf: (ship: Ship<G>, id: string) => Munition | undefined,
): Ship<G> {
  const load: Record<string, number> = {};
  for (const holder of holders) {
    for (const [id, count] of Object.entries(holder.load))
      if (isUnstowed(holder, id)) load[id] = (load[id] ?? 0) + count;
  }
  const takes = Object.keys(load)
    .flatMap((id) => munitionOf(ship, id) ?? [])
    .map((munition) => ({ munition, room: 0 }));
  if (takes.length === 0) return ship;
  const unstowed: Holder = { ...UNSTOWED, kind: 'cargo', capacity: 0, unit: 'rounds', takes, load };
  return { ...ship, evaluation: { ...ship.evaluation, holders: [...ship.evaluation.holders, unstowed] } };
}
