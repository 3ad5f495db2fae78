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
    /** Rounds are to be taken from it. */
    source?: boolean;
    onchange: (place: string) => void;
  }

  const { label, now, place, source = false, onchange }: Props = $props();

  const owner = $derived(partsOf(place)[0]);
  const holders = $derived(now.vessels.get(owner)?.holders ?? []);
  const owners = $derived([
    ...now.campaign.bases.map(({ id, name }) => ({ value: id, label: name, group: 'Ashore' })),
    ...[...now.vessels.values()]
      .filter((vessel) => isAfloat(vessel) && vessel.holders.length > 0)
      .map(({ id, name, fleet }) => ({ value: id, label: name, group: fleet.name })),
  ]);

  /** A ship opens on its last holder of rounds, which is its hold if it has one. A source should have some in it. */
  function firstPlace(id: string): string {
    const all = now.vessels.get(id)?.holders ?? [];
    const ofRounds = all.filter(({ kind }) => kind !== 'hangar');
    const stocked = source ? ofRounds.findLast(({ load }) => Object.values(load).some(Boolean)) : undefined;
    return (stocked ?? ofRounds.at(-1) ?? all.at(-1))?.place ?? id;
  }
</script>

<Select
  {label}
  span={holders.length > 0 ? 1 : 2}
  value={owner}
  options={owners}
  onchange={(id) => onchange(firstPlace(id))}
/>
{#if holders.length > 0}
  <Select
    label="{label} which holder"
    value={place}
    options={holders.map((each) => ({ value: each.place, label: each.name }))}
    {onchange}
  />
{/if}
