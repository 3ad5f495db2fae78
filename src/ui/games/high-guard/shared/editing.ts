import { sum, type Fraction } from '../../../../core/exact';
import { costOf } from '../../../../games/high-guard/editing/options';
import type { HighGuard, KnownPart, Ship, Spec } from '../../../../games/high-guard/schema';
import type { Section } from '../../../../games/high-guard/ship/item';
import type { Edit, EditorProps } from '../../contract';

export type Props = EditorProps<HighGuard>;

/** What a control needs to show one value and to change it in one undo step. */
interface Bound<Value> {
  label: string;
  value: Value;
  /** An optional field is removed by setting it to nothing. */
  onchange(value: Value): void;
}

export type Binder<Owner> = <Key extends keyof Owner>(key: Key, label: string) => Bound<Owner[Key]>;

/**
 * Binds controls to the fields of one object, which `pick` finds in the subject and again in each draft of it. The
 * subject is read only for a value, so an edit leaves the rest of every control alone.
 */
export function binder<Subject, Owner>(
  subject: () => Subject,
  edit: () => Edit<Subject>,
  pick: (subject: Subject) => Owner,
): Binder<Owner> {
  return (key, label) => ({
    label,
    get value() {
      return pick(subject())[key];
    },
    onchange: (value) =>
      edit()(`Change ${label.toLowerCase()}`, (draft) => {
        if (value === undefined) delete pick(draft)[key];
        else pick(draft)[key] = value;
      }),
  });
}

/** For a number that may be left empty. */
export function clearable(bound: Bound<number | undefined>): Bound<number | undefined> & { onclear(): void } {
  return Object.assign(bound, { onclear: () => bound.onchange(undefined) });
}

export function shipBinder<Owner>(
  props: () => Pick<Props, 'ship' | 'edit'>,
  pick: (spec: Spec) => Owner,
): Binder<Owner> {
  return binder<Spec, Owner>(
    () => props().ship,
    () => props().edit,
    pick,
  );
}

/** Edits of one part, wherever it now stands in the list. */
export function partEditor<Part extends KnownPart>(edit: Edit<Spec>, { id }: Part): Edit<Part> {
  return (label, change) =>
    edit(label, ({ blueprint }) => {
      const part = blueprint.parts.find((each) => each.id === id);
      if (part) change(part as Part);
    });
}

export function partBinder<Part extends KnownPart>(edit: Edit<Spec>, part: Part): Binder<Part> {
  return binder(
    () => part,
    () => partEditor(edit, part),
    (each) => each,
  );
}

export function subtotal({ evaluation }: Ship, section: Section): string {
  const items = evaluation.details.items.filter((item) => item.section === section);
  const all = (figure: 'tons' | 'energy' | 'price'): Fraction => sum(items.map((item) => item[figure]));
  return costOf({ tons: all('tons'), energy: all('energy'), price: all('price') });
}

/** For a section in which several things are edited: it stands for whichever of them is selected. */
export function marked(selected: string | undefined, ...parts: string[]): { part?: string; selected: boolean } {
  const part = parts.find((each) => each === selected);
  return { part: part ?? parts[0], selected: part !== undefined };
}
