import { afterPaint } from '../../state/after-paint';

/** A value as it was a frame ago. A page and its sheet or charts are too much to draw in one. */
export function aFrameLater<Value>(read: () => Value): { readonly value: Value | undefined } {
  let value = $state.raw<Value>();
  const wanted = $derived(read());
  $effect(() => {
    void wanted;
    let live = true;
    void afterPaint().then(() => live && (value = wanted));
    return () => (live = false);
  });
  return {
    get value() {
      return value;
    },
  };
}
