/** A battle's rounds, entered as so many turns of fire. */
import { clamp, mapValues, pick } from 'es-toolkit';
import type { Rounds } from '../core/holder';
import type { Feed } from '../games/logistics-contract';
import type { Situation } from './situation';
import { expendablesOf, type Expendable } from './spending';
import type { Vessel } from './vessel';

/** A ship's tally, and the turns of fire that it was worked out from, if it was. */
interface Firing {
  turns?: number;
  spent?: Rounds;
}

const feedsOf = ({ logistics }: Situation, { ship, holders, damaged }: Vessel): Feed[] =>
  logistics.feeds(ship, holders, damaged);

const firedBefore = ({ munitions }: Feed, key: string): string[] =>
  munitions.slice(0, Math.max(0, munitions.indexOf(key)));

/** Whether its rounds can be entered as turns of fire. */
export function countsTurns(situation: Situation, vessel: Vessel): boolean {
  return feedsOf(situation, vessel).length > 0;
}

/**
 * What so many turns of fire spend: every launcher fires each turn for as long as it has rounds. A feed names them by
 * key. Those `chosen` are fired before any other.
 */
export function spentIn(situation: Situation, vessel: Vessel, turns: number, chosen: Rounds = {}): Rounds {
  const expendables = expendablesOf(situation, vessel);
  const spent = new Map<string, number>();
  for (const { perTurn, munitions } of feedsOf(situation, vessel)) {
    let left = perTurn * turns;
    const kinds = munitions.flatMap((id) => expendables.filter((each) => each.key === id));
    const first = kinds.map(({ key, held }) => ({ key, held: Math.min(held, chosen[key] ?? 0) }));
    for (const { key, held } of [...first, ...kinds]) {
      const already = spent.get(key) ?? 0;
      const count = clamp(held - already, 0, left);
      spent.set(key, already + count);
      left -= count;
    }
  }
  return Object.fromEntries(spent);
}

/**
 * The tally with room for so many of one kind within its turns of fire, as when some of the missiles were nuclear. The
 * kinds that fire before it give way, unless the player has entered those too.
 */
export function withinTurns(
  situation: Situation,
  vessel: Vessel,
  { turns, spent = {} }: Firing,
  key: string,
  count: number,
): Rounds {
  if (!turns) return spent;
  const earlier = feedsOf(situation, vessel).flatMap((feed) => firedBefore(feed, key));
  const chosen = chosenIn(situation, vessel, { turns, spent });
  const beside = (fired = 0): Rounds => spentIn(situation, vessel, turns, { ...chosen, [key]: fired });
  const [was, is] = [beside(spent[key]), beside(count)];
  const untouched = earlier.filter((each) => was[each] === spent[each]);
  return { ...spent, ...pick(is, untouched) };
}

/** The kinds, such as nuclear missiles, that the player has entered in place of another that would have fired first. */
function chosenIn(situation: Situation, vessel: Vessel, { turns = 0, spent = {} }: Firing): Rounds {
  const [feeds, usual] = [feedsOf(situation, vessel), spentIn(situation, vessel, turns)];
  const aboard = expendablesOf(situation, vessel).filter(({ held }) => held > 0);
  const isSecondChoice = ({ key, munition }: Expendable, feed: Feed): boolean =>
    aboard.some((other) => other.munition !== munition && firedBefore(feed, key).includes(other.key));
  const chosen = aboard.filter(
    (each) =>
      spent[each.key] &&
      spent[each.key] !== usual[each.key] &&
      feeds.every((feed) => !feed.munitions.includes(each.key) || isSecondChoice(each, feed)),
  );
  return pick(
    spent,
    chosen.map(({ key }) => key),
  );
}

/** The tally for another number of turns of fire. It has no fewer of a kind that the player chose. */
export function withTurns(situation: Situation, vessel: Vessel, firing: Firing, turns: number): Rounds {
  const chosen = chosenIn(situation, vessel, firing);
  const fired = spentIn(situation, vessel, turns, chosen);
  return { ...firing.spent, ...mapValues(fired, (count, key) => Math.max(count, chosen[key] ?? 0)) };
}
