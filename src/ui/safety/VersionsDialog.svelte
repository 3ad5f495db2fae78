<!-- A document's history, which is also the way back from a damaged record. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { AnyDocument } from '../../files/document';
  import { host } from '../../host';
  import { library, type DamagedRecord, type Version } from '../../storage';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { workspace } from '../state/workspace.svelte';
  import Rows from './Rows.svelte';
  import { safety } from './safety.svelte';
  import { Task } from './task.svelte';
  import TaskOutcome from './TaskOutcome.svelte';
  import { describe, showTime } from './wording';

  interface Props {
    id: string;
    damage?: DamagedRecord;
    onopen: (document: AnyDocument) => void;
  }

  const { id, damage, onopen }: Props = $props();
  const task = new Task();
  let versions = $state.raw<Version[]>();

  function open(document: Promise<AnyDocument>): Promise<void> {
    return task.run('That version was not restored.', async () => {
      const restored = await document;
      if (workspace.session?.document.id === restored.id) workspace.session.goBackTo(restored);
      else onopen(restored);
      safety.close();
    });
  }

  function saveRecord({ documentName, text }: DamagedRecord): Promise<void> {
    return task.run('The record was not saved.', async () => {
      await host.saveFile(`${documentName} (damaged).fleetwright`, new Blob([text]));
    });
  }

  function bin(): Promise<void> {
    return task.run('It was not moved.', async () => {
      await library.bin(id);
      safety.close();
    });
  }

  onMount(() => {
    void task.run('Its history cannot be read.', async () => void (versions = await library.versions(id)));
  });
</script>

{#snippet waysOut()}
  {#if damage?.text}<Button onclick={() => saveRecord(damage)}>Save the record as a file</Button>{/if}
  <Button onclick={bin}>Move to the bin</Button>
  <Button onclick={() => safety.show('backups')}>Backups…</Button>
{/snippet}

<Dialog
  title={damage ? `“${damage.documentName}” cannot be read` : 'Earlier versions'}
  size={600}
  footer={damage && waysOut}
  onclose={safety.close}
>
  {#if damage}
    <Callout tone="error">{damage.message}</Callout>
    <p>The rest of the library is unharmed. Go back to an earlier version, or restore a backup.</p>
  {:else}
    <p class="soft">Going back loses nothing: the document as it is now becomes one of these.</p>
  {/if}
  <Rows
    label="Earlier versions"
    items={versions}
    empty="There are no earlier versions. One is kept each time you come back to edit a document, and every five minutes while you do."
    title={(version) => showTime(version.savedAt)}
    detail={(version) => `${describe(version)} · ${version.name}`}
  >
    {#snippet buttons(version)}
      <Button small look="quiet" onclick={() => open(library.copyVersion(version))}>Open a copy</Button>
      <Button small onclick={() => open(library.revert(version))}>Go back to this</Button>
    {/snippet}
  </Rows>
  <TaskOutcome {task} />
</Dialog>
