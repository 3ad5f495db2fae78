import { getContext, setContext, tick } from 'svelte';
import { isKeyboardInUse } from './focus';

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

/** For an add button: given a new row's id, or a promise of it, takes the keyboard there once it is drawn. */
export function getGoToAdded(): (added: unknown) => Promise<void> {
  const goToRow = getGoToRow();
  return async (added) => {
    const [id] = await Promise.all([added, tick()]);
    if (typeof id === 'string' && isKeyboardInUse()) goToRow?.(id);
  };
}
