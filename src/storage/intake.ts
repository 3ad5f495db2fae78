// Brings files into the library. Each batch is a transaction of its own, so an edit never waits for more than one, and
// a job that is stopped has stored whole documents, and knows which.
import { transfer } from 'comlink';
import { sumBy, uniq } from 'es-toolkit';
import { WorkerLink } from '../core/worker-link';
import type { AnyDocument } from '../files/document';
import type { InputFile } from '../files/open';
import type { Entry } from './database';
import type { Library } from './library';
import { readChecked } from './read-record';
import { Reader, type OpenedFiles } from './reader';

/** Less than this is read in less time than a worker takes to start. */
const WORKER_BYTES = 100_000;

/** How long work is followed and stopped. */
export interface Watcher {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** How far a job came. */
export interface Intake {
  total: number;
  /** So many documents, counted from the first, are in the library or its bin. */
  done: number;
  /** Those of them that are new to its list. */
  added: number;
  /** Those that are new to its bin. */
  binned: number;
  /** Why the rest are not, if the job was cancelled or failed. */
  stopped?: unknown;
}

type Reading = Pick<Reader, keyof Reader>;
type Ask = <Answer>(question: (reader: Reading) => Promise<Answer>) => Promise<Answer>;

/** A large job is read in a worker, which is given the bytes and not a copy. */
async function withReader<Result>(
  bytes: number,
  { signal }: Watcher,
  use: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  if (bytes < WORKER_BYTES) {
    const reader = new Reader();
    return use((question) => question(reader));
  }
  const link = new WorkerLink<Reader>(
    'reader',
    () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
    signal,
  );
  return use((question) => link.ask((reader) => question(reader as unknown as Reading))).finally(() => link.stop());
}

/** If it fails, that is thrown when its turn comes, if it does. */
function inBackground<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => undefined);
  return work;
}

async function store(
  library: Library,
  ask: Ask,
  { total, label }: { total: number; label: string },
  { signal, onProgress }: Watcher,
): Promise<{ intake: Intake; held: Entry[] }> {
  const intake: Intake = { total, done: 0, added: 0, binned: 0 };
  const held: Entry[] = [];
  /** The next is made ready while the last is written. */
  const prepare = (): ReturnType<Reading['nextBatch']> => inBackground(ask((reader) => reader.nextBatch()));
  let coming = prepare();
  try {
    while (intake.done < total) {
      const { drafts, binned } = await coming;
      signal?.throwIfAborted();
      coming = prepare();
      if (binned) intake.binned += await library.addToBin(drafts, label);
      else {
        const { entries, added } = await library.add(drafts, label);
        held.push(...entries);
        intake.added += added;
      }
      intake.done += drafts.length;
      onProgress?.(intake.done, total);
    }
  } catch (stopped) {
    intake.stopped = stopped;
  }
  return { intake, held };
}

/**
 * `chief` is the document to show, as the library holds it, and `onRead` hears what it is before it is stored. Throws only
 * if nothing has been stored.
 */
export function takeInFiles(
  library: Library,
  files: readonly InputFile[],
  reserved: ReadonlySet<string>,
  watcher: Watcher = {},
  onRead?: (chief: Pick<AnyDocument, 'game' | 'kind'>) => void,
): Promise<Intake & Omit<OpenedFiles, 'count' | 'chief'> & { chief?: AnyDocument }> {
  const size = sumBy(files, ({ bytes }) => bytes.length);
  const buffers = uniq(files.map(({ bytes }) => bytes.buffer));
  return withReader(size, watcher, async (ask) => {
    const { count, chief, ...report } = await ask((reader) => reader.openFiles(transfer(files, buffers), reserved));
    if (chief) onRead?.(chief);
    // A long ledger is taken up while it is being stored.
    const coming = chief && (chief.document ?? inBackground(ask((reader) => reader.chiefText()).then(readChecked)));
    const { intake, held } = await store(library, ask, { total: count, label: 'opened' }, watcher);
    const entry = chief && held[chief.index];
    return { ...intake, ...report, chief: entry && coming && { ...(await coming), id: entry.id, name: entry.name } };
  });
}

/** Adds what the library lacks and replaces nothing. `onceChecked` runs only if the file is a backup that can be read. */
export function restoreBackup(
  library: Library,
  bytes: Uint8Array,
  watcher: Watcher = {},
  onceChecked?: () => Promise<void>,
): Promise<Intake & { faults: string[] }> {
  return withReader(bytes.length, watcher, async (ask) => {
    const { count, faults } = await ask((reader) => reader.openBackup(transfer(bytes, [bytes.buffer])));
    await onceChecked?.();
    const { intake } = await store(library, ask, { total: count, label: 'from backup' }, watcher);
    return { ...intake, faults };
  });
}
