/** Makes an edit that adds a row, and gives the row's id. */
export function addRow<Subject>(
  edit: (label: string, change: (draft: Subject) => void) => void,
  label: string,
  add: (draft: Subject) => string | undefined,
): string | undefined {
  let added: string | undefined;
  edit(label, (draft) => void (added = add(draft)));
  return added;
}
