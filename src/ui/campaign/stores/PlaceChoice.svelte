<!-- A base, or a ship and one of its holders. -->
<script lang="ts">
  import { partsOf } from '../../../campaign/ledger/entry';
  import type { Situation } from '../../../campaign/situation';
  import { isAfloat } from '../../../campaign/vessel';
  import Select from '../../controls/Select.svelte';

  interface Props {
    label: string;
    now: Situation;
    place: string;
    onchange: (place: string) => void;
  }

  const { label, now, place, onchange }: Props = $props();

  const owner = $derived(partsOf(place)[0]);
  const holders = $derived(now.vessels.get(owner)?.holders ?? []);
  const owners = $derived([
    ...now.campaign.bases.map(({ id, name }) => ({ value: id, label: name, group: 'Ashore' })),
    ...[...now.vessels.values()]
      .filter((vessel) => isAfloat(vessel) && vessel.holders.length > 0)
      .map(({ id, name, fleet }) => ({ value: id, label: name, group: fleet.name })),
  ]);
</script>

<Select
  {label}
  span={holders.length > 0 ? 1 : 2}
  value={owner}
  options={owners}
  onchange={(id) => onchange(now.vessels.get(id)?.holders.at(-1)?.place ?? id)}
/>
{#if holders.length > 0}
  <Select
    label="{label} which holder"
    value={place}
    options={holders.map((each) => ({ value: each.place, label: each.name }))}
    {onchange}
  />
{/if}
