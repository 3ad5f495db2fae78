<script lang="ts">
  import Button from '../../../controls/Button.svelte';
  import Section from '../../../controls/Section.svelte';
  import { countFrames } from '../../../state/frames.svelte';
  import type { Props } from '../shared/fields';
  import BoxGrid from './BoxGrid.svelte';
  import Groups from './Groups.svelte';
  import Mounts from './Mounts.svelte';
  import Refits from './Refits.svelte';
  import ShipData from './ShipData.svelte';
  import Tracks from './Tracks.svelte';

  const props: Props = $props();

  // The tab has some seventy fields. Those below the fold follow a frame at a time, unless a part is to be shown.
  const LATER = [BoxGrid, Tracks, Mounts, Refits];
  const frames = countFrames((painted) => painted < LATER.length);
  const shown = $derived(props.selected === undefined ? frames.painted : LATER.length);
</script>

<ShipData {...props} />
<Groups {...props} />
{#each LATER.slice(0, shown) as Later (Later)}<Later {...props} />{/each}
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
