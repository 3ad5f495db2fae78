<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Download from '@lucide/svelte/icons/download';
  import type { AnyDocument } from '../../files/document';
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { copyExport, exportTargets, saveExport, type Outcome } from '../print/actions';
  import { notify, reporting } from '../state/notices.svelte';

  const { document, onclose }: { document: AnyDocument; onclose: () => void } = $props();

  function send(done: string, outcome: Outcome): void {
    const message = `${done} ${document.name}.`;
    void reporting(async () => {
      const details = await outcome;
      if (details) notify({ message, details, tone: details.length > 0 ? 'warning' : 'note' });
    });
    onclose();
  }
</script>

{#await exportTargets(document) then targets}
  <Dialog title="Export {document.name}" size={460} {onclose}>
    <ul class="plain-list">
      {#each targets as target (target.id)}
        <li>
          <span>{target.name} <span class="hint">.{target.extension}</span></span>
          <Button
            icon={Download}
            aria-label="Save as {target.name}"
            onclick={() => send('Exported', saveExport(document, target.id))}
          >
            Save
          </Button>
          <Button
            icon={ClipboardCopy}
            aria-label="Copy as {target.name}"
            onclick={() => send('Copied', copyExport(document, target.id))}
          >
            Copy
          </Button>
        </li>
      {/each}
    </ul>
    <p class="hint">A Fleetwright file holds everything. If another format cannot hold something, you are told what.</p>
  </Dialog>
{/await}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 6px;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }
</style>
