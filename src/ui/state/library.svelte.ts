import type { AnyDocument, DocumentKind } from '../../files/document';
import { loadStarter, starterSummaries } from '../../files/starters';
import type { Summary } from '../../files/summary';
import type { GameId } from '../../games/catalogue';
import { library as stored, type Change, type Entry } from '../../storage';

export function newId(): string {
  return crypto.randomUUID();
}

/** The safety banner hears of every failure of the database by itself, and offers the way back. */
export function leftToSafety(): undefined {
  return undefined;
}

const STARTERS = new Map(starterSummaries().map((summary) => [summary.id, summary]));

const latestFirst = (a: Entry, b: Entry): number => b.savedAt - a.savedAt;

/** What the window knows of the player's documents and the starters. */
class LibraryList {
  #own = $state.raw<readonly Entry[]>([]);
  readonly #byId = new Map<string, Entry>();

  /** The player's own, latest first, then the starters. */
  readonly summaries: readonly Summary[] = $derived([...this.#own, ...STARTERS.values()]);

  async start(): Promise<void> {
    stored.onChange((change) => this.#take(change));
    this.#take({ saved: (await stored.list().catch(leftToSafety)) ?? [], removed: [] });
  }

  isStarter(id: string): boolean {
    return STARTERS.has(id);
  }

  summaryOf(id: string): Summary | undefined {
    void this.#own;
    return STARTERS.get(id) ?? this.#byId.get(id);
  }

  load(id: string): Promise<AnyDocument | undefined> {
    return this.isStarter(id) ? loadStarter(id) : stored.get(id).catch(leftToSafety);
  }

  /** As `load`, for a document that the player has not asked for. */
  peek(id: string): Promise<AnyDocument | undefined> {
    return this.isStarter(id) ? loadStarter(id) : stored.peek(id).catch(leftToSafety);
  }

  /** The starters of this kind, and up to `most` of the player's own, latest first. */
  async loadAll<Kind extends DocumentKind>(
    game: GameId,
    kind: Kind,
    most = Infinity,
  ): Promise<Extract<AnyDocument, { kind: Kind }>[]> {
    const fits = (each: Summary): boolean => each.game === game && each.kind === kind;
    const wanted = [...this.#own.filter(fits).slice(0, most), ...starterSummaries().filter(fits)];
    const documents = await Promise.all(wanted.map(({ id }) => this.peek(id)));
    return documents.filter((each): each is Extract<AnyDocument, { kind: Kind }> => each?.kind === kind);
  }

  begin(document: AnyDocument): void {
    stored.begin(document).catch(leftToSafety);
  }

  save(document: AnyDocument): void {
    stored.put(document).catch(leftToSafety);
  }

  #take({ saved, removed }: Pick<Change, 'saved' | 'removed'>): void {
    for (const id of removed) this.#byId.delete(id);
    for (const entry of saved) this.#byId.set(entry.id, entry);
    const current = (entry: Entry): boolean => this.#byId.get(entry.id) === entry;
    this.#own = [...saved, ...this.#own].filter(current).sort(latestFirst);
  }
}

export const library = new LibraryList();
