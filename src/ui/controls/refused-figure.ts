/** A refused figure makes its form invalid, so that nothing is done with a figure other than the one typed. */
import { getContext, setContext } from 'svelte';

type OnDrop = (message: string) => void;

const ON_DROP = Symbol('a refused figure is dropped');

/** A refused figure is only in its field, so a view can ask to be told if that goes before it is mended. */
export function onDroppedFigure(tell: OnDrop): void {
  setContext(ON_DROP, tell);
}

/** Called as a field is made. What it gives watches a refused figure, until the function that this returns is called. */
export function dropWatcher(): (field: HTMLInputElement, what: string) => () => void {
  const tell = getContext<OnDrop | undefined>(ON_DROP);
  return (field, what) => {
    const row = field.closest('[role=listitem]')?.ariaLabel;
    return () => queueMicrotask(() => field.isConnected || tell?.(row ? `${row}, ${what}` : what));
  };
}

/** Holds the field's form until the function returned is called. `forget` is called if the form is reset. */
export function holdForm(field: HTMLInputElement, problem: string, forget: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  field.setCustomValidity(problem);
  field.addEventListener('invalid', focusFirstRefused, { signal });
  field.form?.addEventListener('reset', forget, { signal });
  return () => {
    listening.abort();
    field.setCustomValidity('');
  };
}

/** In place of the browser's bubble, which would repeat what the field says. */
function focusFirstRefused(this: HTMLInputElement, event: Event): void {
  event.preventDefault();
  this.form?.querySelector<HTMLElement>('input:invalid')?.focus();
}

/** If a form in an open popover holds a refused figure, that figure takes the focus. */
export function isPopoverHeld(): boolean {
  return document.querySelector<HTMLFormElement>('[role=dialog] form')?.reportValidity() === false;
}
