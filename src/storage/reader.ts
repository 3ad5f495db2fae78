import { pick, sortBy } from 'es-toolkit';
import { InputError } from '../core/input-error';
import type { AnyDocument } from '../files/document';
import { isRecord, readJson } from '../files/json';
import { readLibrary } from '../files/library';
import { openFiles, type InputFile } from '../files/open';
import { draftsOf, type Draft } from './records';
import { BATCH, hasLongLedger, textOf, type Text } from './text';

/** Documents that are stored in one transaction. */
interface Batch {
  drafts: Draft[];
  binned: boolean;
}

export interface OpenedFiles {
  count: number;
  /** The place among them of the one to show and, unless it is too long to hand over at once, that document. */
  chief?: Pick<AnyDocument, 'game' | 'kind'> & { index: number; document?: AnyDocument };
  /** A file could not be read in full without others, which the window cannot look for by itself. */
  incomplete: boolean;
  errors: string[];
  notes: string[];
}

interface OpenedBackup {
  count: number;
  /** What is wrong with each record that cannot be read. */
  faults: string[];
}

/**
 * Reads and checks files, then hands their documents over a batch at a time, ready to be stored. It needs neither the
 * window nor the database, so it can run in a worker.
 */
export class Reader {
  #documents: AnyDocument[] = [];
  #bin: AnyDocument[] = [];
  #chief: AnyDocument | undefined;

  /** A document with a reserved id, such as an exported starter, is given a new one. */
  async openFiles(files: readonly InputFile[], reserved: ReadonlySet<string>): Promise<OpenedFiles> {
    const newId = (): string => crypto.randomUUID();
    const referring = new Set<string>();
    const opened = await openFiles(files, { newId, beside: async (_, { name }) => void referring.add(name) });
    this.#documents = opened
      .flatMap(({ documents }) => documents)
      .map((document) => (reserved.has(document.id) ? { ...document, id: newId() } : document));
    const document = (this.#chief = this.#documents.find(({ kind }) => kind !== 'design') ?? this.#documents[0]);
    // The database takes them much faster in the order of its keys.
    if (this.#documents.length > BATCH) this.#documents = sortBy(this.#documents, ['id']);
    return {
      count: this.#documents.length,
      chief: document && {
        ...pick(document, ['game', 'kind']),
        index: this.#documents.indexOf(document),
        ...(!hasLongLedger(document) && { document }),
      },
      incomplete: opened.some(({ name, error }) => error && referring.has(name)),
      errors: opened.flatMap(({ error }) => error ?? []),
      notes: opened.flatMap(({ name, notes }) => notes.map((note) => (files.length > 1 ? `${name}: ${note}` : note))),
    };
  }

  /** The one to show, in the form in which even a long ledger can be handed over. */
  async chiefText(): Promise<Text> {
    return this.#chief ? textOf(this.#chief) : '';
  }

  async openBackup(bytes: Uint8Array): Promise<OpenedBackup> {
    const data = await readJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (!isRecord(data) || data.kind !== 'library') {
      throw new InputError('It is not a backup of a library. To add a ship or a fleet, use Open.');
    }
    const { bin = [], ...rest } = data;
    const [kept, binned] = [await readLibrary(rest), await readLibrary({ ...rest, documents: bin })];
    [this.#documents, this.#bin] = [kept.documents, binned.documents];
    return { count: this.#documents.length + this.#bin.length, faults: [...kept.faults, ...binned.faults] };
  }

  /** Empty when all have been handed over. Those that have are let go, and their evaluations with them. */
  async nextBatch(): Promise<Batch> {
    const binned = this.#documents.length === 0;
    return { drafts: await draftsOf((binned ? this.#bin : this.#documents).splice(0, BATCH)), binned };
  }
}
