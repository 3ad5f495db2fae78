import type { Edit } from '../games/contract';

/** Makes an edit that adds a row, and gives the row's id. */
export function addRow<Subject>(
  edit: Edit<Subject>,
  label: string,
  add: (draft: Subject) => string | undefined,
): string | undefined {
  let added: string | undefined;
  edit(label, (draft) => void (added = add(draft)));
  return added;
}
