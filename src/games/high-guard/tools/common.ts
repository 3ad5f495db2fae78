import { isError, plainFinding, warning, type PlainFinding } from '../../../core/finding';
import type { Column } from '../../../core/report';
import type { Evaluation } from '../../contract';
import { HEADINGS } from '../house-rules/magazines/wording';
import type { Entry, HighGuard } from '../schema';

/** A first column of words, and the rest of figures. */
export function columns(first: string, ...figures: string[]): Column[] {
  return [{ heading: first }, ...figures.map((heading): Column => ({ heading, align: 'end' }))];
}

export function errorsOf({ findings }: Evaluation<HighGuard>): PlainFinding[] {
  return findings.filter(isError).map(plainFinding);
}

/** For the planners whose answers hold only under the house rule. */
export function houseRuleOff(entries: readonly Entry[]): PlainFinding[] {
  const message = 'The magazines house rule is switched off, so no ship with magazines is legal.';
  return entries.some(({ rules }) => !rules.magazines) ? [warning('HOUSERULE', HEADINGS.magazines, message)] : [];
}
