/** Income, upkeep and instalments run by the day, but are entered only when the calendar stops. */
import { exact, type Fraction } from '../../core/exact';
import type { EntryKind, LedgerEntry } from './entry';

/** Those three are the first entries of the day on which a step ends. */
const SUMS_A_STEP = 3;

/** What had run up by the end of a day, and is entered later. `next` is the index of the first entry after that day. */
export function accruedBy(
  ledger: readonly LedgerEntry[],
  next: number,
  today: number,
): { kind: EntryKind; amount: Fraction }[] {
  return ledger.slice(next, next + SUMS_A_STEP).flatMap(({ kind, day, days = 0, money = '0' }) => {
    const run = days - (day - today);
    return run > 0 ? [{ kind, amount: exact(money).mul(run).div(days) }] : [];
  });
}
