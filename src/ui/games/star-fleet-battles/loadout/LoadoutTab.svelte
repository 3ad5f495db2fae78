<script lang="ts">
  import { firesDrones } from '../../../../games/star-fleet-battles/ship/racks';
  import type { Props } from '../shared/fields';
  import Cargo from './Cargo.svelte';
  import CommandersOptions from './CommandersOptions.svelte';
  import Fighters from './Fighters.svelte';
  import Kept from './Kept.svelte';
  import Racks from './Racks.svelte';
  import Start from './Start.svelte';

  const props: Props = $props();
  const { racks, squadrons, extraDrones } = $derived(props.ship.evaluation.details);
</script>

<CommandersOptions {...props} />
{#if racks.some(firesDrones) || extraDrones.length > 0}<Racks {...props} />{/if}
{#if squadrons.length > 0}<Fighters {...props} />{/if}
<Kept {...props} />
<Start {...props} />
<Cargo {...props} />
