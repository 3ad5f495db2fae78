<!-- The design's own copy of a player's system. Editing it leaves the pack alone. -->
<script lang="ts">
  import type { CustomSystem } from '../../../../games/full-thrust/schema';
  import PackOriginal from '../../../controls/PackOriginal.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import type { Edit } from '../../contract';
  import CustomPartFields from '../shared/CustomPartFields.svelte';
  import type { Editor } from '../shared/rows';

  const { editor, system }: { editor: Editor; system: CustomSystem } = $props();

  const edit: Edit<CustomSystem> = (label, change) =>
    editor.edit(label, ({ blueprint }) => blueprint.customSystems.filter(({ id }) => id === system.id).forEach(change));

  function take(label: string, from: CustomSystem): void {
    edit(label, (draft) => {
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
<PackOriginal shelf={editor.shelf} copy={system} ontake={take} />
