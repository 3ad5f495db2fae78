<script lang="ts">
  import { range } from 'es-toolkit';
  import { setArmour } from '../../../../games/full-thrust/editing/hull';
  import { MOST } from '../../../../games/full-thrust/schema';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import type { Editor } from '../shared/rows';

  const { editor, regenerates }: { editor: Editor; regenerates: boolean } = $props();
  const { armour } = $derived(editor.ship.blueprint);
  const COLUMNS = 5;
  const layers = $derived(range(Math.max(COLUMNS, armour.length)));
  const kinds = $derived(regenerates ? (['plain', 'regenerating'] as const) : (['plain'] as const));
</script>

{#each kinds as kind (kind)}
  <Fields columns={COLUMNS}>
    {#each layers as layer (layer)}
      <NumberField
        label={kind === 'plain' ? `Layer ${layer + 1}${layer === 0 ? ' (inner)' : ''}` : `Regenerating ${layer + 1}`}
        max={MOST.armour}
        value={armour[layer]?.[kind] ?? 0}
        onchange={(boxes) => editor.edit('Change armour', (draft) => setArmour(draft, layer, { [kind]: boxes }))}
      />
    {/each}
  </Fields>
{/each}
