<script lang="ts">
  import type { HighGuard } from '../../../games/high-guard/schema';
  import Section from '../../controls/Section.svelte';
  import type { CustomPartProps } from '../contract';
  import CustomPartFields from './shared/CustomPartFields.svelte';
  import { binder } from './shared/editing';

  const { part, edit }: CustomPartProps<HighGuard> = $props();
</script>

<Section title="Figures for one">
  <CustomPartFields
    field={binder(
      () => part,
      () => edit,
      (each) => each,
    )}
  />
  <p class="hint">Add it to a design from the palette on the Hull tab. The design keeps its own copy.</p>
</Section>
