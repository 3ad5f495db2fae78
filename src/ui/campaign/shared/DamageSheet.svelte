<!-- A ship's sheet with what is really aboard, and its damage crossed off. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Vessel } from '../../../campaign/vessel';
  import type { Block } from '../../../drawing/blocks';
  import { crossedOff } from '../../../drawing/crosses';
  import SheetView from '../../sheet/SheetView.svelte';

  interface Props extends Pick<ComponentProps<typeof SheetView>, 'leastScale' | 'onpick'> {
    vessel: Vessel;
    panels: Block[];
    damaged: readonly string[];
  }

  const { vessel, panels, damaged, ...rest }: Props = $props();
  const crossed = $derived(new Set([...damaged, ...vessel.emptied]));
</script>

<SheetView panels={panels.map((panel) => crossedOff(panel, crossed))} label="Sheet of {vessel.name}" {...rest} />
