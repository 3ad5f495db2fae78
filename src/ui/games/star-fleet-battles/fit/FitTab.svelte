<script lang="ts">
  import type { Props } from '../shared/fields';
  import Launchers from '../shared/Launchers.svelte';
  import Equipment from './Equipment.svelte';
  import OptionMounts from './OptionMounts.svelte';
  import PlasmaOptions from './PlasmaOptions.svelte';

  const props: Props = $props();
</script>

{#if props.ship.blueprint.mounts.length > 0}<OptionMounts {...props} />{/if}
<Equipment {...props} />
{#if props.ship.evaluation.details.plasma.length > 0}<PlasmaOptions {...props} />{/if}
<Launchers {...props} />
