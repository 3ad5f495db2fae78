import { getContext, setContext } from 'svelte';

/** Shows the row of a part or a ship, on whichever tab it is, and gives it the focus. */
type GoToRow = (id: string) => unknown;

const KEY = Symbol('go to row');

/** An editor says how, for all the controls within it. */
export function provideGoToRow(go: GoToRow): void {
  setContext(KEY, go);
}

export function getGoToRow(): GoToRow | undefined {
  return getContext<GoToRow | undefined>(KEY);
}
