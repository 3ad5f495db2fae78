import { emptyMounts, removePart } from '../editing/edits';
import { setRefit } from '../editing/refits';
import type { Rules, SfbFinding, SfbFix, SfbSpec } from '../schema';
import type { BoxGroup } from '../ship/boxes';
import type { Details } from '../ship/details';
import type { Totals } from '../ship/totals';
import { SWITCHES, type Switch } from '../tables/switches';

/** What every rule is given. */
export interface Checked extends SfbSpec {
  details: Details;
  totals: Totals;
}

export type Rule = (ship: Checked) => SfbFinding[];

export function fix(label: string, apply: (draft: SfbSpec) => unknown): SfbFix {
  return { label, apply: (draft) => void apply(draft) };
}

/** A finding as one about this part, with any more fixes after its own. */
export function about(part: string, finding: SfbFinding, ...more: SfbFix[]): SfbFinding {
  return { ...finding, part, fixes: [...(finding.fixes ?? []), ...more] };
}

export function playIn(year: number): SfbFix {
  return fix(`Play in Y${year}`, ({ rules }) => (rules.year = year));
}

export function switchOn(key: Switch): { label: string; apply(draft: { rules: Rules }): void } {
  return { label: `Switch on: ${SWITCHES[key].name}`, apply: ({ rules }) => void (rules[key] = true) };
}

/** If the hull offers it, and the ship is without. */
export function buyOakdisc({ blueprint, details }: Checked): SfbFix[] {
  const offered = blueprint.oakdiscBpv !== undefined && !details.oakdisc;
  return offered ? [fix('Buy OAKDISC', ({ fit }) => (fit.oakdisc = true))] : [];
}

/** The least that takes this group off the ship: emptying its mounts, giving up its refit, or changing the hull. */
export function takeOff({ id, part, system }: BoxGroup, { details }: Pick<Checked, 'details'>): SfbFix {
  if (!part) return fix('Empty the mount', (draft) => emptyMounts(draft, [id]));
  const refit = details.refits.find((each) => each.id === part.addedBy);
  if (refit) return fix(`Go without the ${refit.name}`, (draft) => setRefit(draft, refit.id, false));
  return fix(`Remove the ${system.name}`, (draft) => removePart(draft, id));
}

/** How many shuttles there are to prepare. A hull on paper need not list them. */
export function shuttlesAboard({ blueprint, details }: Pick<Checked, 'blueprint' | 'details'>): number {
  return blueprint.paperSheet ? Infinity : details.shuttles;
}
