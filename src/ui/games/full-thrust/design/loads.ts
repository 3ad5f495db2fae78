import { stowed } from '../../../../core/holder';
import { plural } from '../../../../core/words';
import type { Ship } from '../../../../games/contract';
import type { FullThrust } from '../../../../games/full-thrust/schema';
import type { FittedPart } from '../../../../games/full-thrust/ship/details';
import { inSentence } from '../../../../games/full-thrust/ship/parts';

/** What a magazine or hangar holds, in a few words. */
export function loadOf({ evaluation }: Ship<FullThrust>, { id, entry }: FittedPart): string {
  const holders = evaluation.holders.filter(({ part, kind }) => part === id && (kind !== 'ready' || entry?.store));
  const rounds = stowed(holders).map(({ munition, count }) => {
    const name = inSentence(munition.name);
    return plural(count, name, name.endsWith('torpedo') ? `${name}es` : undefined);
  });
  return rounds.join(', ') || (holders.length > 0 ? 'empty' : '');
}
