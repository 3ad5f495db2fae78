import { untrack } from 'svelte';
import type { AnyDocument } from '../../files/document';
import { linesOf } from '../../fleet/dropped';
import { dismiss, notices, notify, type Notice } from '../state/notices.svelte';
import type { Session } from '../state/session.svelte';

type Dropped<Kept> = (before: Kept, after: Kept) => string;

/**
 * For a desk: an edit that says what it dropped. After the next change the message has no Undo, which would take back
 * something else, and it goes if the load is back, as when a size was 0 only on the way to 0.5.
 */
export function editTellingOfDrops<Kept extends AnyDocument>(
  session: () => Session<Kept>,
): (label: string, change: (draft: Kept) => void, dropped: Dropped<Kept>) => void {
  let told: { notice: Notice; after: Kept; lostIn(document: Kept): string } | undefined;

  function tell(lostIn: (document: Kept) => string, action?: Notice['action']): boolean {
    const after = session().document;
    const lost = lostIn(after);
    if (!lost) return false;
    withdraw();
    const [heading, ...details] = linesOf(lost);
    const message = `That also dropped ${heading}${details.length > 0 ? '' : '.'}`;
    told = { notice: { message, details, tone: 'warning', action }, after, lostIn };
    notify(told.notice);
    return true;
  }

  function withdraw(): void {
    if (told) dismiss(told.notice);
    told = undefined;
  }

  function follow(document: Kept): void {
    if (!told || document === told.after) return;
    // Past the next change only Undo brings a load back, so typing is spared the comparison.
    const mayBeBack = told.notice.action !== undefined || session().redoLabel !== undefined;
    if (!notices.floating.includes(told.notice) || (mayBeBack && !tell(told.lostIn))) withdraw();
  }

  $effect(() => {
    const { document } = session();
    untrack(() => follow(document));
  });
  $effect(() => withdraw);

  return (label, change, dropped) => {
    const before = session().document;
    session().edit(label, change);
    tell((document) => dropped(before, document), { label: 'Undo', run: () => session().undo() });
  };
}
