/** A slice overruns by its last step, and whatever takes up the result follows in the same task. */
const SLICE_MS = 10;

let sliceEnd = 0;

/**
 * Long work awaits this between its steps, so that the window can paint and take keys about once a frame. It waits for
 * a message, since timers are slowed when they follow one another or the window is hidden.
 */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
  port1.close();
  sliceEnd = performance.now() + SLICE_MS;
}
