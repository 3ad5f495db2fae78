<!-- The editor on the left; the sheet and the findings on the right. -->
<script lang="ts">
  import { clamp } from 'es-toolkit';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '../controls/Button.svelte';
  import { sheet } from '../state/layout.svelte';
  import { Remembered } from '../state/remembered.svelte';
  import type { Session } from '../state/session.svelte';

  interface Props {
    session: Session;
    editor: Snippet;
    beside: Snippet;
  }

  const { session, editor, beside }: Props = $props();
  const [NARROWEST, WIDEST] = [440, 900];

  const remembered = new Remembered<string>('editor-width', '');
  const wide = new MediaQuery('min-width: 1600px');
  const width = $derived(Number(remembered.value) || (wide.current ? 640 : 540));

  $effect(() => () => (sheet.enlarged = false));

  function resize(by: number): void {
    remembered.value = String(clamp(Math.round(width + by), NARROWEST, WIDEST));
  }
</script>

<div class={['workbench', { enlarged: sheet.enlarged }]}>
  <section class="editor" aria-label="Editor" style:width="{width}px">{@render editor()}</section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="divider"
    role="separator"
    aria-label="Width of the editor"
    aria-orientation="vertical"
    aria-valuenow={width}
    aria-valuemin={NARROWEST}
    aria-valuemax={WIDEST}
    tabindex="0"
    onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
    onpointermove={({ currentTarget: divider, pointerId, clientX }) => {
      if (divider.hasPointerCapture(pointerId)) resize(clientX - divider.getBoundingClientRect().x);
    }}
    onkeydown={({ key }) => resize({ ArrowLeft: -20, ArrowRight: 20 }[key] ?? 0)}
  ></div>
  <div class="beside">
    {#if session.previewLabel}
      <div class="preview" role="status">
        <span class="clipped"><b>Preview:</b> {session.previewLabel}</span>
        <Button small look="primary" onclick={() => session.endPreview(true)}>Apply</Button>
        <Button small onclick={() => session.endPreview()}>Discard</Button>
      </div>
    {/if}
    {@render beside()}
  </div>
</div>

<style>
  .workbench {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .editor,
  .beside {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .editor {
    flex: none;
    max-width: 62%;
    contain: strict;
  }
  .enlarged > :not(.beside) {
    display: none;
  }
  .beside {
    flex: 1;
  }
  .divider {
    position: relative;
    z-index: 2;
    width: 1px;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  .divider::after {
    content: '';
    position: absolute;
    inset: 0 -5px 0 -1px;
  }
  .divider:hover {
    background: var(--accent);
  }
  .preview {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 14px;
    background: var(--accent-soft);
  }
  .preview span {
    flex: 1;
  }
</style>
