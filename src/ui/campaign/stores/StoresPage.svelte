<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Base } from '../../../campaign/schema';
  import { newBase } from '../../../campaign/supply/stores';
  import { LIMITS } from '../../../core/fields';
  import Button from '../../controls/Button.svelte';
  import Section from '../../controls/Section.svelte';
  import { reporting } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';
  import FundsForm from '../shared/FundsForm.svelte';
  import Split from '../shared/Split.svelte';
  import BaseStock from './BaseStock.svelte';
  import MoveForm from './MoveForm.svelte';

  const { office }: { office: Office } = $props();
  const { bases } = $derived(office.now.campaign);

  const spreadsheets = (): Promise<typeof import('../shared/spreadsheets')> => import('../shared/spreadsheets');

  function add(kind: Base['kind']): void {
    if (bases.length < LIMITS.parts) office.edit(`Add a ${kind}`, (draft) => draft.bases.push(newBase(bases, kind)));
  }
</script>

<Split {office}>
  {#snippet left()}
    {#each bases as base (base.id)}<BaseStock {office} {base} />{/each}
    <div class="cluster">
      <Button small icon={Plus} onclick={() => add('base')}>Add a base</Button>
      <Button small icon={Plus} onclick={() => add('depot')}>Add a depot</Button>
      <span class="hint">A base sells rounds and has a yard. A depot only holds what is sent to it.</span>
    </div>
  {/snippet}
  {#snippet right()}
    {#if !office.isPast}
      <Section title="Rounds"><MoveForm {office} /></Section>
      <Section title="Money"><FundsForm {office} /></Section>
    {/if}
    <Section title="Spreadsheets">
      <p class="hint">
        A sheet with the headings Base, Munition and Count sets those stocks. An export has the right form.
      </p>
      <p class="cluster">
        <Button onclick={() => reporting(async () => (await spreadsheets()).readStocks(office))}>Import stocks…</Button>
        <Button onclick={() => reporting(async () => (await spreadsheets()).saveStocks(office))}>Export stocks</Button>
      </p>
    </Section>
  {/snippet}
</Split>

<style>
  div {
    padding: 10px 14px;
  }
</style>
