<script lang="ts">
  import { onMount } from 'svelte';
  import { host, type BackupList, type OfferedFile } from '../../host';
  import { library } from '../../storage';
  import { backUp, exportLibrary } from '../../storage/backup';
  import { IDENTITY } from '../../storage/database';
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Backups from './BackupList.svelte';
  import { restore } from './restore';
  import { safety } from './safety.svelte';
  import { Task } from './task.svelte';
  import TaskOutcome from './TaskOutcome.svelte';

  const task = new Task();
  let list = $state.raw<BackupList>();
  let identity = $state<string>();

  async function refresh(): Promise<undefined> {
    [list, identity] = await Promise.all([host.backups.list(), library.setting<string>(IDENTITY)]);
  }

  async function restoreFrom(file?: OfferedFile): Promise<void> {
    if (file) await task.runJob(`${file.name} was not restored.`, async (job) => restore(await file.read(), job));
  }

  function backUpNow(): Promise<void> {
    return task.runJob('No backup was made.', async (job) => {
      const made = await backUp(library, host.backups.write, job);
      if (made) safety.notBackedUp = undefined;
      await refresh();
      return { tone: 'good', text: made ? 'Backed up.' : 'The library holds nothing of yours to back up yet.' };
    });
  }

  function exportAll(): Promise<void> {
    return task.runJob('The library was not exported.', async (job) => {
      const day = new Date().toLocaleDateString('sv');
      await host.saveFile(`Fleetwright library ${day}.fleetwright`, await exportLibrary(library, job));
    });
  }

  onMount(() => void task.run('The backups cannot be listed.', refresh));
</script>

<Dialog title="Backups" size={600} onclose={safety.close}>
  <p class="soft">
    {#if list}The whole library is backed up as you work.{/if} Restoring replaces nothing: it brings back what is missing,
    and adds as a copy whatever has changed since.
  </p>
  <Backups {list} {identity} onchoose={restoreFrom} />
  <TaskOutcome {task} />
  {#snippet footer()}
    <Button onclick={async () => restoreFrom((await host.chooseFiles())[0])}>Restore from a file…</Button>
    <Button onclick={exportAll}>Export everything…</Button>
    <Button look="primary" onclick={backUpNow}>Back up now</Button>
  {/snippet}
</Dialog>
