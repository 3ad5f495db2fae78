import { sumBy } from 'es-toolkit';
import { CHOICES, type Choice } from '../house-rules/magazines/rounds';
import type { Spec } from '../schema';

const stowedByHand = ({ loadout }: Spec, choice: Choice): number =>
  sumBy(Object.values(loadout.byHand), (stowage) => stowage[choice] ?? 0);

/** Rounds that move to another magazine are not lost. */
export function dropped(before: Spec, after: Spec): string[] {
  if (before.blueprint === after.blueprint) return [];
  const isFewer = CHOICES.some((choice) => stowedByHand(after, choice) < stowedByHand(before, choice));
  return isFewer ? ['rounds that were stowed by hand'] : [];
}
