<!-- The design's own copy of a player's system. Editing it leaves the pack alone. -->
<script lang="ts">
  import { isEqual } from 'es-toolkit';
  import type { CustomSystem } from '../../../../games/full-thrust/schema';
  import Button from '../../../controls/Button.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import type { Edit } from '../../contract';
  import CustomPartFields from '../shared/CustomPartFields.svelte';
  import type { Editor } from '../shared/rows';

  const { editor, system }: { editor: Editor; system: CustomSystem } = $props();

  let packed = $state.raw<{ pack: string; part: CustomSystem }[]>([]);
  $effect(() => void editor.shelf.customParts().then((parts) => (packed = parts)));
  const original = $derived(packed.find(({ part }) => part.id === system.id && !isEqual(part, system)));

  const edit: Edit<CustomSystem> = (label, change) =>
    editor.edit(label, ({ blueprint }) => blueprint.customSystems.filter(({ id }) => id === system.id).forEach(change));

  function restore(from: CustomSystem): void {
    edit('Update from pack', (draft) => {
      delete draft.icon;
      Object.assign(draft, from);
    });
  }
</script>

<TextField
  label="Name of the system"
  value={system.name}
  onchange={(name) => edit('Rename system', (draft) => (draft.name = name))}
/>
<CustomPartFields {system} {edit} />
{#if original}
  <div class="cluster">
    <span class="hint">This differs from the one in {original.pack}.</span>
    <Button small onclick={() => restore(original.part)}>Use the pack’s</Button>
  </div>
{/if}
