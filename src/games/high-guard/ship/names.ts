import { listed } from '../../../core/words';

const MOST_NAMED = 5;

/** "Anvil, Harrier and Cistern", or the first few and a count of the others. */
export function named(titles: readonly string[]): string {
  const few = MOST_NAMED - 1;
  return listed(titles.length > MOST_NAMED ? [...titles.slice(0, few), `${titles.length - few} others`] : titles);
}
