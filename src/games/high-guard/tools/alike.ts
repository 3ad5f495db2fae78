import { titleOf } from '../../title';
import type { Entry } from '../schema';

/** Rows of one class that are fitted and loaded alike, so that what is true of the first is true of all. */
export type Alike = [Entry, ...Entry[]];

export function alikeRows(entries: readonly Entry[]): Alike[] {
  const byEvaluation = new Map<Entry['evaluation'], Alike[]>();
  const all: Alike[] = [];
  for (const entry of entries) {
    const sharing = byEvaluation.get(entry.evaluation) ?? [];
    if (sharing.find(([first]) => first.designId === entry.designId)?.push(entry)) continue;
    const rows: Alike = [entry];
    byEvaluation.set(entry.evaluation, [...sharing, rows]);
    all.push(rows);
  }
  return all;
}

/** One row by its own title; several by their class. */
export function titleOfAll([first, ...others]: Alike): string {
  return others.length === 0 ? titleOf(first) : `${first.className} class`;
}
