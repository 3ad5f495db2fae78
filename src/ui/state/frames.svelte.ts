/** A view shows what is to be read in its first frame, and spreads the rest over the next, so that none is long. */
import { afterPaint } from './after-paint';

/** How many frames have been painted, counted for as long as `wantsMore` holds. By default, to the first. */
export function countFrames(wantsMore = (painted: number): boolean => painted === 0): { readonly painted: number } {
  let painted = $state(0);
  $effect(() => {
    const next = painted + 1;
    if (wantsMore(painted)) void afterPaint().then(() => (painted = Math.max(painted, next)));
  });
  return {
    get painted() {
      return painted;
    },
  };
}

/** A value as it was a frame ago. */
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
