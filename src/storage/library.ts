import { compact, zip } from 'es-toolkit';
import type { AnyDocument } from '../files/document';
import {
  allEntries,
  LAST_BACKED_UP,
  LAST_CHANGE,
  openDatabase,
  storedDocument,
  type BinEntry,
  type Database,
  type Entry,
  type Version,
} from './database';
import { sortIncoming } from './incoming';
import { passOverDamage, readRecord } from './read-record';
import { draftsOf, labelled, type Draft } from './records';
import { readVersion, versionsOf } from './versions';
import { enterBin, entryOf, leaveBin, OTHER_WINDOW, Writer } from './writer';

/** How the list of the library has changed. */
export interface Change {
  saved: Entry[];
  removed: string[];
  /** Those of the saved that are copies, made because two windows changed one document at once. */
  setAside: Entry[];
  /** Made by another window. If the open document is among those saved, catch up with it. */
  elsewhere: boolean;
}

/** The edits that a closing window had not yet written, each with the revision that it was made to. */
export interface Handover {
  window: string;
  closedAt: number;
  edits: { document: AnyDocument; revision?: number }[];
}

type Changed = Partial<Omit<Change, 'elsewhere'>>;

/** A write that has not begun, and the end of the line as it left it. */
interface WaitingWrite {
  ids: Set<string>;
  written: Promise<void>;
  queue: Promise<unknown>;
}

/** The player's documents, as one window sees them. Calls take effect in the order in which they are made. */
export class Library {
  readonly database: Database;
  /** Edits that are not yet on disk, by id. One that could not be written stays here. */
  readonly unsaved = new Map<string, AnyDocument>();

  readonly #writer: Writer;
  readonly #otherWindows: BroadcastChannel;
  readonly #changeListeners = new Set<(change: Change) => void>();
  readonly #failureListeners = new Set<(failure: unknown) => void>();
  /** Edits taken over from windows that have closed, each with the time of the closing. */
  readonly #takenOver = new WeakMap<AnyDocument, number>();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting: WaitingWrite | undefined;

  constructor(
    name: string,
    private readonly beforeWriting?: () => Promise<void>,
  ) {
    this.database = openDatabase(name);
    this.#writer = new Writer(this.database);
    this.#otherWindows = new BroadcastChannel(name);
    this.#otherWindows.onmessage = ({ data }) => this.#announce({ ...data, elsewhere: true });
  }

  list(): Promise<Entry[]> {
    return this.#inTurn(() => allEntries(this.database));
  }

  /** Undefined if there is none of this id, even in the bin. Throws a DamagedRecord if it cannot be read. */
  get(id: string): Promise<AnyDocument | undefined> {
    return this.#inTurn(async () => {
      if (this.unsaved.has(id)) return this.unsaved.get(id);
      const record = await this.#record(id);
      if (record) this.#writer.known.set(id, { revision: record.revision });
      return record?.read();
    });
  }

  /** For a look in passing, of which the player knows nothing: a damaged record is passed over without a word. */
  peek(id: string): Promise<AnyDocument | undefined> {
    return this.#inTurn(async () => this.unsaved.get(id) ?? (await this.#record(id))?.read().catch(passOverDamage));
  }

  /**
   * Hands over what another window has stored. If this one has edited the document meanwhile it does not, and the
   * other's work stays unseen, so that it is kept as a copy.
   */
  catchUp(id: string, adopt: (latest: AnyDocument) => void): Promise<void> {
    return this.#inTurn(async () => {
      const record = await this.#record(id);
      const latest = await record?.read();
      if (!latest || this.unsaved.has(id)) return;
      this.#writer.known.set(id, { revision: record?.revision });
      adopt(latest);
    });
  }

  async #record(id: string): Promise<{ revision?: number; read(): Promise<AnyDocument> } | undefined> {
    const [stored, entry] = await Promise.all([storedDocument(this.database, id), entryOf(this.database, id)]);
    if (!stored && !entry) return undefined;
    return { revision: stored?.revision, read: () => readRecord(id, entry?.name ?? '', stored?.lines ?? []) };
  }

  /**
   * Saves edits, and resolves once they are on disk. If another window has changed a document since this one got it,
   * that window's work is kept as a copy.
   */
  put(...documents: AnyDocument[]): Promise<void> {
    for (const document of documents) this.unsaved.set(document.id, document);
    // Edits that come faster than the disk join the write that is last in line, so the line never grows.
    const waiting = this.#waiting?.queue === this.#queue ? this.#waiting : this.#queueWrite();
    for (const { id } of documents) waiting.ids.add(id);
    return waiting.written;
  }

  /** Stores a new document in a write of its own, so that an edit which follows at once keeps it as the first version. */
  begin(document: AnyDocument): Promise<void> {
    return this.#inTurn(async () => {
      const drafts = await draftsOf([document]);
      await this.#change(async () => ({ saved: await this.#writer.insert(drafts) }));
    });
  }

  #queueWrite(): WaitingWrite {
    const ids = new Set<string>();
    const painted = this.beforeWriting?.();
    const written = this.#inTurn(async () => {
      await painted;
      if (this.#waiting?.ids === ids) this.#waiting = undefined;
      const latest = [...ids].flatMap((id) => this.unsaved.get(id) ?? []);
      if (latest.length === 0) return;
      const drafts = await draftsOf(latest);
      await this.#change(async () => {
        const saved: Entry[] = [];
        for (const [draft, edit] of zip(drafts, latest)) {
          saved.push(...(await this.#writer.overwrite(draft, this.#takenOver.get(edit))));
        }
        return { saved, setAside: saved.filter(({ id }) => !ids.has(id)) };
      }, latest);
    });
    return (this.#waiting = { ids, written, queue: this.#queue });
  }

  /** Tries again to write the edits that could not be written. */
  saveUnsaved(): Promise<void> {
    return this.put(...this.unsaved.values());
  }

  /** Leaves out what was taken over, whose own handover stands until it is written. */
  handOver(): Handover {
    const { window, known } = this.#writer;
    const own = [...this.unsaved.values()].filter((document) => !this.#takenOver.has(document));
    const edits = own.map((document) => ({ document, revision: known.get(document.id)?.revision }));
    return { window, closedAt: Date.now(), edits };
  }

  /** The latest handover must come first: an edit to a document that already has one waiting becomes a copy. */
  takeOver({ window, closedAt, edits }: Handover): Promise<void> {
    const documents = edits.map(({ document, revision }) => {
      const edit = this.unsaved.has(document.id) ? labelled(document, OTHER_WINDOW) : document;
      this.#writer.known.set(edit.id, { revision, writer: window });
      this.#takenOver.set(edit, closedAt);
      return edit;
    });
    return this.put(...documents);
  }

  /**
   * Takes in documents from outside, and never replaces one. A document that the library already holds is left alone;
   * one whose id is in use for something different comes in as a copy. Gives the line of each as it is now stored,
   * and the number that are new to the list.
   */
  add(drafts: readonly Draft[], label: string): Promise<{ entries: Entry[]; added: number }> {
    return this.#inTurn(async () => {
      const { entries, fresh, revisions } = await sortIncoming(this.database, drafts, label);
      let saved: Entry[] = [];
      await this.#change(async () => {
        saved = [...(await this.#writer.insert(fresh)), ...(await leaveBin(this.database, [...revisions.keys()]))];
        return { saved };
      });
      for (const [id, revision] of revisions) this.#writer.known.set(id, { revision });
      return { entries, added: saved.length };
    });
  }

  /** As `add`, but straight into the bin. Gives the number that the library did not hold. */
  addToBin(drafts: readonly Draft[], label: string): Promise<number> {
    return this.#inTurn(async () => {
      const { fresh } = await sortIncoming(this.database, drafts, label);
      await this.#change(async () => {
        await enterBin(this.database, await this.#writer.insert(fresh));
        return {};
      });
      return fresh.length;
    });
  }

  bin(...ids: string[]): Promise<void> {
    return this.#changeInTurn(async () => {
      await enterBin(this.database, compact(await this.database.entries.bulkGet(ids)));
      return { removed: ids };
    });
  }

  /** Brings documents back from the bin. */
  restore(...ids: string[]): Promise<void> {
    return this.#changeInTurn(async () => ({ saved: await leaveBin(this.database, ids) }));
  }

  /** The most recently binned first. */
  listBin(): Promise<BinEntry[]> {
    return this.#inTurn(async () => (await this.database.bin.toArray()).sort((a, b) => b.binnedAt - a.binnedAt));
  }

  /** Deletes documents that are in the bin for good, with their earlier versions. */
  erase(...ids: string[]): Promise<void> {
    const { documents, bin, versions } = this.database;
    return this.#changeInTurn(async () => {
      const binned = (await bin.bulkGet(ids)).flatMap((entry) => entry?.id ?? []);
      await Promise.all([bin.bulkDelete(binned), documents.bulkDelete(binned)]);
      await versions.where('id').anyOf(binned).delete();
      return {};
    });
  }

  /** The newest first. */
  versions(id: string): Promise<Version[]> {
    return this.#inTurn(async () => (await versionsOf(this.database, id)).reverse());
  }

  /** Stores an earlier version as a document of its own. */
  async copyVersion(version: Version): Promise<AnyDocument> {
    const copy = labelled(await readVersion(this.database, version), 'earlier');
    await this.put(copy);
    return copy;
  }

  /** Makes an earlier version the current one. What was current becomes an earlier version. */
  async revert(version: Version): Promise<AnyDocument> {
    const document = await readVersion(this.database, version);
    await this.replace(document);
    return document;
  }

  /** Saves it in place of the present one, which is always kept as an earlier version. */
  replace(document: AnyDocument): Promise<void> {
    this.keepPresent(document.id);
    return this.put(document);
  }

  /** The next edit to this document keeps its present state as an earlier version. */
  keepPresent(id: string): void {
    this.#writer.toKeep.add(id);
  }

  async setting<Value>(key: string): Promise<Value | undefined> {
    return (await this.database.settings.get(key)) as Value | undefined;
  }

  async setSetting(key: string, value: unknown): Promise<void> {
    await this.database.settings.put(value, key);
  }

  /** Hears of every change to the list, by this window or another. Returns the way to stop. */
  onChange(listener: (change: Change) => void): () => void {
    this.#changeListeners.add(listener);
    return () => this.#changeListeners.delete(listener);
  }

  /** Hears of every call that fails, as its caller also does. */
  onFailure(listener: (failure: unknown) => void): () => void {
    this.#failureListeners.add(listener);
    return () => this.#failureListeners.delete(listener);
  }

  async isBackedUp(): Promise<boolean> {
    if (this.unsaved.size > 0) return false;
    return (await this.setting(LAST_CHANGE)) === (await this.setting(LAST_BACKED_UP));
  }

  isReadable(): Promise<boolean> {
    return this.database.entries.toArray().then(Boolean, () => false);
  }

  /** Throws the database away, and starts an empty one. */
  wipe(): Promise<void> {
    return this.#inTurn(() => this.database.delete({ disableAutoOpen: false }));
  }

  close(): void {
    this.database.close();
    this.#otherWindows.close();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch((failure) => this.#failureListeners.forEach((listener) => listener(failure)));
    return result;
  }

  #changeInTurn(work: () => Promise<Changed>): Promise<void> {
    return this.#inTurn(() => this.#change(work));
  }

  /** One transaction: all of it happens, or none. */
  async #change(work: () => Promise<Changed>, edits: AnyDocument[] = []): Promise<void> {
    const { database } = this;
    const {
      saved = [],
      removed = [],
      setAside = [],
    } = await database.transaction('rw', database.tables, async () => {
      await database.settings.put(crypto.randomUUID(), LAST_CHANGE);
      return await work();
    });
    for (const edit of edits) if (this.unsaved.get(edit.id) === edit) this.unsaved.delete(edit.id);
    this.#otherWindows.postMessage({ saved, removed, setAside });
    this.#announce({ saved, removed, setAside, elsewhere: false });
  }

  #announce(change: Change): void {
    for (const listener of this.#changeListeners) listener(change);
  }
}
