<script lang="ts">
  import { host, type BackupList, type OfferedFile } from '../../host';
  import Button from '../controls/Button.svelte';
  import Rows from './Rows.svelte';
  import { showSize, showTime } from './wording';

  interface Props {
    list: BackupList | undefined;
    /** The library in this window, if it is known. */
    identity?: string;
    onchoose: (file: OfferedFile) => void;
  }

  const { list, identity, onchoose }: Props = $props();
</script>

<Rows
  label="Backups"
  items={list?.backups}
  empty="There are no backups yet."
  title={({ time }) => showTime(time)}
  detail={({ size, library }) =>
    showSize(size) + (identity && library !== identity ? ' · of an earlier library, or another browser’s' : '')}
>
  {#snippet buttons({ name })}
    <Button small onclick={() => onchoose({ name, read: () => host.backups.read(name) })}>Restore</Button>
  {/snippet}
</Rows>
{#if list?.folder}<p class="hint">They are ordinary files, in {list.folder}</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
