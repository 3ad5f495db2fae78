<script lang="ts">
  import { showWithUnit } from '../../../../core/total';
  import { stow, stowAndResize } from '../../../../games/full-thrust/editing/loadout';
  import { MOST } from '../../../../games/full-thrust/schema';
  import type { Store } from '../../../../games/full-thrust/ship/stowage';
  import { POINTS } from '../../../../games/full-thrust/ship/totals';
  import { MUNITIONS, type Round } from '../../../../games/full-thrust/tables/munitions';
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

  /** What one takes and costs, where the store's own row does not say. */
  function termsOf({ room, lot, price, charged }: Round): string | undefined {
    if (lot) return `in lots of ${lot}`;
    const each = [store.unit === 'mass' && `${room} m`, charged && showWithUnit(POINTS, price)]
      .filter(Boolean)
      .join(' · ');
    return each ? `× ${each}` : undefined;
  }
</script>

<Fields columns={store.takes.length === 3 ? 3 : 2}>
  {#each store.takes as munition (munition)}
    {const round = $derived(MUNITIONS[munition])}
    <NumberField
      stepper
      label={round.name}
      unit={termsOf(round)}
      step={round.lot}
      max={MOST.rounds}
      value={store.load[munition] ?? 0}
      onchange={(count) =>
        editor.edit('Change load', (draft) => (resizes ? stowAndResize : stow)(draft, store, munition, count))}
    />
  {/each}
</Fields>
