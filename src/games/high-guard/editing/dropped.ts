import { compact, isEqual, sumBy } from 'es-toolkit';
import { produce } from 'immer';
import { plural } from '../../../core/words';
import { CHOICES, type Choice } from '../house-rules/magazines/rounds';
import type { Blueprint, Spec } from '../schema';
import { designOf } from '../ship/design';
import { showFigure } from '../ship/units';
import { isShrunkenShip, makeSmallCraft } from './small-craft';
import { fitToTechLevel } from './tech-level';

const stowedByHand = ({ loadout }: Spec, choice: Choice): number =>
  sumBy(Object.values(loadout.byHand), (stowage) => stowage[choice] ?? 0);

/** Each line of the worksheet that went or gave way to another, and the choices that have no line. */
function changesTo({ blueprint: was, rules }: Spec, is: Blueprint): string[] {
  const labelsOf = (blueprint: Blueprint): Map<string, string> =>
    new Map(designOf(blueprint, rules).items.map(({ part, label }) => [part, label.replace(' (tons)', '')]));
  const labels = labelsOf(is);
  return compact([
    ...Array.from(labelsOf(was), ([part, label]) => {
      const now = labels.get(part);
      return now !== label && (now ? `${label} (now ${now})` : label);
    }),
    is.fuel.days < was.fuel.days && `${plural(was.fuel.days, 'day')} of fuel (now ${showFigure(is.fuel.days)})`,
    is.crew.frozenWatches < was.crew.frozenWatches && 'the frozen watch',
    is.passengers.low < was.passengers.low && plural(was.passengers.low, 'low passenger'),
  ]);
}

/**
 * The edits that choose for the player are known by their results. What is changed by hand needs no telling, and a
 * single change may have been.
 */
function sweptAway(before: Spec, after: Blueprint): string[] {
  const { blueprint, rules } = before;
  const swept = [
    produce(blueprint, fitToTechLevel),
    isShrunkenShip(blueprint) && produce(blueprint, (draft) => makeSmallCraft(draft, rules)),
  ];
  const changes = swept.some((each) => isEqual(each, after)) ? changesTo(before, after) : [];
  return changes.length > 1 ? changes : [];
}

/** Every ship of a class asks about the same change. Only the latest is kept, or each blueprint would hold all its successors. */
let latest: { blueprint: Blueprint; after: Blueprint; lost: string[] } | undefined;

function droppedParts(before: Spec, after: Blueprint): string[] {
  const { blueprint } = before;
  if (latest?.blueprint === blueprint && latest.after === after) return latest.lost;
  const lostScoops = blueprint.configuration !== after.configuration && blueprint.fuel.scoops && !after.fuel.scoops;
  const lost = lostScoops ? ['the fuel scoops, which this hull cannot use'] : sweptAway(before, after);
  latest = { blueprint, after, lost };
  return lost;
}

/** Rounds that move to another magazine are not lost. */
export function dropped(before: Spec, after: Spec): string[] {
  if (before.blueprint === after.blueprint) return [];
  const isFewer = CHOICES.some((choice) => stowedByHand(after, choice) < stowedByHand(before, choice));
  return [...droppedParts(before, after.blueprint), ...(isFewer ? ['rounds that were stowed by hand'] : [])];
}
