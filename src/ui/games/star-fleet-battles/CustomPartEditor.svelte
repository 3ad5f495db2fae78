<script lang="ts">
  import type { Sfb } from '../../../games/star-fleet-battles/schema';
  import Section from '../../controls/Section.svelte';
  import type { CustomPartProps } from '../contract';
  import CustomPartFields from './shared/CustomPartFields.svelte';

  const { part, edit }: CustomPartProps<Sfb> = $props();
</script>

<Section title="Box or weapon">
  <CustomPartFields {part} set={(label, changes) => edit(label, (draft) => void Object.assign(draft, changes))} />
</Section>
