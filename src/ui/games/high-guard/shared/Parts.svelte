<!-- Rows for some of a design's parts. -->
<script lang="ts">
  import { isKnown, removePart, type Blueprint } from '../../../../games/high-guard/schema';
  import PartRow from '../../../controls/PartRow.svelte';
  import type { Props } from './editing';
  import KnownPartRow from './KnownPartRow.svelte';

  const { ship, edit, shelf, selected, select, parts, none }: Props & { parts: Blueprint['parts']; none?: string } =
    $props();
</script>

{#each parts as part (part.id)}
  {#if isKnown(part)}
    <KnownPartRow {ship} {edit} {shelf} {selected} {select} {part} />
  {:else}
    <PartRow
      part={part.id}
      name="Unknown part: {part.kind}"
      note="Kept as it was found"
      findings={ship.evaluation.findings}
      {selected}
      {select}
      onremove={() => edit('Remove an unknown part', ({ blueprint }) => removePart(blueprint, part.id))}
    />
  {/if}
{:else}
  {#if none}<p class="hint">{none}</p>{/if}
{/each}
