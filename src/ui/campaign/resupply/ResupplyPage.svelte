<script lang="ts">
  import { advance } from '../../../campaign/calendar';
  import { describePlan } from '../../../campaign/reports/report';
  import { resupplyTables } from '../../../campaign/reports/tables';
  import { daysTaken, planResupply, resupply } from '../../../campaign/supply/resupply';
  import { plural } from '../../../core/words';
  import Button from '../../controls/Button.svelte';
  import Callout from '../../controls/Callout.svelte';
  import FleetChoice from '../shared/FleetChoice.svelte';
  import LongTable from '../../controls/LongTable.svelte';
  import type { Office } from '../office.svelte';
  import Whereabouts from '../shared/Whereabouts.svelte';

  const { office }: { office: Office } = $props();
  const { now } = $derived(office);

  let fleetId = $state<string>();

  const plan = $derived(planResupply(now, fleetId));
  const days = $derived(daysTaken(plan));
  const fleets = $derived(now.campaign.fleets.filter(({ id }) => id === (fleetId ?? id)));
</script>

<div class="page">
  <div class="top">
    <FleetChoice {office} bind:fleetId />
    <div class="verdict" role="status">
      <Callout tone={plan.shortfalls.length > 0 ? 'warning' : plan.moves.length > 0 ? 'note' : 'good'}>
        <b>{describePlan(now, plan)}</b>
        <span class="cluster">
          {#if days > 0}
            <Button
              onclick={() => office.run('Resupply and advance', (before) => advance(resupply(before, plan), days))}
            >
              Resupply and advance {plural(days, 'day')}
            </Button>
          {/if}
          <Button
            data-next="first"
            look="primary"
            disabled={plan.moves.length === 0}
            onclick={() => office.run('Resupply', (before) => resupply(before, plan))}
          >
            Resupply
          </Button>
        </span>
      </Callout>
    </div>
  </div>
  <div class="cluster">
    {#each fleets as fleet (fleet.id)}<span class="place"><Whereabouts {office} {fleet} /></span>{/each}
    <p class="hint">
      At a base, ships draw on its stocks and buy the rest. Elsewhere they draw on a depot, their own holds, their
      parent ships and tenders.
    </p>
  </div>
  {#each resupplyTables(now, plan) as table (table.title)}<LongTable {table} />{/each}
</div>

<style>
  .page {
    display: grid;
    gap: 10px;
    padding: 12px 14px;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .verdict {
    flex: 1;
  }
  .cluster {
    align-items: end;
    gap: 10px;
  }
  .place {
    width: 220px;
  }
  p {
    flex: 1 1 300px;
  }
  b {
    font-size: 13px;
    font-weight: 600;
  }
</style>
