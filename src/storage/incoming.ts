import { isEqual, zip } from 'es-toolkit';
import { breathe } from '../core/breathe';
import { storedDocuments, type Database, type Entry } from './database';
import { labelledDraft, type Draft } from './records';
import { linesOf, parted, parsedRun, type Text } from './text';

interface Incoming {
  /** The line of each document as the library is to hold it. */
  entries: Entry[];
  /** Those of them that it does not hold yet. */
  fresh: Draft[];
  /** The stored revision of each of the others. */
  revisions: Map<string, number>;
}

/** The order of keys makes no difference. */
async function isSame(...texts: [Text, Text]): Promise<boolean> {
  if (texts[0] === texts[1]) return true;
  const [one, other] = [parted(await linesOf(texts[0])), parted(await linesOf(texts[1]))];
  if (one.runs.length !== other.runs.length || !isEqual(one.head, other.head)) return false;
  for (const [run, otherRun] of zip(one.runs, other.runs)) {
    if (run !== otherRun && !isEqual(parsedRun(run), parsedRun(otherRun))) return false;
    await breathe();
  }
  return true;
}

/**
 * Gives each document the first of its possible ids that is free or already holds the same thing: its own, then those
 * of its copies. So a changed file that is opened twice makes one copy.
 */
export async function sortIncoming(database: Database, drafts: readonly Draft[], label: string): Promise<Incoming> {
  const ids = drafts.map(({ entry }) => entry.id);
  const fetched = new Map((await storedDocuments(database, ids)).map((stored) => [stored.id, stored]));
  const incoming: Incoming = { entries: [], fresh: [], revisions: new Map() };
  const taken = new Map<string, Text>();

  async function fits(draft: Draft, isCopy: boolean): Promise<boolean> {
    const { id } = draft.entry;
    const earlier = taken.get(id);
    if (earlier !== undefined) return isSame(earlier, draft.text);
    const stored = isCopy ? (await storedDocuments(database, [id]))[0] : fetched.get(id);
    if (!stored) incoming.fresh.push(draft);
    else if (await isSame(stored.text, draft.text)) incoming.revisions.set(id, stored.revision);
    else return false;
    taken.set(id, draft.text);
    return true;
  }

  const seen = new Set<string>();
  for (const offered of drafts) {
    const { id } = offered.entry;
    let draft = offered;
    for (let copy = 1; !(await fits(draft, draft !== offered)); copy++) {
      // Numbered ids would make a file that repeats one id take quadratic time.
      draft = await labelledDraft(offered, label, seen.has(id) ? undefined : `${id.slice(0, 150)}~${copy}`);
    }
    seen.add(id);
    incoming.entries.push(draft.entry);
  }
  return incoming;
}
