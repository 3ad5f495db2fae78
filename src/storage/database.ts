import Dexie, { type EntityTable, type Table } from 'dexie';
import { compact } from 'es-toolkit';
import type { Summary } from '../files/summary';
import { linesOf, type Text } from './text';

/** A document's line in the library, the bin or its own history. */
export interface Entry extends Summary {
  savedAt: number;
}

export interface BinEntry extends Entry {
  binnedAt: number;
}

export interface StoredDocument {
  id: string;
  /** The document in the file format. Text is much quicker to store than a tree of objects. */
  text: Text;
  revision: number;
  /** The window that wrote this revision. */
  writer: string;
  /** When a version of it was last set aside. */
  keptAt: number;
}

export interface ReadDocument extends StoredDocument {
  lines: string[];
}

export interface Version extends Entry {
  key: number;
}

export interface Database extends Dexie {
  /** Those in the library and those in the bin. */
  documents: Table<StoredDocument, string>;
  entries: Table<Entry, string>;
  bin: Table<BinEntry, string>;
  versions: EntityTable<Version & { text: Text }, 'key'>;
  settings: Table<unknown, string>;
}

/** Settings that the library keeps for itself. */
export const IDENTITY = 'library.identity';
export const LAST_CHANGE = 'library.lastChange';
export const LAST_BACKED_UP = 'library.lastBackedUp';

// On a loopback address Dexie takes itself to be under development, and records a stack for every call.
Dexie.debug = false;

export function openDatabase(name: string): Database {
  // "strict" waits for the disk, so that what was reported as saved survives a power cut.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Database;
  database.version(1).stores({ documents: 'id', entries: 'id', bin: 'id', versions: '++key, id', settings: '' });
  database.on('populate', (created) => created.table('settings').put(crypto.randomUUID().slice(0, 8), IDENTITY));
  return database;
}

async function withLines(stored: StoredDocument | undefined): Promise<ReadDocument | undefined> {
  return stored && { ...stored, lines: await linesOf(stored.text) };
}

/**
 * Chromium keeps a large record in a file of its own. If that file is lost, any transaction that reads the record fails,
 * so what is left of it is cleared away. Its line and its earlier versions stay. Not for use within a transaction.
 */
export function storedDocument({ documents }: Database, id: string): Promise<ReadDocument | undefined> {
  const clear = (): Promise<undefined> => documents.delete(id).then(() => undefined);
  return documents.get(id).then(withLines).catch('NotReadableError', clear).catch('NotFoundError', clear);
}

/**
 * Those of these documents that are stored. One request for a range is far quicker than one for each id, so this is at
 * its best when the ids are neighbours in the order of their keys.
 */
export async function storedDocuments(database: Database, ids: string[]): Promise<ReadDocument[]> {
  if (ids.length === 0) return [];
  const { documents } = database;
  const [wanted, inOrder] = [new Set(ids), ids.toSorted()];
  const range = documents.where(':id').between(inOrder[0], inOrder.at(-1), true, true);
  const keys = await range.primaryKeys();
  const held = keys.filter((id) => wanted.has(id));
  if (held.length === 0) return [];
  const reading = held.length === keys.length ? range.toArray() : documents.bulkGet(held);
  const found = await reading
    .then((all) => Promise.all(all.map(withLines)))
    .catch(() => Promise.all(held.map((id) => storedDocument(database, id))));
  return compact(found).filter(({ id }) => wanted.has(id));
}

const ENTRIES_AT_ONCE = 1000;

/** Read a page at a time, since the window can do nothing else while an answer is unpacked. */
export function allEntries(database: Database): Promise<Entry[]> {
  const { entries } = database;
  return database.transaction('r', entries, async () => {
    const all: Entry[] = [];
    for (;;) {
      const page = await entries
        .where(':id')
        .above(all.at(-1)?.id ?? '')
        .limit(ENTRIES_AT_ONCE)
        .toArray();
      all.push(...page);
      if (page.length < ENTRIES_AT_ONCE) return all;
    }
  });
}
