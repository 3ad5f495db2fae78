<script lang="ts">
  import { booksOf } from '../../../campaign/ledger/books';
  import { reverse } from '../../../campaign/ledger/correction';
  import { moneyOf, type LedgerEntry } from '../../../campaign/ledger/entry';
  import { entryTables } from '../../../campaign/reports/ledger-rows';
  import { showDay, showMoney } from '../../../campaign/settings';
  import Button from '../../controls/Button.svelte';
  import LongTable from '../../controls/LongTable.svelte';
  import Section from '../../controls/Section.svelte';
  import type { Office } from '../office.svelte';

  /** Entries count from 1. */
  const { office, number }: { office: Office; number: number } = $props();
  const { now } = $derived(office);

  const entry = $derived(now.campaign.ledger[number - 1] as LedgerEntry);
  const money = $derived(moneyOf(entry));
  const reversed = $derived(now.books.reversed.has(number));

  function lookBack(): void {
    office.page = 'readiness';
    office.lookAt(entry.day);
  }
</script>

<Section title="Entry {number} · {showDay(now, entry.day)}">
  {#snippet aside()}
    {#if entry.day < now.day}<Button small onclick={lookBack}>Show that day</Button>{/if}
    {#if !reversed && !entry.reverses}
      <Button
        small
        title="Posts a correcting entry that does the opposite. Both stay in the ledger."
        onclick={() => office.run(`Take back entry ${number}`, (before) => reverse(before, number))}
      >
        Take back
      </Button>
    {/if}
  {/snippet}
  <p><b>{entry.text}</b></p>
  {#if entry.notes}<p class="notes">{entry.notes}</p>{/if}
  <p class="hint">
    {#if reversed}A later entry takes this back.{/if}
    {#if money.n !== 0n}{money.gt(0) ? 'Received' : 'Paid'} {showMoney(now, money.abs())}.{/if}
    The treasury then held {showMoney(now, booksOf(now.campaign.ledger, number).treasury)}.
  </p>
  {#each entryTables(now, number) as table (table.title)}<LongTable {table} />{/each}
</Section>

<style>
  p {
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 600;
  }
  .notes {
    white-space: pre-wrap;
  }
</style>
