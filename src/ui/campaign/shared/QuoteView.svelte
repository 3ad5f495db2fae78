<!-- The yard's price and date for a job, or why it will not take it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { showDay, showMoney } from '../../../campaign/settings';
  import type { Quote } from '../../../campaign/yard/quotes';
  import { plural } from '../../../core/words';
  import Button from '../../controls/Button.svelte';
  import Callout from '../../controls/Callout.svelte';
  import DataTable from '../../controls/DataTable.svelte';
  import type { Office } from '../office.svelte';
  import AddFunds from './AddFunds.svelte';
  import Form from './Form.svelte';

  interface Props {
    office: Office;
    quote: Quote | string;
    /** "Order the refit". */
    label: string;
    onordered: () => void;
    /** Fields of the order, from which Enter sends it. */
    children?: Snippet;
  }

  const { office, quote, label, onordered, children }: Props = $props();
  const { now } = $derived(office);
  const COLUMNS = [{ heading: 'Work' }, { heading: '' }, { heading: 'Price', align: 'end' as const }];

  function order(): void {
    if (typeof quote !== 'string' && office.run(label, quote.accept)) onordered();
  }
</script>

{#if children}<Form onsend={order}>{@render children()}</Form>{/if}
{#if typeof quote === 'string'}
  <Callout>{quote}</Callout>
{:else}
  {const rows = $derived(
    [...quote.lines, { label: 'In all', amount: quote.price }].map((line) => [
      line.label,
      line.working ?? '',
      showMoney(now, line.amount),
    ]),
  )}
  <div class="lines"><DataTable totals table={{ columns: COLUMNS, rows }} /></div>
  {#each quote.warnings as warning, index (index)}<Callout tone="warning">{warning}</Callout>{/each}
  <div class="order">
    <p class="hint">
      Ready on {showDay(now, quote.due)}, in {plural(quote.due - now.day, 'day')}. Paid {quote.instalments
        ? 'as the work goes on'
        : 'today'}.
    </p>
    <span class="cluster">
      {#if !quote.instalments}<AddFunds {office} price={quote.price} />{/if}
      <Button look="primary" onclick={order}>{label}</Button>
    </span>
  </div>
{/if}

<style>
  /* Where room is short the lines scroll, and the total, the warnings and the button stay in view. */
  .lines {
    display: grid;
    min-height: 64px;
  }
  .lines :global(tbody tr:last-child) {
    position: sticky;
    bottom: 0;
    background: var(--surface);
    box-shadow: 0 -1px var(--line);
  }
  .order {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
</style>
