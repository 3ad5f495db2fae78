import type { Holder } from '../../../../core/holder';
import type { Ship } from '../../schema';
import { isOnCraft } from './craft';
import { countIn, kindsIn } from './holders';
import { choiceOf, ROUNDS } from './rounds';
import { roomFor } from './stowing';

/** Loads bombardment missiles until each launcher has so many turns, in place of others and in the magazines first. */
export function withBombardment(holders: readonly Holder[], { evaluation }: Ship, turns: number): Holder[] {
  const rearmed = holders.map((holder) => ({ ...holder, load: { ...holder.load } }));
  const feeding = ['magazine', 'ready'].flatMap((kind) =>
    rearmed.filter((holder) => holder.kind === kind && !isOnCraft(holder)),
  );
  for (const kind of ['bay', 'turret'] as const) {
    const [launchers, bomb] = [evaluation.details.demand[kind].own, choiceOf(kind, 'bombardment')];
    let left = launchers > 0 ? launchers * turns - countIn(feeding, (round) => round.id === bomb) : 0;
    // No round is given up while there is empty room, unless all are to go.
    for (const holder of feeding.filter((each) => turns < Infinity && kindsIn(each).includes(kind))) {
      const added = Math.min(left, roomFor(holder, kind));
      if (added <= 0) continue;
      holder.load[bomb] = (holder.load[bomb] ?? 0) + added;
      left -= added;
    }
    for (const { load } of feeding) {
      for (const { id } of ROUNDS.filter((round) => round.kind === kind && round.id !== bomb)) {
        const swapped = Math.min(left, load[id] ?? 0);
        if (swapped <= 0) continue;
        Object.assign(load, { [id]: (load[id] ?? 0) - swapped, [bomb]: (load[bomb] ?? 0) + swapped });
        left -= swapped;
      }
    }
  }
  return rearmed;
}
