<!-- The date, the money and the next thing to do, always in view. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { advance, nextDue, yearlyUpkeep } from '../../campaign/calendar';
  import { LAST_DAY } from '../../campaign/ledger/entry';
  import { isShort } from '../../campaign/reports/readiness';
  import { showDay, showMoney } from '../../campaign/settings';
  import { totalOwed } from '../../campaign/supply/bills';
  import { isAfloat } from '../../campaign/vessel';
  import { plural } from '../../core/words';
  import { amountIn } from '../../games/logistics-contract';
  import Button from '../controls/Button.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Popover from '../controls/Popover.svelte';
  import type { Office } from './office.svelte';
  import Form from './shared/Form.svelte';
  import FundsForm from './shared/FundsForm.svelte';

  const { office }: { office: Office } = $props();
  const { now, shown } = $derived(office);

  let days = $state(7);

  const afloat = $derived([...shown.vessels.values()].filter(isAfloat));
  const short = $derived(afloat.filter(isShort).length);
  const damaged = $derived(afloat.filter(({ damaged, work }) => damaged.length > 0 && !work).length);
  const owed = $derived(totalOwed(shown));
  const needs = $derived(
    [
      office.battle.ships.length > 0 && { page: 'battle' as const, words: 'Battle not recorded' },
      afloat.some(({ hull }) => hull.refit) && { page: 'yard' as const, words: 'Refit not ordered' },
      short > 0 && { page: 'resupply' as const, words: `${short} to resupply` },
      damaged > 0 && { page: 'yard' as const, words: `${damaged} to repair` },
      owed.gt(0) && { page: 'resupply' as const, words: `${showMoney(shown, owed)} owed` },
    ].filter((need) => need !== false),
  );
  const net = $derived(amountIn(now.settings, 'income').sub(yearlyUpkeep(shown)));
  const due = $derived(nextDue(now));

  function pass(count: number): void {
    office.run(`Advance ${plural(count, 'day')}`, (before) => advance(before, count));
  }
</script>

<section aria-label="Date and treasury">
  <dl>
    <div>
      <dt class="hint">Date</dt>
      <dd class="figure" data-figure="date">{showDay(shown, shown.day)}</dd>
    </div>
    <div>
      <dt class="hint">Treasury</dt>
      <dd class={['figure', { debt: shown.books.treasury.lt(0) }]} data-figure="treasury">
        <Popover label="Pay in or out">
          {#snippet trigger(attributes)}
            <button {...attributes} type="button" title="Pay in or out">
              {showMoney(shown, shown.books.treasury)}
            </button>
          {/snippet}
          {#snippet children(close)}<FundsForm {office} onpaid={close} />{/snippet}
        </Popover>
      </dd>
    </div>
    <div class="spare">
      <dt class="hint">Income less upkeep, a year</dt>
      <dd class={['figure', { debt: net.lt(0) }]}>{showMoney(shown, net.round(2))}</dd>
    </div>
  </dl>
  <span class="needs">
    {#each needs as { page, words } (words)}
      <button
        type="button"
        data-need
        aria-current={page === office.page && 'page'}
        onclick={({ currentTarget }) => {
          if (page !== office.page) currentTarget.blur();
          office.page = page;
        }}
      >
        {words}
      </button>
    {/each}
  </span>
  <Popover label="Look back" align="end">
    {#snippet trigger(attributes)}
      <Button {...attributes} icon={History} label="Look back" disabled={now.day === 0} />
    {/snippet}
    <div class="cluster">
      <input
        type="range"
        aria-label="Date shown"
        aria-valuetext={showDay(shown, shown.day)}
        min="0"
        max={now.day}
        value={shown.day}
        oninput={({ currentTarget }) => office.lookAt(currentTarget.valueAsNumber)}
      />
      <NumberField
        bare
        label="Day of the campaign"
        value={shown.day}
        max={now.day}
        onchange={(day) => office.lookAt(day)}
      />
    </div>
  </Popover>
  <Form onsend={() => pass(days)}>
    <NumberField
      bare
      label="Days to advance"
      unit="days"
      width={84}
      min={1}
      max={LAST_DAY}
      value={days}
      onchange={(next) => (days = next)}
    />
    <Button type="submit">Advance</Button>
  </Form>
  {#if due !== undefined}
    <Button
      title="Advance to {showDay(now, due)}, when the yard finishes its next job"
      onclick={() => pass(due - now.day)}
    >
      To next job
    </Button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 4px 14px 8px;
    border-bottom: 1px solid var(--line);
  }
  section:has(.needs > :nth-child(5)) {
    flex-wrap: wrap;
  }
  @media (width < 1200px) {
    section {
      flex-wrap: wrap;
    }
  }
  dl {
    display: flex;
    gap: 22px;
    min-width: 0;
    margin-right: 14px;
    line-height: 1.3;
    white-space: nowrap;
  }
  .spare {
    overflow: hidden;
  }
  dd {
    font-size: 15px;
    font-weight: 600;
  }
  .debt {
    color: var(--error);
  }
  .needs {
    display: flex;
    flex: 1;
    gap: 6px;
  }
  .needs button {
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 12px;
    font-weight: 500;
    white-space: nowrap;
  }
  dd button {
    text-decoration: underline dotted var(--text-soft);
    text-underline-offset: 3px;
  }
  button:hover {
    text-decoration: underline;
  }
  input {
    width: 280px;
  }
</style>
