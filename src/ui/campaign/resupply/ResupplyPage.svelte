<script lang="ts">
  import { getAbortSignal, tick } from 'svelte';
  import { advance } from '../../../campaign/calendar';
  import { describePlan } from '../../../campaign/reports/report';
  import { resupplyTables } from '../../../campaign/reports/resupply-tables';
  import type { Situation } from '../../../campaign/situation';
  import {
    daysTaken,
    fundsNeeded,
    planInSlices,
    planResupply,
    resupply,
    type ResupplyPlan,
  } from '../../../campaign/supply/resupply';
  import { breathe } from '../../../core/breathe';
  import { remembered } from '../../../core/remembered';
  import type { Table } from '../../../core/report';
  import { plural } from '../../../core/words';
  import { afterPaint } from '../../controls/after-paint';
  import Button from '../../controls/Button.svelte';
  import Callout from '../../controls/Callout.svelte';
  import LongTable from '../../controls/LongTable.svelte';
  import { keepFocus } from '../../shell/keep-focus';
  import { NEXT_STEPS } from '../next-steps';
  import { attempt, type Office } from '../office.svelte';
  import AddFunds from '../shared/AddFunds.svelte';
  import FleetChoice from '../shared/FleetChoice.svelte';
  import Whereabouts from '../shared/Whereabouts.svelte';

  interface Planned {
    situation: Situation;
    fleetId?: string;
    plan: ResupplyPlan;
  }

  const { office }: { office: Office } = $props();
  const { now } = $derived(office);

  let fleetId = $state<string>();

  /** The latest plan. For a large fleet it may be a moment behind what the page is asked for. */
  let planned = $state.raw<Planned & { tables: Table[] }>();

  const outcomeOf = remembered(({ situation, plan }: Planned) => resupply(situation, plan));

  const plan = $derived(planned?.plan);
  const days = $derived(plan ? daysTaken(plan) : 0);
  const needed = $derived(planned && fundsNeeded(planned.situation, planned.plan));
  const fleets = $derived(now.campaign.fleets.filter(({ id }) => id === (fleetId ?? id)));

  $effect(() => {
    const asked = { situation: now, fleetId };
    const signal = getAbortSignal();
    void planInSlices(now, fleetId, signal).then(async (made) => {
      if (!made) return;
      const tables = resupplyTables(asked.situation, made);
      await breathe();
      if (signal.aborted) return;
      const shown = (planned = { ...asked, plan: made, tables });
      await tick();
      keepFocus(...NEXT_STEPS);
      // To post a large fleet's moves and redraw the page is too much for one click, so they are posted ahead of it.
      await afterPaint();
      if (!signal.aborted) attempt(() => outcomeOf(shown));
    });
  });

  function carryOut(label: string, andAdvance: boolean): void {
    office.run(label, (before) => {
      const current =
        planned?.situation === before && planned.fleetId === fleetId
          ? planned
          : { situation: before, plan: planResupply(before, fleetId) };
      return andAdvance ? advance(outcomeOf(current), daysTaken(current.plan)) : outcomeOf(current);
    });
  }
</script>

<div class="page">
  <div class="top">
    <FleetChoice {office} bind:fleetId />
    <div class="verdict" role="status">
      <Callout
        tone={plan?.shortfalls.length || plan?.debts.length ? 'warning' : plan?.moves.length === 0 ? 'good' : 'note'}
      >
        <b>{planned ? describePlan(planned.situation, planned.plan, { besideButton: true }) : 'Working it out…'}</b>
        <span class="cluster">
          {#if plan && needed}<AddFunds {office} price={plan.fullCost} />{/if}
          {#if days > 0}
            <Button onclick={() => carryOut('Resupply and advance', true)}>
              Resupply and advance {plural(days, 'day')}
            </Button>
          {/if}
          <Button
            data-next="first"
            look="primary"
            disabled={plan?.moves.length === 0}
            onclick={() => carryOut('Resupply', false)}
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
  {#each planned?.tables ?? [] as table (table.title)}<LongTable {table} />{/each}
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
