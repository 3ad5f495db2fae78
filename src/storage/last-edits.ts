// A window that closes or reloads cannot wait for the database. It leaves its last edits in localStorage, which takes
// them at once, and the next window to start writes them.
import { attempt } from 'es-toolkit';
import type { Handover, Library } from './library';
import { parsed } from './text';

const PREFIX = 'fleetwright.lastEdits.';

function forgetOnceSaved(library: Library, store: Storage, key: string): void {
  const stop = library.onChange(() => {
    if (library.unsaved.size > 0) return;
    store.removeItem(key);
    stop();
  });
}

/** False if there is no room for them. */
export function leaveLastEdits(library: Library, store: Storage): boolean {
  if (library.unsaved.size === 0) return true;
  const handover = library.handOver();
  const key = PREFIX + handover.window;
  const [failure] = attempt(() => store.setItem(key, JSON.stringify(handover)));
  forgetOnceSaved(library, store, key); // The player may yet stay.
  return !failure;
}

export function takeUpLastEdits(library: Library, store: Storage): void {
  const keys = Object.keys(store).filter((each) => each.startsWith(PREFIX));
  for (const key of keys) forgetOnceSaved(library, store, key);
  const handovers = keys.flatMap((key) => (parsed(store.getItem(key) ?? '') as Handover | undefined) ?? []);
  // A failure reaches the library's listeners, and the edits stay for another try.
  for (const each of handovers.sort((a, b) => b.closedAt - a.closedAt)) library.takeOver(each).catch(() => undefined);
}
