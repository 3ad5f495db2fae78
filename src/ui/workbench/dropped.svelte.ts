import { untrack } from 'svelte';
import type { AnyDocument } from '../../files/document';
import { dismiss, notify, type Notice } from '../state/notices.svelte';
import type { Session } from '../state/session.svelte';

type Dropped<Kept> = (before: Kept, after: Kept) => string;

/**
 * For a desk: an edit that says what it dropped. After the next change the message has no Undo, which would take back
 * something else, and it goes if the load is back, as when a size was 0 only on the way to 0.5.
 */
export function editTellingOfDrops<Kept extends AnyDocument>(
  session: () => Session<Kept>,
): (label: string, change: (draft: Kept) => void, dropped: Dropped<Kept>) => void {
  let last = $state.raw<{ before: Kept; after: Kept; dropped: Dropped<Kept> }>();

  $effect(() => {
    if (!last) return undefined;
    const { document } = session();
    const lost = last.dropped(last.before, document);
    const notice: Notice = { message: `That also dropped ${lost}.`, tone: 'warning' };
    if (document === last.after) notice.action = { label: 'Undo', run: () => session().undo() };
    else last = undefined;
    if (lost) untrack(() => notify(notice));
    return notice.action && (() => untrack(() => dismiss(notice)));
  });

  return (label, change, dropped) => {
    const before = session().document;
    session().edit(label, change);
    const after = session().document;
    if (dropped(before, after)) last = { before, after, dropped };
  };
}
