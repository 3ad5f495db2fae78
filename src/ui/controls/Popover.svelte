<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { Opener } from './opener.svelte';
  import { isPopoverHeld } from './refused-figure';

  interface Props {
    label: string;
    /** Spreads the attributes that it is given on a button. */
    trigger: Snippet<[attributes: Record<string, unknown>]>;
    onopen?: () => void;
    onclose?: () => void;
    side?: 'top' | 'right' | 'bottom' | 'left';
    align?: 'start' | 'center' | 'end';
    flush?: boolean;
    children: Snippet<[close: () => void]>;
  }

  const {
    label,
    trigger,
    onopen,
    onclose,
    side = 'bottom',
    align = 'start',
    flush = false,
    children,
  }: Props = $props();
  const EDGE = 8;
  const opener = new Opener();

  /** The meters stay in view, since they answer what is chosen here. */
  function topEdge(): number {
    return document.querySelector('[aria-label=Totals]')?.getBoundingClientRect().bottom ?? EDGE;
  }

  function close(): void {
    opener.close();
    onclose?.();
  }
</script>

{@render trigger(opener.attributes('dialog', onopen))}
{#if opener.anchor}
  <Popover.Root open onOpenChange={close}>
    <Popover.Portal>
      <span class="veil"></span>
      <Popover.Content
        preventOverflowTextSelection={false}
        class="floating"
        role="dialog"
        aria-label={label}
        {side}
        {align}
        customAnchor={opener.anchor}
        onInteractOutside={(event) => (isPopoverHeld() ? event.preventDefault() : opener.onInteractOutside(event))}
        onCloseAutoFocus={opener.onCloseAutoFocus}
        sideOffset={4}
        collisionPadding={{ top: topEdge(), right: EDGE, bottom: EDGE, left: EDGE }}
      >
        <div class={{ flush }}>{@render children(close)}</div>
      </Popover.Content>
    </Popover.Portal>
  </Popover.Root>
{/if}

<style>
  /* A refused figure keeps the popover open, so the page must not take the click that would have closed it. */
  .veil:has(:global(+ * form:invalid)) {
    position: fixed;
    inset: 0;
    z-index: 29;
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-width: 560px;
    max-height: var(--bits-popover-content-available-height);
    padding: 10px;
    overflow: auto;
  }
  .flush {
    gap: 0;
    max-height: min(480px, var(--bits-popover-content-available-height));
    padding: 0;
    overflow: hidden;
  }
</style>
