/** Lower case, without accents, apostrophes or hyphens: "zurich", "kravak" and "class 2" find what they should. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('-', ' ')
    .toLowerCase();
}

/** A test of searchable text for every word of the query, in any order. */
export function matcher(query: string): (text: string) => boolean {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}
