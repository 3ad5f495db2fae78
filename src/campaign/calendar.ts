import { exact, ratio, showDecimal, sum, ZERO, type Fraction } from '../core/exact';
import { InputError } from '../core/input-error';
import { plural } from '../core/words';
import { amountIn, percentIn } from '../games/logistics-contract';
import { LAST_DAY, written, type EntryKind, type Status, type Work } from './ledger/entry';
import { inOneCopy, post } from './ledger/post';
import { DAYS_A_YEAR } from './settings';
import type { Situation } from './situation';
import { finishWhatIsDue } from './yard/finish';
import { moveUp } from './yard/slips';

type Sum = [kind: EntryKind, label: string, amount: Fraction];

export function yearlyUpkeep({ vessels, settings }: Situation): Fraction {
  const valueOf = (status: Status): Fraction =>
    sum([...vessels.values()].filter((each) => each.status === status).map((each) => each.value));
  return valueOf('active')
    .mul(percentIn(settings, 'upkeep'))
    .add(valueOf('laid-up').mul(percentIn(settings, 'laidUp')));
}

/** The first day on which the yard finishes something. */
export function nextDue({ vessels }: Situation): number | undefined {
  const dues = [...vessels.values()].flatMap(({ work }) => (work ? [work.due] : []));
  return dues.length === 0 ? undefined : Math.min(...dues);
}

/** A step ends wherever the yard begins or finishes something, so that money runs evenly through it. */
function nextStop({ day, vessels }: Situation, end: number): number {
  const stops = [...vessels.values()].flatMap(({ work }) => (work ? [work.begun > day ? work.begun : work.due] : []));
  return Math.min(end, ...stops);
}

/** What is paid for the work done in a step of so many days. */
function instalmentOf(work: Work | undefined, today: number, days: number): Fraction {
  if (!work?.instalments || work.begun > today) return ZERO;
  return exact(work.instalments)
    .mul(days)
    .div(work.due - work.begun);
}

/** Money runs by the day and exactly, so a year comes to the same in one step or in many. */
function accrue(before: Situation, days: number): Situation {
  const years = ratio(days, DAYS_A_YEAR);
  const paying = [...before.vessels.values()]
    .map(({ name, work }) => ({ name, paid: instalmentOf(work, before.day, days) }))
    .filter(({ paid }) => paid.n !== 0n);
  const built = paying.length === 1 ? paying[0]?.name : plural(paying.length, 'ship');
  const sums: Sum[] = [
    ['income', 'Income', amountIn(before.settings, 'income').mul(years)],
    ['upkeep', 'Upkeep', yearlyUpkeep(before).mul(years).neg()],
    ['yard', `Work on ${built}`, sum(paying.map(({ paid }) => paid)).neg()],
  ];
  const entries = sums
    .filter(([, , amount]) => amount.n !== 0n)
    .map(([kind, label, amount]) => ({
      kind,
      text: `${label} for ${plural(days, 'day')}`,
      money: written(amount),
      days,
    }));
  return post(before, entries, { alongWith: { today: before.day + days }, onCredit: true });
}

/** Moves the calendar on. Upkeep can put the treasury in debt. */
export function advance(before: Situation, days: number): Situation {
  const end = before.day + days;
  if (end > LAST_DAY) throw new InputError(`A campaign lasts at most ${showDecimal(LAST_DAY)} days.`);
  return inOneCopy(before, (start) => {
    let now = finishWhatIsDue(moveUp(start));
    while (now.day < end) now = finishWhatIsDue(accrue(now, nextStop(now, end) - now.day));
    return now;
  });
}
