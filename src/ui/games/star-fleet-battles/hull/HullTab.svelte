<script lang="ts">
  import Button from '../../../controls/Button.svelte';
  import Section from '../../../controls/Section.svelte';
  import type { Props } from '../shared/fields';
  import BoxGrid from './BoxGrid.svelte';
  import ShipData from './ShipData.svelte';
  import Groups from './Groups.svelte';
  import Mounts from './Mounts.svelte';
  import Refits from './Refits.svelte';
  import Tracks from './Tracks.svelte';

  const props: Props = $props();
</script>

<ShipData {...props} />
<Groups {...props} />
<BoxGrid {...props} />
<Tracks {...props} />
<Mounts {...props} />
<Refits {...props} />
{#if Object.keys(props.ship.blueprint.layout).length > 0}
  <Section title="Layout of the sheet">
    {#snippet aside()}
      <Button small onclick={() => props.edit('Reset layout', ({ blueprint }) => void (blueprint.layout = {}))}>
        Reset layout
      </Button>
    {/snippet}
    <p class="hint">Groups have been dragged from their automatic places.</p>
  </Section>
{/if}
