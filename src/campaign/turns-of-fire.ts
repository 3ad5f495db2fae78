/** A battle's rounds, entered as so many turns of fire. */
import { clamp, mapValues, pick } from 'es-toolkit';
import type { Rounds } from '../core/holder';
import type { Feed } from '../games/logistics-contract';
import type { Situation } from './situation';
import { expendablesOf } from './spending';
import type { Vessel } from './vessel';

export interface Firing {
  /** Those that the tally was worked out from, if it was. */
  turns?: number;
  spent?: Rounds;
  /** What the player entered of the kinds that other figures could change: a second choice, or a lost craft's load. */
  chosen?: Rounds;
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

/** Whether it is a kind, such as nuclear missiles, that is fired only by choice while another is aboard. */
function isSecondChoice(situation: Situation, vessel: Vessel, key: string): boolean {
  const feeds = feedsOf(situation, vessel).filter(({ munitions }) => munitions.includes(key));
  const aboard = expendablesOf(situation, vessel).filter(({ held }) => held > 0);
  const { munition } = aboard.find((each) => each.key === key) ?? {};
  const hasRival = (feed: Feed): boolean =>
    aboard.some((other) => other.munition !== munition && firedBefore(feed, key).includes(other.key));
  return feeds.length > 0 && feeds.every(hasRival);
}

/**
 * The firing with room for so many of one kind within its turns, as when some of the missiles were nuclear. The kinds
 * that fire before it give way, unless the player has entered those too.
 */
export function withinTurns(situation: Situation, vessel: Vessel, firing: Firing, key: string, count: number): Firing {
  const { turns, spent = {}, chosen } = firing;
  const noted = isSecondChoice(situation, vessel, key) ? { ...firing, chosen: { ...chosen, [key]: count } } : firing;
  if (!turns) return noted;
  const earlier = feedsOf(situation, vessel).flatMap((feed) => firedBefore(feed, key));
  const beside = (fired = 0): Rounds => spentIn(situation, vessel, turns, { ...chosen, [key]: fired });
  const [was, is] = [beside(spent[key]), beside(count)];
  const untouched = earlier.filter((each) => was[each] === spent[each]);
  return { ...noted, spent: { ...spent, ...pick(is, untouched) } };
}

/** The tally for another number of turns of fire. It has no fewer of a kind than the player chose. */
export function withTurns(situation: Situation, vessel: Vessel, { spent, chosen = {} }: Firing, turns: number): Rounds {
  const fired = spentIn(situation, vessel, turns, chosen);
  return { ...spent, ...mapValues(fired, (count, key) => Math.max(count, chosen[key] ?? 0)) };
}
