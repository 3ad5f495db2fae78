<!-- The readiness board, and beside it one ship's sheet and orders. -->
<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import { muster } from '../../../campaign/muster';
  import { vesselsListed } from '../../../campaign/reports/readiness';
  import Button from '../../controls/Button.svelte';
  import Palette from '../../controls/Palette.svelte';
  import RowList from '../../controls/RowList.svelte';
  import { panelsOf } from '../../sheet/panels';
  import { madeLater } from '../../state/frames.svelte';
  import type { Office } from '../office.svelte';
  import DamageSheet from '../shared/DamageSheet.svelte';
  import { fleetChoices, withFleet } from '../shared/fleets';
  import Split from '../shared/Split.svelte';
  import FleetRow from './FleetRow.svelte';
  import ShipOrders from './ShipOrders.svelte';
  import VesselRow from './VesselRow.svelte';

  const { office }: { office: Office } = $props();

  const vessels = $derived(vesselsListed(office.shown));
  const byFleet = $derived(groupBy(vessels, (vessel) => `:${vessel.fleet.id}`));
  const lines = $derived(
    office.shown.campaign.fleets.flatMap((fleet) => {
      const ships = byFleet[`:${fleet.id}`];
      return ships || !office.isPast ? [fleet, ...(ships ?? [])] : [];
    }),
  );
  const selected = $derived(vessels.find((vessel) => vessel.id === office.shipId) ?? vessels[0]);
  const sheet = madeLater(
    () => selected,
    (vessel) =>
      vessel && { vessel, panels: panelsOf(office.desk.sheets, vessel.ship, { damaged: new Set(vessel.damaged) }) },
  );
  const beside = $derived(office.shown.vessels.get(sheet.value?.vessel.id ?? ''));

  function add(id: string): void {
    withFleet(id, (fleet) => office.run(`Add ${fleet.name}`, (now) => muster(now, fleet)));
  }
</script>

<Split {office}>
  {#snippet left()}
    <RowList
      label="Ships"
      items={lines}
      keyOf={(line) => `${'hull' in line}${line.id}`}
      size={45}
      current={selected}
      skip={(line) => !('hull' in line)}
      onmove={({ id }) => (office.shipId = id)}
    >
      {#snippet children(line, attributes)}
        <div role="listitem">
          {#if 'hull' in line}
            <VesselRow {office} vessel={line} selected={line === selected} {attributes} />
          {:else}
            <FleetRow {office} fleet={line} />
          {/if}
        </div>
      {/snippet}
    </RowList>
    <footer class="cluster">
      <Palette
        once
        align="start"
        label="Add a {office.fleetWord}"
        items={() => fleetChoices(office.now.game.id)}
        onpick={({ id }) => add(id)}
      />
      <Button data-next="last" look="primary" onclick={() => (office.page = 'battle')}>Enter a battle</Button>
    </footer>
  {/snippet}
  {#snippet right()}
    {#if beside && sheet.value}
      <DamageSheet {...sheet.value} damaged={sheet.value.vessel.damaged} />
      {#key beside.id}<ShipOrders {office} vessel={beside} />{/key}
    {/if}
  {/snippet}
</Split>

<style>
  footer {
    justify-content: space-between;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
</style>
