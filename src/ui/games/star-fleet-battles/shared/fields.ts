import { exact, showDecimal, type Amount } from '../../../../core/exact';
import type { PlainFinding } from '../../../../core/finding';
import type { Sfb, SfbSpec } from '../../../../games/star-fleet-battles/schema';
import type { Option } from '../../../controls/types';
import type { Edit, EditorProps } from '../../contract';

export type Props = EditorProps<Sfb>;

/** A table's keys as the choices of a list. */
export function choicesOf<Key extends string>(table: Record<Key, string | { name: string }>): Option<Key>[] {
  return (Object.entries(table) as [Key, string | { name: string }][]).map(([value, each]) => ({
    value,
    label: typeof each === 'string' ? each : each.name,
  }));
}

/** Values that are their own labels. */
export function plainChoices<Value extends string | number>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: String(value) }));
}

/** "+2", "−0.5", "0". */
export function signed(amount: Amount): string {
  const value = exact(amount);
  return (value.gt(0) ? '+' : value.lt(0) ? '−' : '') + showDecimal(value.abs(), 3);
}

export function firstObjection([first]: readonly PlainFinding[]): string | undefined {
  return first && `${first.message} (${first.rule})`;
}

/** Sets fields of whatever `find` picks out of the draft. */
export type Setter<T> = (label: string, changes: Partial<T>) => void;

export function setterOf<T extends object>(edit: Edit<SfbSpec>, find: (draft: SfbSpec) => T | undefined): Setter<T> {
  return (label, changes) =>
    edit(label, (draft) => {
      const target = find(draft);
      if (target) Object.assign(target, changes);
    });
}
