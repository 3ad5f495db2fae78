import { countBy, partition, sumBy } from 'es-toolkit';
import { produce } from 'immer';
import { plural } from '../../../core/words';
import { CHOICES, type Choice } from '../house-rules/magazines/rounds';
import type { Blueprint, Rules, Spec } from '../schema';
import { equipmentOf } from '../ship/design';
import { fuelOf } from '../ship/fuel';
import { isShrunkenShip, makeSmallCraft } from './small-craft';
import { fitToTechLevel } from './tech-level';

const stowedByHand = ({ loadout }: Spec, choice: Choice): number =>
  sumBy(Object.values(loadout.byHand), (stowage) => stowage[choice] ?? 0);

/** What the player has chosen, in words, by part. */
function choicesIn(blueprint: Blueprint, rules: Rules): Map<string, string> {
  const { fuel, quarters, crew, passengers } = blueprint;
  const equipment = equipmentOf(blueprint, fuelOf(blueprint), rules);
  const names = new Map(equipment.map(({ part, label }) => [part, label.replace(' (tons)', '')]));
  names.set('days', `${plural(fuel.days, 'day')} of fuel`);
  if (quarters?.lowBerths) names.set('lowBerths', 'the low berths');
  if (crew.frozenWatches) names.set('frozenWatches', 'the frozen watch');
  if (passengers.low) names.set('lowPassengers', plural(passengers.low, 'low passenger'));
  return names;
}

/** What each of the two fixes that change many things at once would make of the design. */
function sweepsOf({ blueprint, rules }: Spec): Blueprint[] {
  return [
    produce(blueprint, fitToTechLevel),
    ...(isShrunkenShip(blueprint) ? [produce(blueprint, (draft) => makeSmallCraft(draft, rules))] : []),
  ];
}

/**
 * What became of the choices that the design could not keep, which are those that a sweeping fix would change. By hand
 * they go one at a time, which needs no telling; several at once were chosen for the player. Removals come first.
 */
function sweptAway(before: Spec, after: Blueprint): string[] {
  const [were, are] = [choicesIn(before.blueprint, before.rules), choicesIn(after, before.rules)];
  const changed = [...were].filter(([part, name]) => are.get(part) !== name);
  if (changed.length < 2) return [];
  const sweeps = sweepsOf(before).map((swept) => choicesIn(swept, before.rules));
  const forced = changed.filter(([part, name]) => sweeps.some((names) => names.get(part) !== name));
  if (forced.length < 2) return [];
  const lines = partition(forced, ([part]) => !are.has(part))
    .flat()
    .map(([part, name]) => (are.has(part) ? `${name} (now ${are.get(part)})` : name));
  return Object.entries(countBy(lines, String)).map(([line, rows]) => (rows > 1 ? `${line} in ${rows} rows` : line));
}

/** Every ship of a class asks about the same change. Only the latest is kept, or each blueprint would hold all its successors. */
let latest: { blueprint: Blueprint; after: Blueprint; lost: string[] } | undefined;

function droppedParts(before: Spec, after: Blueprint): string[] {
  const { blueprint } = before;
  if (latest?.blueprint === blueprint && latest.after === after) return latest.lost;
  const lost = sweptAway(before, after);
  latest = { blueprint, after, lost };
  return lost;
}

/** Rounds that move to another magazine are not lost. */
export function dropped(before: Spec, after: Spec): string[] {
  if (before.blueprint === after.blueprint) return [];
  const isFewer = CHOICES.some((choice) => stowedByHand(after, choice) < stowedByHand(before, choice));
  return [...droppedParts(before, after.blueprint), ...(isFewer ? ['rounds that were stowed by hand'] : [])];
}
