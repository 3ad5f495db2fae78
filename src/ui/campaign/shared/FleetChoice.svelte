<!-- One fleet or all of them. With only one there is nothing to choose. -->
<script lang="ts">
  import { capitalize } from 'es-toolkit';
  import { optionsOr } from '../../controls/options';
  import Select from '../../controls/Select.svelte';
  import type { Office } from '../office.svelte';

  let { office, fleetId = $bindable() }: { office: Office; fleetId: string | undefined } = $props();
  const { fleets } = $derived(office.now.campaign);

  $effect(() => {
    if (!fleets.some(({ id }) => id === fleetId)) fleetId = undefined;
  });
</script>

{#if fleets.length > 1}
  <Select
    label={capitalize(office.fleetWord)}
    value={fleetId}
    options={optionsOr(`All ${office.fleetWord}s`, fleets)}
    onchange={(next) => (fleetId = next)}
  />
{/if}
