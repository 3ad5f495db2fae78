<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import type { Snippet } from 'svelte';
  import type { Answer } from '../../games/tool-contract';
  import Button from '../controls/Button.svelte';
  import ChartView from '../controls/ChartView.svelte';
  import FirstRows from '../controls/FirstRows.svelte';
  import LongTable from '../controls/LongTable.svelte';
  import { reporting } from '../state/notices.svelte';
  import FindingList from '../workbench/FindingList.svelte';

  interface Props {
    /** Heads the answer on paper. */
    title: string;
    answer: Answer;
    /** What can be applied. */
    children?: Snippet;
    /** The tables would only repeat what can be applied. */
    withoutTables?: boolean;
  }

  const { title, answer, children, withoutTables = false }: Props = $props();

  const FIRST_FINDINGS = 10;

  async function save(): Promise<void> {
    await (await import('../print/actions')).saveAnswer(title, answer);
  }
</script>

{#snippet tables()}
  {#each withoutTables ? [] : answer.tables as table, index (index)}<LongTable {table} />{/each}
{/snippet}

<section aria-label="Answer" tabindex="-1">
  <header>
    <h3 aria-live="polite">{answer.headline}</h3>
    <Button small icon={FileDown} label="Save this answer as a PDF" onclick={() => reporting(save)} />
  </header>
  {#if answer.findings.length > 0}
    <FirstRows rows={answer.findings} first={FIRST_FINDINGS}>
      {#snippet children(findings)}<FindingList {findings} />{/snippet}
    </FirstRows>
  {/if}
  {@render children?.()}
  <!-- Where something is proposed, the tables say what; elsewhere the charts are the answer. -->
  {#if answer.proposals.length > 0}{@render tables()}{/if}
  {#each answer.charts as chart, index (index)}<ChartView {chart} />{/each}
  {#if answer.proposals.length === 0}{@render tables()}{/if}
  {#if answer.reasons.length > 0}
    <ul class="hint">
      {#each answer.reasons as reason, index (index)}<li>{reason}</li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px 14px;
    outline: none;
  }
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 8px;
  }
  h3 {
    font-size: 14px;
    font-weight: 600;
  }
  ul {
    padding-left: 16px;
  }
</style>
