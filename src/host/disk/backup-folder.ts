import { writeFile } from 'atomically';
import envPaths from 'env-paths';
import { uniqBy } from 'es-toolkit';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../core/input-error';
import type { Backup, BackupList, Backups } from '../contract';
import { systemCause } from './system-cause';

/** "2027-01-31T18.05.09Z-3fa85f64.fleetwright": the time in UTC, then the library. */
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d\.\d\d\.\d\dZ)-([0-9a-f]{8})\.fleetwright$/;

const HOUR = 3_600_000;

/** The last backup of each of the latest few seconds, hours, days and months that have one. */
const KEPT = [
  { period: 1000, count: 5 },
  { period: HOUR, count: 6 },
  { period: 24 * HOUR, count: 7 },
  { period: 30 * 24 * HOUR, count: 6 },
];

function outdated(newestFirst: Backup[]): Backup[] {
  const kept = KEPT.flatMap(({ period, count }) =>
    uniqBy(newestFirst, ({ time }) => Math.floor(time / period)).slice(0, count),
  );
  return newestFirst.filter((backup) => !kept.includes(backup));
}

export const DATA_FOLDER = envPaths('Fleetwright', { suffix: '' }).data;

export function defaultBackupFolder(): string {
  return resolve(process.env.FLEETWRIGHT_BACKUPS || join(DATA_FOLDER, 'Backups'));
}

/** Each library's backups roll by themselves, so that a new or wiped library never pushes out those of the old one. */
export class BackupFolder implements Backups<Uint8Array> {
  constructor(
    private readonly folder: string,
    private readonly now: () => number = Date.now,
  ) {}

  async list(): Promise<BackupList> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const backups: Backup[] = [];
    for (const name of (await readdir(this.folder)).sort().reverse()) {
      const [, stamp, library] = BACKUP_NAME.exec(name) ?? [];
      if (!stamp || !library) continue;
      const file = await stat(this.pathOf(name)).catch(() => undefined); // Another window may have just removed it.
      if (file) backups.push({ name, library, time: Date.parse(stamp.replaceAll('.', ':')), size: file.size });
    }
    return { folder: this.folder, backups };
  }

  async read(name: string): Promise<Uint8Array> {
    return readFile(this.pathOf(name));
  }

  async write(library: string, bytes: Uint8Array): Promise<void> {
    const name = `${new Date(this.now()).toISOString().slice(0, 19).replaceAll(':', '.')}Z-${library}.fleetwright`;
    await writeFile(this.pathOf(name), bytes, { mode: 0o600 }).catch((thrown) => {
      throw new Error(`${this.folder} cannot be written to. ${systemCause(thrown)}`);
    });
    const { backups } = await this.list();
    for (const backup of outdated(backups.filter((each) => each.library === library))) {
      // With the clock set back, the one just written looks the oldest.
      if (backup.name !== name) await rm(this.pathOf(backup.name), { force: true });
    }
  }

  private pathOf(name: string): string {
    if (!BACKUP_NAME.test(name)) throw new InputError('This is not the name of a backup', name);
    return join(this.folder, name);
  }
}
