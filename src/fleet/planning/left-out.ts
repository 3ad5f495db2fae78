/** Why a design is in none of the ways to fill a fleet. */
import { compact, groupBy } from 'es-toolkit';
import type { Fraction } from '../../core/exact';
import { isError, type PlainFinding } from '../../core/finding';
import { listed } from '../../core/words';
import type { FleetEvaluation } from '../../games/contract';
import type { Design } from '../documents';

export interface LeftOut {
  design: Design;
  /** To follow "left out as". */
  as: string;
  /** The error that it has, or would give the fleet. */
  fault?: PlainFinding;
}

/**
 * From the fleet as it is, and with one ship of the design. Nothing, if it merely was not among the best. An error of a
 * sort that the fleet has already is not its doing.
 */
export function whyUnused(
  design: Design,
  before: { findings: PlainFinding[] },
  after: FleetEvaluation,
  limit: Fraction,
): LeftOut[] {
  if (after.price.value.gt(limit)) return [{ design, as: 'dearer than what is left' }];
  const added = after.findings.find(
    (each) => isError(each) && !before.findings.some((old) => isError(old) && old.code === each.code),
  );
  return added ? [{ design, as: 'not legal if added alone', fault: added }] : [];
}

/** Those that break one rule share a line, with the first one's error. */
export function sayLeftOut(designs: readonly LeftOut[]): string[] {
  return Object.values(groupBy(designs, ({ as, fault }) => `${as} ${fault?.code}`)).flatMap(([first, ...alike]) => {
    if (!first) return [];
    const names = listed([first, ...alike].map(({ design }) => design.name));
    return compact([`Left out as ${first.as}: ${names}.`, first.fault?.message]).join(' ');
  });
}
