<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../controls/Button.svelte';
  import PrintProgress from '../print/PrintProgress.svelte';
  import { dialogs } from '../state/dialogs.svelte';
  import { dismiss, notices } from '../state/notices.svelte';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class={['notice floating', notice.tone]} role={notice.tone === 'error' ? 'alert' : undefined}>
      <p>{notice.message}</p>
      {#if notice.action}
        <Button
          small
          onclick={() => {
            notice.action?.run();
            dismiss(notice);
          }}
        >
          {notice.action.label}
        </Button>
      {/if}
      <Button small icon={X} label="Dismiss" onclick={() => dismiss(notice)} />
      {#if notice.details?.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ul class="hint" tabindex="0">
          {#each notice.details as detail, index (index)}<li>{detail}</li>{/each}
        </ul>
      {/if}
    </div>
  {/each}
  {#if !dialogs.shown}<div class="progress floating"><PrintProgress /></div>{/if}
</section>

<style>
  section {
    position: fixed;
    right: 16px;
    bottom: calc(var(--findings-height) + 52px);
    z-index: 40;
    display: grid;
    gap: 8px;
    width: 380px;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 4px;
    padding: 8px 6px 8px 12px;
    border-left: 3px solid var(--accent);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .progress {
    justify-self: end;
    padding: 8px 12px;
  }
  .progress:empty {
    display: none;
  }
  .warning {
    border-color: var(--warning);
  }
  .error {
    border-color: var(--error);
  }
  p {
    flex: 1;
    padding: 3px 0;
  }
  ul {
    flex-basis: 100%;
    max-height: 150px;
    padding-left: 16px;
    overflow: auto;
  }
</style>
