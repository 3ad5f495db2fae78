<script lang="ts">
  import { stow, stowAndResize } from '../../../../games/full-thrust/editing/loadout';
  import { MOST } from '../../../../games/full-thrust/schema';
  import type { Store } from '../../../../games/full-thrust/ship/stowage';
  import { MUNITIONS } from '../../../../games/full-thrust/tables/munitions';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import type { Editor } from './rows';

  interface Props {
    editor: Editor;
    store: Store;
    /** In a design the store is sized to its load; in a loadout the load must fit the store. */
    resizes?: boolean;
  }

  const { editor, store, resizes = false }: Props = $props();
</script>

<Fields columns={store.takes.length === 3 ? 3 : 2}>
  {#each store.takes as munition (munition)}
    {const { name, room, lot, price, charged } = $derived(MUNITIONS[munition])}
    <NumberField
      stepper
      label={name}
      help={lot ? `Sold in lots of ${lot}` : `${room} mass${charged ? ` and ${price} points` : ''} each`}
      step={lot}
      max={MOST.rounds}
      value={store.load[munition] ?? 0}
      onchange={(count) =>
        editor.edit('Change load', (draft) => (resizes ? stowAndResize : stow)(draft, store, munition, count))}
    />
  {/each}
</Fields>
