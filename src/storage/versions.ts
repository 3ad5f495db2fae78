import { omit } from 'es-toolkit';
import type { AnyDocument } from '../files/document';
import type { Database, Entry, Version } from './database';
import { readRecord } from './read-record';
import { linesOf, type Text } from './text';

/** While a player edits, a version is set aside this often. */
export const VERSION_INTERVAL = 5 * 60_000;
export const MOST_VERSIONS = 40;

/** The version closest in time to its neighbours for its age, so that history thins out but never ends sooner. */
function leastMissed(times: number[], now: number): number {
  const gaps = times.slice(1, -1).map((time, index) => {
    const [before = time, , after = time] = times.slice(index);
    return (after - before) / Math.max(1, now - time);
  });
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

/** The oldest first. They are read one at a time, since each comes with the whole of its text. */
export async function versionsOf({ versions }: Database, id: string): Promise<Version[]> {
  const found: Version[] = [];
  await versions.where({ id }).each((version) => found.push(omit(version, ['text'])));
  return found;
}

export async function keepVersion(database: Database, entry: Entry, text: Text, now: number): Promise<void> {
  const { versions } = database;
  await versions.add({ ...entry, text });
  if ((await versions.where({ id: entry.id }).count()) <= MOST_VERSIONS) return;
  const kept = await versionsOf(database, entry.id);
  const times = kept.map((each) => each.savedAt);
  const dropped = kept[leastMissed(times, now)];
  if (dropped) await versions.delete(dropped.key);
}

export async function readVersion({ versions }: Database, { key, id, name }: Version): Promise<AnyDocument> {
  return readRecord(id, name, await linesOf((await versions.get(key))?.text ?? ''));
}
