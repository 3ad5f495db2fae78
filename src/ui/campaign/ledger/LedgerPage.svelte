<!-- Every entry, the latest first. -->
<script lang="ts">
  import { capitalize, range } from 'es-toolkit';
  import { getAbortSignal } from 'svelte';
  import { ENTRY_KINDS, moneyOf, type EntryKind } from '../../../campaign/ledger/entry';
  import { showDay } from '../../../campaign/settings';
  import type { Fraction } from '../../../core/exact';
  import Button from '../../controls/Button.svelte';
  import RowList from '../../controls/RowList.svelte';
  import Select from '../../controls/Select.svelte';
  import { reporting } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';
  import Split from '../shared/Split.svelte';
  import EntryView from './EntryView.svelte';
  import { entriesFound } from './search';

  const { office }: { office: Office } = $props();
  const { now, shown } = $derived(office);
  const { ledger } = $derived(now.campaign);

  const KINDS = [
    { value: undefined, label: 'Every kind' },
    ...ENTRY_KINDS.map((value) => ({ value, label: capitalize(value) })),
  ];

  let kind = $state<EntryKind>();
  let query = $state('');
  let chosen = $state<number>();

  /** The numbers of the entries of that kind and with those words, once they have been looked through. */
  let found = $state.raw<number[]>();

  /** Entries count from 1. */
  const numbers = $derived(
    found?.filter((number) => number <= shown.books.entries) ?? range(shown.books.entries, 0, -1),
  );

  $effect(() => {
    if (!kind && !query.trim()) found = undefined;
    else void entriesFound(ledger, kind, query, getAbortSignal()).then((all) => (found = all ?? found));
  });

  const selected = $derived(numbers.includes(chosen ?? 0) ? chosen : numbers[0]);

  /** Always to the same places, so that the points line up. The last noughts are hidden, or 200.000 would read as thousands. */
  const column = $derived(
    new Intl.NumberFormat('en', {
      signDisplay: 'always',
      minimumFractionDigits: now.logistics.moneyPlaces,
      maximumFractionDigits: now.logistics.moneyPlaces,
    }),
  );
  const partsOf = (money: Fraction): string[] => column.format(money.valueOf()).split(/(\.?0+)$/);

  async function save(): Promise<void> {
    await (await import('../shared/spreadsheets')).saveLedger(office);
  }
</script>

<Split {office}>
  {#snippet left()}
    <header>
      <input
        class="input"
        type="search"
        aria-label="Search the ledger"
        placeholder="Search the ledger"
        bind:value={query}
      />
      <span class="kind">
        <Select bare label="Kind of entry" value={kind} options={KINDS} onchange={(next) => (kind = next)} />
      </span>
      <Button onclick={() => reporting(save)}>Export CSV</Button>
    </header>
    {#if numbers.length === 0}
      <p class="hint">{ledger.length > 0 ? 'Nothing matches.' : 'Nothing has been entered yet.'}</p>
    {:else}
      <RowList
        label="Entries"
        items={numbers}
        keyOf={(number) => number}
        size={30}
        current={selected}
        onmove={(number) => (chosen = number)}
      >
        {#snippet children(number, attributes)}
          {const entry = $derived(ledger[number - 1])}
          {#if entry}
            {const money = $derived(moneyOf(entry))}
            <div role="listitem">
              <button
                {...attributes}
                type="button"
                class={{ selected: number === selected }}
                aria-current={number === selected}
                onclick={() => (chosen = number)}
              >
                <span class="hint figure number">{number}</span>
                <span class="hint figure date">{showDay(now, entry.day)}</span>
                <span class={['clipped text', { reversed: shown.books.reversed.has(number) }]}>{entry.text}</span>
                {#if money.n !== 0n}
                  {const [digits, noughts] = $derived(partsOf(money))}
                  <span class={['figure', { gain: money.gt(0) }]}>{digits}<span class="noughts">{noughts}</span></span>
                {/if}
              </button>
            </div>
          {/if}
        {/snippet}
      </RowList>
    {/if}
  {/snippet}
  {#snippet right()}
    {#if selected !== undefined}<EntryView {office} number={selected} />{/if}
  {/snippet}
</Split>

<style>
  header {
    display: flex;
    gap: 6px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  .kind {
    flex: none;
    width: 120px;
  }
  p {
    padding: 12px 14px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 30px;
    padding: 0 14px 0 6px;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
  }
  button:hover {
    background: var(--hover);
  }
  button.selected {
    background: var(--accent-soft);
  }
  .number {
    min-width: 26px;
    text-align: right;
  }
  .date {
    min-width: 78px;
  }
  .text {
    flex: 1;
  }
  .reversed {
    color: var(--text-soft);
    text-decoration: line-through;
  }
  .noughts {
    visibility: hidden;
  }
  .gain {
    color: var(--good);
  }
</style>
