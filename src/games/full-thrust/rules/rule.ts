import type { Finding, Fix } from '../../../core/finding';
import { removePart } from '../editing/parts';
import type { Build, ShipSpec } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { inSentence } from '../ship/parts';

export type ShipFinding = Finding<ShipSpec>;
export type ShipFix = Fix<ShipSpec>;
export type Rule = (ship: Build) => ShipFinding[];

export function fix(label: string, change: (draft: ShipSpec) => unknown): ShipFix {
  return { label, apply: (draft) => void change(draft) };
}

/** "the class-2 beam". */
export function the({ name }: { name: string }): string {
  return `the ${inSentence(name)}`;
}

export function removal(part: FittedPart): ShipFix {
  return fix(`Remove ${the(part)}`, (draft) => removePart(draft, part.id));
}

/** A finding's place and remedies. */
export function at(
  part: string | undefined,
  ...fixes: (ShipFix | false | undefined)[]
): Pick<ShipFinding, 'part' | 'fixes'> {
  return { part, fixes: fixes.filter((each) => each !== false && each !== undefined) };
}
