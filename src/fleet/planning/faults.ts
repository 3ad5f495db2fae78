import { isError, plainFinding, type PlainFinding } from '../../core/finding';
import type { Entry, Game } from '../../games/contract';
import { checkFleet } from '../evaluate';
import { entriesOf, type Subject } from './subject';

/** An error of one ship or, without `ship`, of the fleet as a whole. */
export interface Fault extends PlainFinding {
  ship?: Entry;
}

/** The fleet's own come first. */
export function faultsOf(game: Game, subject: Subject): Fault[] {
  const faults = (findings: readonly PlainFinding[], ship?: Entry): Fault[] =>
    findings.filter(isError).map((finding) => ({ ...plainFinding(finding), ship }));
  if (subject.kind === 'design')
    return entriesOf(game, subject).flatMap((ship) => faults(ship.evaluation.findings, ship));
  const { findings, entries } = checkFleet(game, subject);
  return [...faults(findings), ...entries.flatMap((ship) => faults(ship.evaluation.findings, ship))];
}
