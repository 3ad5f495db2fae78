import { mapValues, uniq, uniqBy } from 'es-toolkit';
import { remembered } from '../../core/remembered';
import type { DocumentKind } from '../../files/document';
import type { Summary } from '../../files/summary';
import { GAMES, type GameId } from '../../games/catalogue';
import { matcher, searchable } from '../controls/search';

interface Filter {
  query: string;
  game?: GameId;
  tag?: string;
}

interface Heading {
  id: string;
  title: string;
  count: number;
  folded: boolean;
}

export type Line = Heading | Summary;

const KINDS: Record<DocumentKind, string> = {
  fleet: 'fleets',
  campaign: 'campaigns',
  design: 'designs',
  pack: 'packs of parts',
};
const emptyShelves = (): Record<DocumentKind, Summary[]> => mapValues(KINDS, () => []);

const textOf = remembered(({ name, caption, tags, classes = [], game, kind }: Summary): string =>
  searchable([name, caption, GAMES[game].name, GAMES[game].short, KINDS[kind], ...tags, ...classes].join(' ')),
);

function isSameTag(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** Each once, however it was capitalised. */
export function tagsIn(summaries: readonly Summary[]): string[] {
  return uniqBy(uniq(summaries.flatMap(({ tags }) => tags)).sort(), (tag) => tag.toLowerCase());
}

/** What Enter opens: the document of that very name, or else the first whose name has the words. */
export function bestNamed(lines: readonly Line[], query: string): Summary | undefined {
  const [wanted, matches] = [searchable(query.trim()), matcher(query)];
  const named = lines.filter((line) => 'kind' in line).filter(({ name }) => matches(searchable(name)));
  return named.find(({ name }) => searchable(name) === wanted) ?? named[0];
}

/** The library as one list: each heading, then what stands under it unless it is folded. A search unfolds them all. */
export function libraryLines(
  summaries: readonly Summary[],
  { query, game, tag }: Filter,
  isStarter: (id: string) => boolean,
  folded: readonly string[],
): Line[] {
  const matches = matcher(query);
  const shelves = { Your: emptyShelves(), Starter: emptyShelves() };
  // One pass, since this runs on every key and every save.
  for (const each of summaries) {
    const found =
      (!game || each.game === game) &&
      (!tag || each.tags.some((own) => isSameTag(own, tag))) &&
      (!query || matches(textOf(each)));
    if (found) shelves[isStarter(each.id) ? 'Starter' : 'Your'][each.kind].push(each);
  }
  let lines: Line[] = [];
  for (const [owner, kinds] of Object.entries(shelves)) {
    for (const [kind, members] of Object.entries(kinds)) {
      if (members.length === 0) continue;
      const id = `${owner}-${kind}`;
      const title = `${owner} ${KINDS[kind as DocumentKind]}`;
      const heading = { id, title, count: members.length, folded: !query && folded.includes(id) };
      lines = lines.concat(heading, heading.folded ? [] : members);
    }
  }
  return lines;
}
