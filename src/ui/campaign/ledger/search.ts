import type { EntryKind, LedgerEntry } from '../../../campaign/ledger/entry';
import { breathe } from '../../../core/breathe';
import { matcher, searchable } from '../../controls/search';

const STEP = 500;

/** The numbers of the entries that match, the latest first. Undefined if the search is called off. */
export async function entriesFound(
  ledger: readonly LedgerEntry[],
  kind: EntryKind | undefined,
  query: string,
  signal: AbortSignal,
): Promise<number[] | undefined> {
  const matches = matcher(query);
  const found: number[] = [];
  for (let number = ledger.length; number > 0; number--) {
    if (number % STEP === 0) await breathe();
    if (signal.aborted) return undefined;
    const { text, notes = '', kind: its } = ledger[number - 1] as LedgerEntry;
    if (its === (kind ?? its) && matches(searchable(`${text} ${notes}`))) found.push(number);
  }
  return found;
}
