<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { plural } from '../../core/words';
  import { library, type BinEntry } from '../../storage';
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Question from './Question.svelte';
  import Rows from './Rows.svelte';
  import { safety } from './safety.svelte';
  import { Task } from './task.svelte';
  import TaskOutcome from './TaskOutcome.svelte';
  import { describe, showTime } from './wording';

  const task = new Task();
  let entries = $state.raw<BinEntry[]>();
  /** Deleting for good is the one thing that cannot be undone, and so the one that is asked about. */
  let doomed = $state.raw<BinEntry[]>([]);

  async function refresh(): Promise<undefined> {
    entries = await library.listBin();
  }

  function restore({ id, name }: BinEntry): Promise<void> {
    doomed = [];
    return task.run(`“${name}” was not restored.`, async () => {
      await library.restore(id);
      return { tone: 'good', text: `“${name}” is back in the library.` };
    });
  }

  function erase(): Promise<void> {
    const ids = doomed.map(({ id }) => id);
    doomed = [];
    return task.run('Nothing was deleted.', () => library.erase(...ids).then(refresh));
  }

  onMount(() => {
    void task.run('The bin cannot be read.', refresh);
    return library.onChange(refresh);
  });
</script>

{#snippet emptying()}<Button onclick={() => (doomed = entries ?? [])}>Empty the bin…</Button>{/snippet}

<Dialog title="Bin" size={600} footer={entries?.length ? emptying : undefined} onclose={safety.close}>
  <Rows
    label="In the bin"
    items={entries}
    empty="The bin is empty. What you delete from the library waits here until you delete it for good."
    title={(entry) => entry.name || 'Unnamed'}
    detail={(entry) => `${describe(entry)} · binned ${showTime(entry.binnedAt)}`}
  >
    {#snippet buttons(entry)}
      <Button small label="Restore {entry.name}" onclick={() => restore(entry)}>Restore</Button>
      <Button small icon={Trash} label="Delete {entry.name} for good" onclick={() => (doomed = [entry])} />
    {/snippet}
  </Rows>
  <TaskOutcome {task} />
  {#if doomed.length > 0}
    <Question yes="Delete for good" onyes={erase} onkeep={() => (doomed = [])}>
      Delete {doomed.length === 1 ? `“${doomed[0]?.name}”` : plural(doomed.length, 'document')} and every earlier version?
      This cannot be undone.
    </Question>
  {/if}
</Dialog>
