import type { Finding, Fix } from '../../../core/finding';
import type { Holder } from '../../../core/holder';
import type { Details } from '../evaluate';
import { removePart, type Blueprint, type Spec } from '../schema';

export interface Subject extends Spec {
  details: Details;
  holders: readonly Holder[];
}

/** One rule of the design sequence. */
export type Rule = (subject: Subject) => Finding<Spec>[];

/** A fix that sets figures of the blueprint. */
export function setting(label: string, changes: Partial<Blueprint>): Fix<Spec> {
  return { label, apply: ({ blueprint }) => void Object.assign(blueprint, changes) };
}

export function removing(id: string): Fix<Spec> {
  return { label: 'Remove it', apply: ({ blueprint }) => removePart(blueprint, id) };
}
