<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import { GROUPS } from '../../../../games/full-thrust/tables/kind';
  import Section from '../../../controls/Section.svelte';
  import type { Editor } from '../shared/rows';
  import ClassFields from './ClassFields.svelte';
  import FrameRows from './FrameRows.svelte';
  import PartPalette from './PartPalette.svelte';
  import SystemRow from './SystemRow.svelte';

  const editor: Editor = $props();
  const parts = $derived(editor.ship.evaluation.details.parts);
  const groups = $derived(
    groupBy([...parts.entries()], ([, part]) => (part.kind === 'powerGenerators' ? 'frame' : part.group)),
  );
</script>

<Section title="Hull and drives">
  <ClassFields {editor} />
  <FrameRows {editor} />
  {#each groups.frame ?? [] as [place, part] (place)}<SystemRow {editor} {part} />{/each}
</Section>
<Section title="Systems">
  {#snippet aside()}<PartPalette {editor} />{/snippet}
  {#each Object.entries(GROUPS) as [group, title] (group)}
    {const rows = $derived(groups[group as keyof typeof GROUPS] ?? [])}
    {#if rows.length > 0}
      <h3 class="hint">{title}</h3>
      {#each rows as [place, part] (place)}<SystemRow {editor} {part} />{/each}
    {/if}
  {/each}
  {#if parts.length === 0}<p class="hint">Nothing is fitted yet.</p>{/if}
</Section>

<style>
  h3 {
    font-weight: 500;
  }
</style>
