<script lang="ts">
  import { priceTable } from '../../../../games/high-guard/ship/price-table';
  import DataTable from '../../../controls/DataTable.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { shipBinder, type Props } from '../shared/editing';

  const props: Props = $props();
  const { ship } = $derived(props);
  const fit = shipBinder(
    () => props,
    (spec) => spec.fit,
  );
</script>

<Section title="One ship">
  <DataTable table={priceTable(ship)} />
</Section>
<Section title="In a squadron">
  <Toggle {...fit('repeatOrder', 'The class is already in service: no fee, and every ship at 80%')} />
  <Toggle {...fit('inOrdinary', 'Laid up in ordinary: 1% maintenance rather than 10%')} />
</Section>
