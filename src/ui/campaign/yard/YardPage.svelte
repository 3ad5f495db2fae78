<script lang="ts">
  import { workTable } from '../../../campaign/reports/tables';
  import { isAfloat } from '../../../campaign/vessel';
  import LongTable from '../../controls/LongTable.svelte';
  import Section from '../../controls/Section.svelte';
  import type { Office } from '../office.svelte';
  import Split from '../shared/Split.svelte';
  import NewShip from './NewShip.svelte';
  import Refits from './Refits.svelte';
  import Repairs from './Repairs.svelte';

  const { office }: { office: Office } = $props();

  const free = $derived([...office.now.vessels.values()].filter((vessel) => isAfloat(vessel) && !vessel.work));
  const work = $derived(workTable(office.now));
</script>

<Split {office}>
  {#snippet left()}
    <Repairs {office} vessels={free} />
    <Refits {office} vessels={free} />
    <NewShip {office} />
  {/snippet}
  {#snippet right()}
    <Section title="Work in hand">
      {#if work.rows.length > 0}
        <LongTable table={{ ...work, title: undefined }} />
        <p class="hint">
          Each job finishes by itself as the calendar advances. To cancel one, take its order back in the ledger.
          Instalments that have been paid are not refunded.
        </p>
      {:else}
        <p class="hint">The yard is idle.</p>
      {/if}
    </Section>
  {/snippet}
</Split>
