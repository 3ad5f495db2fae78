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
      <Button small icon={X} label="Dismiss" onclick={() => dismiss(notice)} />
      {#if notice.action}
        <div class="action">
          <Button
            small
            onclick={() => {
              notice.action?.run();
              dismiss(notice);
            }}
          >
            {notice.action.label}
          </Button>
        </div>
      {/if}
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
  /* Over the foot of the library, where they hide neither the sheet nor a finding's fix. */
  section {
    position: fixed;
    bottom: 48px;
    left: 8px;
    z-index: 40;
    display: grid;
    justify-items: start;
    gap: 8px;
    pointer-events: none;
  }
  .notice {
    width: calc(var(--library-width) - 16px);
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
    padding: 8px 12px;
    pointer-events: auto;
  }
  .progress:empty {
    display: none;
  }
  .warning {
    border-color: var(--warning);
  }
  .error {
    width: 380px;
    border-color: var(--error);
  }
  p {
    flex: 1;
    padding: 3px 0;
  }
  .action,
  ul {
    flex-basis: 100%;
  }
  ul {
    max-height: 30vh;
    padding-left: 16px;
    overflow: auto;
  }
</style>
