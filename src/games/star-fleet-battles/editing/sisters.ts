import { difference, remove } from 'es-toolkit';
import type { SfbSpec } from '../schema';
import { forgetPart, matchTechnology } from './edits';

/** Every fit and loadout of a class loses what was chosen for a part that is taken out, and follows its technology. */
export function forSisters(before: SfbSpec, after: SfbSpec): ((sister: SfbSpec) => void) | undefined {
  const idsIn = ({ blueprint }: SfbSpec): string[] =>
    [...blueprint.parts, ...blueprint.mounts, ...blueprint.refits].map(({ id }) => id);
  const gone = difference(idsIn(before), idsIn(after));
  const isConverted = before.blueprint.traits.includes('x') !== after.blueprint.traits.includes('x');
  if (gone.length === 0 && !isConverted) return undefined;
  return (sister) => {
    for (const part of gone) forgetPart(sister, part);
    remove(sister.fit.refits, (refit) => gone.includes(refit));
    if (isConverted) matchTechnology(sister);
  };
}
