import { listed } from '../../../core/words';
import type { Ship } from '../schema';
import type { Alike } from './alike';

const MOST_NAMED = 5;

export const titleOf = ({ name, className }: Ship): string => name || className;

/** One row by its own title; several by their class. */
export function titleOfAll([first, ...others]: Alike): string {
  return others.length === 0 ? titleOf(first) : `${first.className} class`;
}

/** "Anvil, Harrier and Cistern", or the first few and a count of the others. */
export function named(titles: readonly string[]): string {
  const few = MOST_NAMED - 1;
  return listed(titles.length > MOST_NAMED ? [...titles.slice(0, few), `${titles.length - few} others`] : titles);
}
