<!-- A ship's named loadouts. Changing the standard one gives the ship one of its own. -->
<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import type { FleetDocument } from '../../fleet/documents';
  import { carriedBy } from '../../fleet/evaluate';
  import { shipOf } from '../../fleet/roster-edits';
  import { addLoadout, copyToSisters, removeLoadout } from '../../fleet/ship-edits';
  import Button from '../controls/Button.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Session } from '../state/session.svelte';
  import LoadoutSelect from './LoadoutSelect.svelte';
  import { editRow } from './row-edits';

  const { session, shipId }: { session: Session<FleetDocument>; shipId: string } = $props();

  const row = $derived(shipOf(session.document, shipId));
  const carried = $derived(carriedBy(row));
  const hasSisters = $derived(session.document.ships.some((each) => each.designId === row?.designId && each !== row));

  let bar = $state<HTMLElement>();

  async function add(): Promise<void> {
    session.edit('New loadout', (fleet) => addLoadout(fleet, shipId));
    await tick();
    bar?.querySelector('input')?.select();
  }

  function rename(name: string): void {
    editRow(session, shipId, 'Rename loadout', (draft) =>
      Object.assign(draft.loadouts.find(({ id }) => id === carried?.id) ?? {}, { name }),
    );
  }
</script>

{#if row}
  <div bind:this={bar} class="bar">
    <span class="hint">Loadout</span>
    <LoadoutSelect {session} {row} label="Loadout carried" />
    {#if carried}
      <TextField bare label="Name of the loadout" value={carried.name} onchange={rename} />
      <Button
        icon={Trash}
        label="Delete this loadout"
        onclick={() => editRow(session, shipId, 'Delete loadout', (draft) => removeLoadout(draft, carried.id))}
      />
    {/if}
    <Button icon={CopyPlus} label="New loadout, starting from this one" onclick={add} />
    {#if hasSisters}
      <Button
        small
        onclick={() => session.edit('Copy to sister ships', (fleet) => copyToSisters(session.game, fleet, shipId))}
      >
        Copy to sisters
      </Button>
    {/if}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
  }
  .bar > :global(div) {
    flex: 0 1 150px;
  }
</style>
