import { showDecimal, type Amount } from './exact';

/** "1 salvo", "3 salvos". */
export function plural(count: Amount, one: string, many = `${one}s`): string {
  return `${showDecimal(count)} ${count.valueOf() === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** As `listed`, in no more than `most` items: "a, b and 4 more". */
export function listedBriefly(items: readonly string[], most = 5): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
}

/** The title of a later piece of a table or topic. */
export function continued(title: string): string {
  return `${title}, continued`;
}

/** A pasted name may hold line breaks, which a title has no room for. */
export function oneLine(words: string): string {
  return words.replace(/\s+/g, ' ').trim();
}
