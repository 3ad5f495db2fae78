import { sumBy } from 'es-toolkit';
import { divideRoundingHalfUp } from '../../../core/exact';
import { listed, plural } from '../../../core/words';
import type { Crew, CrewSection } from './crew';

export interface Ranks {
  officers: number;
  pettyOfficers: number;
}

const COMMAND_OFFICERS = 7;
const PERCENTS: Record<string, Ranks> = {
  Engineering: { officers: 10, pettyOfficers: 20 },
  Gunnery: { officers: 10, pettyOfficers: 30 },
  Medical: { officers: 30, pettyOfficers: 30 },
};

/** The head of a section is always an officer. Ranks are for display: they change no figure of the design. */
export function ranksIn({ name, people, hasHead }: CrewSection): Ranks {
  if (!hasHead) return { officers: 0, pettyOfficers: 0 };
  const share = (rank: keyof Ranks): number => divideRoundingHalfUp(people * (PERCENTS[name]?.[rank] ?? 0), 100);
  const officers = name === 'Command' ? COMMAND_OFFICERS : Math.max(1, share('officers'));
  return { officers, pettyOfficers: share('pettyOfficers') };
}

/** A Book 2 crew, and a small craft's, has posts rather than ranks. */
export function ranksAboard({ sections }: Crew): Ranks | undefined {
  const ranks = sections.filter(({ hasHead }) => hasHead).map(ranksIn);
  if (ranks.length === 0) return undefined;
  return { officers: sumBy(ranks, (each) => each.officers), pettyOfficers: sumBy(ranks, (each) => each.pettyOfficers) };
}

/** "12 officers, 9 petty officers and 40 others". */
export function showRanks({ officers, pettyOfficers }: Ranks, people: number): string {
  const counts = [
    [officers, 'officer'],
    [pettyOfficers, 'petty officer'],
    [people - officers - pettyOfficers, 'other'],
  ] as const;
  return listed(counts.filter(([count]) => count > 0).map(([count, rank]) => plural(count, rank)));
}
