<!-- How long the stocks will last, and how they and the treasury have gone. -->
<script lang="ts">
  import { historyOf, mostUsedFirst } from '../../../campaign/reports/history';
  import { describeForecast } from '../../../campaign/reports/report';
  import { accountsTable, battlesTable, forecastTable } from '../../../campaign/reports/tables';
  import Callout from '../../controls/Callout.svelte';
  import ChartView from '../../controls/ChartView.svelte';
  import DataTable from '../../controls/DataTable.svelte';
  import { optionsOr } from '../../controls/options';
  import Select from '../../controls/Select.svelte';
  import { madeLater } from '../../state/frames.svelte';
  import type { Office } from '../office.svelte';

  const { office }: { office: Office } = $props();
  const { shown } = $derived(office);

  /** As many as the chart has colours for. */
  const MOST_LINES = 8;

  let chosen = $state<string>();

  const munitions = $derived(mostUsedFirst(shown));
  const charted = $derived(munitions.filter(({ id }) => id === (chosen ?? id)).slice(0, MOST_LINES));
  const history = madeLater(
    () => ({ shown, ids: charted.map(({ id }) => id) }),
    ({ shown, ids }) => historyOf(shown, ids),
  );
  const charts = $derived(history.value);
  const battles = $derived(battlesTable(shown));
  const accounts = $derived(accountsTable(shown));
  const forecast = $derived(describeForecast(shown));
</script>

<div class="page">
  <div class="chart">
    {#if charts}<ChartView chart={charts.treasury} height={220} />{/if}
  </div>
  <div class="chart">
    {#if charts}<ChartView chart={charts.stocks} height={220} />{/if}
    <span>
      <Select
        bare
        label="Munition charted"
        value={chosen}
        options={optionsOr('The most used', munitions)}
        onchange={(id) => (chosen = id)}
      />
    </span>
  </div>
  {#if munitions.length > 0}
    <div class="wide">
      {#if forecast}<Callout>{forecast}</Callout>{/if}
      <DataTable table={forecastTable(shown)} />
    </div>
  {/if}
  {#if battles.rows.length > 0}<div class="wide"><DataTable table={battles} /></div>{/if}
  {#if accounts.rows.length > 0}<DataTable totals table={accounts} />{/if}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px 24px;
    padding: 16px 14px;
  }
  .chart {
    position: relative;
    height: 240px;
  }
  span {
    --control-height: 24px;
    position: absolute;
    top: -8px;
    right: 0;
    width: 180px;
    font-size: 12px;
  }
  .wide {
    display: grid;
    grid-column: 1 / -1;
    gap: 8px;
  }
</style>
