import { chunk, partition } from 'es-toolkit';
import { FORMAT_VERSION } from '../fleet/documents';
import { IDENTITY, LAST_BACKED_UP, LAST_CHANGE, storedDocuments, type ReadDocument } from './database';
import type { Watcher } from './intake';
import type { Library } from './library';
import { BATCH } from './records';
import { isJson, withCommas, type Text } from './text';

/** A garbled record goes in as a string, so that it is kept and spoils nothing else. */
async function textsOf(records: ReadDocument[]): Promise<Text[]> {
  const texts: Text[] = [];
  for (const { text, lines } of records) texts.push((await isJson(lines)) ? text : JSON.stringify(lines.join('\n')));
  return texts;
}

/** Text is turned into bytes a batch at a time, and the browser joins the batches away from the window. */
function partOf(texts: Text[]): Blob[] {
  return texts.length === 0 ? [] : [new Blob(withCommas(texts))];
}

/** A library file, joined from the stored text, with no need to load any game. */
function libraryFile(documents: Blob[], bin: Blob[]): Blob {
  const head = `{"kind":"library","version":${FORMAT_VERSION},"documents":[\n`;
  return new Blob([head, ...withCommas(documents), '\n],"bin":[\n', ...withCommas(bin), '\n]}\n']);
}

const unsavedLines = ({ unsaved }: Library): string[] => Array.from(unsaved.values(), (each) => JSON.stringify(each));

/** Needs no database, so it works when nothing else does. */
export function exportUnsaved(library: Library): Blob {
  return libraryFile(partOf(unsavedLines(library)), []);
}

/** Every document and the bin, with any edits that could not be saved. */
export async function exportLibrary(library: Library, { signal, onProgress }: Watcher = {}): Promise<Blob> {
  const { database } = library;
  const { documents, bin } = database;
  const [ids, binned] = await Promise.all([documents.toCollection().primaryKeys(), bin.toCollection().primaryKeys()]);
  const edits = partOf(unsavedLines(library));
  const edited = new Set(library.unsaved.keys());
  const inBin = new Set(binned);
  const [listParts, binParts]: [Blob[], Blob[]] = [edits, []];
  let done = 0;
  for (const batch of chunk(ids, BATCH)) {
    signal?.throwIfAborted();
    const [thrownOut, listed] = partition(await storedDocuments(database, batch), ({ id }) => inBin.has(id));
    listParts.push(...partOf(await textsOf(listed.filter(({ id }) => !edited.has(id)))));
    binParts.push(...partOf(await textsOf(thrownOut)));
    done += batch.length;
    onProgress?.(done, ids.length);
  }
  return libraryFile(listParts, binParts);
}

/** False for an empty library, which is never backed up. */
export async function backUp(
  library: Library,
  write: (identity: string, content: Blob) => Promise<void>,
  watcher?: Watcher,
): Promise<boolean> {
  const [identity = '', change] = await Promise.all([library.setting<string>(IDENTITY), library.setting(LAST_CHANGE)]);
  if ((await library.database.documents.count()) === 0) return false;
  await write(identity, await exportLibrary(library, watcher));
  // If the database is too full to note it, the backup is still made.
  await library.setSetting(LAST_BACKED_UP, change).catch(() => undefined);
  return true;
}
