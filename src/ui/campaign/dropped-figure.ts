import { tick } from 'svelte';
import { notify } from '../state/notices.svelte';

const watchers = new WeakMap<HTMLInputElement, MutationObserver>();

function describeDrop(field: HTMLInputElement): string {
  const ship = field.closest('[role=listitem]')?.ariaLabel;
  const label = [ship, field.labels?.[0]?.textContent].filter(Boolean).join(', ');
  return `${label}: “${field.value}” was not entered. ${field.validationMessage}`;
}

/** For input events. A refused figure is only in its field, so the player is told if that goes before it is mended. */
export async function watchRefusedFigure({ target: field }: Event): Promise<void> {
  if (!(field instanceof HTMLInputElement)) return;
  await tick();
  watchers.get(field)?.disconnect();
  const isRefused = (): boolean => field.ariaInvalid === 'true';
  if (!isRefused()) return;
  const message = describeDrop(field);
  const watcher = new MutationObserver(() => {
    if (field.isConnected && isRefused()) return;
    watcher.disconnect();
    if (isRefused()) notify({ tone: 'warning', message });
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  watchers.set(field, watcher);
}
