/** Income, upkeep and instalments run by the day, but are entered only when the calendar stops. */
import { exact, type Fraction } from '../../core/exact';
import { plural } from '../../core/words';
import { written, type EntryKind, type LedgerEntry } from './entry';

export interface Accrued {
  kind: EntryKind;
  amount: Fraction;
}

const RUNNING: EntryKind[] = ['income', 'upkeep', 'yard'];

/** Its words are the record of how many days it covers, which `daysOf` reads. */
export function accrualOf({ kind, amount }: Accrued, label: string, days: number): Omit<LedgerEntry, 'day'> {
  return { kind, text: `${label} for ${plural(days, 'day')}`, money: written(amount) };
}

function daysOf({ kind, text }: LedgerEntry): number {
  const days = RUNNING.includes(kind) ? / for ([\d,]{1,9}) days?$/.exec(text)?.[1] : undefined;
  return Number(days?.replaceAll(',', '') ?? 0);
}

/** What had run up by the end of a day, and is entered later. `next` is the index of the first entry after that day. */
export function accruedBy(ledger: readonly LedgerEntry[], next: number, day: number): Accrued[] {
  // A step's sums, at most one of each kind, are the first entries of the day on which it ends.
  return ledger.slice(next, next + RUNNING.length).flatMap((entry) => {
    const days = daysOf(entry);
    const run = days - (entry.day - day);
    return run > 0 && entry.money ? [{ kind: entry.kind, amount: exact(entry.money).mul(run).div(days) }] : [];
  });
}
