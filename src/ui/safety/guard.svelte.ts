import { host, type Backup } from '../../host';
import { NotLetIn } from '../../host/contract';
import { DamagedRecord, library } from '../../storage';
import { IDENTITY } from '../../storage/database';
import { leaveLastEdits } from '../../storage/last-edits';
import { safety } from './safety.svelte';
import { causeOf } from './wording';

/** The first backup follows soon after the first change; later ones are further apart. */
const FIRST_BACKUP_DELAY = 20_000;
const BACKUP_INTERVAL = 5 * 60_000;
const BACKUP_RETRY_INTERVAL = 60_000;
const RETRY_INTERVAL = 10_000;
const OFFER_DECLINED = 'safety.offerDeclined';

/** Watches over the library for as long as the window is open, and holds what the player must be told. */
export class Guard {
  /** Why edits cannot be saved. */
  notSaving = $state<string>();
  /** Why the library cannot be read. */
  unreadable = $state<string>();
  /** Why something else failed. */
  mishap = $state<string>();
  /** The latest backup, if the library has been found empty: a browser wipes a damaged database without a word. */
  offer = $state.raw<Backup>();

  #backupPlanned = false;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #nextBackup = 0;
  #backupsFailing = false;

  constructor() {
    library.onFailure((failure) => void this.#failed(failure));
    library.onChange(({ elsewhere }) => {
      if (library.unsaved.size === 0) this.notSaving = undefined;
      if (!elsewhere) this.#planBackup();
    });
  }

  async start(): Promise<void> {
    this.#planBackup();
    // The shell's own first read reports a database that will not open.
    this.offer = await this.#backupToOffer().catch((failure) => {
      if (failure instanceof NotLetIn) safety.notBackedUp = failure.message;
      return undefined;
    });
  }

  /** Whether the player should be asked before the window closes. */
  mustStay(): boolean {
    return !leaveLastEdits(library, localStorage) || this.notSaving !== undefined;
  }

  retry(): void {
    library.saveUnsaved().catch(() => undefined); // A failure comes back through #failed.
  }

  report(mishap: string | undefined): void {
    this.mishap = mishap;
  }

  withdrawOffer(): void {
    this.offer = undefined;
  }

  async declineOffer(): Promise<void> {
    this.withdrawOffer();
    await library.setSetting(OFFER_DECLINED, true);
  }

  async #backupToOffer(): Promise<Backup | undefined> {
    if ((await library.database.documents.count()) > 0 || (await library.setting(OFFER_DECLINED))) return undefined;
    const identity = await library.setting(IDENTITY);
    return (await host.backups.list()).backups.find((backup) => backup.library !== identity);
  }

  async #failed(failure: unknown): Promise<void> {
    if (failure instanceof DamagedRecord) return safety.showVersions(failure.id, failure);
    const cause = causeOf(failure);
    if (library.unsaved.size > 0) {
      this.notSaving = cause;
      this.#planBackup(); // The backups may be on a disk that has room.
      clearTimeout(this.#retryTimer);
      this.#retryTimer = setTimeout(() => this.retry(), RETRY_INTERVAL);
    }
    if (await library.isReadable()) {
      this.unreadable = undefined;
      if (!this.notSaving) this.mishap = `The last change to the library was not made. ${cause}`;
    } else if (!this.unreadable) {
      this.unreadable = cause;
      safety.showRebuild(cause);
    }
  }

  #planBackup(): void {
    if (this.#backupPlanned) return;
    this.#backupPlanned = true;
    const delay = Math.max(FIRST_BACKUP_DELAY, this.#nextBackup - Date.now());
    setTimeout(() => {
      this.#backupPlanned = false;
      this.#backUp().then(
        (made) => {
          // Having nothing to back up is no sign that a browser has been let in.
          if (made || this.#backupsFailing) [this.#backupsFailing, safety.notBackedUp] = [false, undefined];
        },
        (failure) => this.#backupFailed(failure),
      );
    }, delay);
  }

  /** The player is told once, and it is tried again until it works. */
  #backupFailed(failure: unknown): void {
    if (!this.#backupsFailing) safety.notBackedUp = causeOf(failure);
    this.#backupsFailing = true;
    this.#nextBackup = Date.now() + BACKUP_RETRY_INTERVAL;
    this.#planBackup();
  }

  async #backUp(): Promise<boolean> {
    if (this.unreadable || (await library.isBackedUp())) return false;
    this.#nextBackup = Date.now() + BACKUP_INTERVAL;
    // Without this, a browser short of space may clear the library. Firefox asks the player, so it waits for an edit.
    void navigator.storage.persist();
    const { backUp } = await import('../../storage/backup');
    return backUp(library, host.backups.write);
  }
}
