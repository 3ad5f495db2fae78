import Dexie from 'dexie';
import { omit } from 'es-toolkit';
import type { Database, Entry, StoredDocument } from './database';
import { labelledDraft, type Draft } from './records';
import { keepVersion, VERSION_INTERVAL } from './versions';

/** Marks the earlier of two windows' edits to one document. */
export const OTHER_WINDOW = 'other window';

export async function entryOf({ entries, bin }: Database, id: string): Promise<Entry | undefined> {
  return (await entries.get(id)) ?? (await bin.get(id));
}

export async function leaveBin({ entries, bin }: Database, ids: string[]): Promise<Entry[]> {
  const found = (await bin.where(':id').anyOf(ids).toArray()).map((entry) => omit(entry, ['binnedAt']));
  await Promise.all([entries.bulkPut(found), bin.bulkDelete(found.map(({ id }) => id))]);
  return found;
}

export async function enterBin({ entries, bin }: Database, binned: Entry[]): Promise<void> {
  await bin.bulkPut(binned.map((entry) => ({ ...entry, binnedAt: Date.now() })));
  await entries.bulkDelete(binned.map(({ id }) => id));
}

/** One window's writes. Each runs within a transaction, and gives the lines of the library that it has saved. */
export class Writer {
  readonly window: string = crypto.randomUUID();
  /** What the window's edits are made to: the revision that it last read, or the work of a window that it took over. */
  readonly known = new Map<string, Partial<Pick<StoredDocument, 'revision' | 'writer'>>>();
  /** Documents whose next write must keep the present state as a version. */
  readonly toKeep = new Set<string>();

  constructor(private readonly database: Database) {}

  async insert(drafts: Draft[]): Promise<Entry[]> {
    const entries = drafts.map(({ entry }) => entry);
    await this.database.documents.bulkAdd(
      drafts.map(({ text, entry }) => ({ id: entry.id, text, revision: 1, writer: this.window, keptAt: 0 })),
    );
    await this.database.entries.bulkPut(entries);
    return entries;
  }

  /** `closedAt` comes with the edit of a window that has closed, which gives way to work saved since then. */
  async overwrite({ text, entry }: Draft, closedAt = Infinity): Promise<Entry[]> {
    const { database } = this;
    const { id, savedAt } = entry;
    const [stored, earlier] = await Promise.all([database.documents.get(id), entryOf(database, id)]);
    if (stored && earlier && earlier.savedAt > closedAt && stored.text !== text && this.#isUnseen(stored)) {
      return await this.#setAside({ text, entry });
    }
    await database.bin.delete(id);
    if (!stored) return await this.insert([{ text, entry }]);

    const saved = [entry];
    let { keptAt } = stored;
    const mustKeep = this.toKeep.delete(id);
    if (earlier && stored.text !== text) {
      if (this.#isUnseen(stored)) saved.push(...(await this.#setAside({ text: stored.text, entry: earlier })));
      if (mustKeep || stored.writer !== this.window || savedAt - keptAt >= VERSION_INTERVAL) {
        await keepVersion(database, earlier, stored.text, savedAt);
        keptAt = savedAt;
      }
    }
    await Promise.all([
      database.documents.put({ id, text, revision: stored.revision + 1, writer: this.window, keptAt }),
      database.entries.put(entry),
    ]);
    return saved;
  }

  async #setAside(draft: Draft): Promise<Entry[]> {
    return await this.insert([await Dexie.waitFor(labelledDraft(draft, OTHER_WINDOW))]);
  }

  #isUnseen({ id, revision, writer }: StoredDocument): boolean {
    const known = this.known.get(id);
    return writer !== this.window && writer !== known?.writer && revision !== known?.revision;
  }
}
