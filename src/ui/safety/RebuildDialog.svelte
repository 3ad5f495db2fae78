<!-- The way back from a database that cannot be read. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { host, type BackupList, type OfferedFile } from '../../host';
  import { library } from '../../storage';
  import { restoreBackup } from '../../storage/intake';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Backups from './BackupList.svelte';
  import Question from './Question.svelte';
  import { safety } from './safety.svelte';
  import { Task } from './task.svelte';
  import TaskOutcome from './TaskOutcome.svelte';

  const { cause }: { cause: string } = $props();
  const task = new Task();
  let list = $state.raw<BackupList>();
  let askingToEmpty = $state(false);

  async function startAfresh(): Promise<void> {
    await library.wipe();
    await library.saveUnsaved();
  }

  /** The backup is read first, so that the database is never thrown away for one that is no good. */
  function rebuild(file?: OfferedFile): Promise<void> {
    return task.run(file ? `${file.name}:` : 'The library was not emptied.', async () => {
      if (!file) await startAfresh();
      else {
        const { stopped } = await restoreBackup(library, await file.read(), {}, startAfresh);
        if (stopped) throw stopped;
      }
      location.reload();
    });
  }

  async function chooseFile(): Promise<void> {
    const [file] = await host.chooseFiles();
    if (file) await rebuild(file);
  }

  onMount(() => void task.run('The backups cannot be listed.', async () => void (list = await host.backups.list())));
</script>

<Dialog title="The library cannot be read" size={600} onclose={safety.close}>
  <Callout tone="error">{cause}</Callout>
  <p>
    Try again first: a full disk, or a browser that blocks storage, can cause this. If it goes on, restore a backup.
    That throws away the damaged database and builds a new one, so changes made since the backup are lost.
  </p>
  <Backups {list} onchoose={rebuild} />
  <TaskOutcome {task} />
  {#if askingToEmpty}
    <Question yes="Throw it away" onyes={() => rebuild()} onkeep={() => (askingToEmpty = false)}>
      Throw away the damaged database? The backups are kept.
    </Question>
  {/if}
  {#snippet footer()}
    <Button onclick={chooseFile}>Restore from a file…</Button>
    <Button onclick={() => (askingToEmpty = true)}>Start empty…</Button>
    <Button look="primary" onclick={() => location.reload()}>Try again</Button>
  {/snippet}
</Dialog>
