<script lang="ts">
  import { advance } from '../../../campaign/calendar';
  import { showMoney } from '../../../campaign/settings';
  import { fundsLacking } from '../../../campaign/supply/stores';
  import type { Vessel } from '../../../campaign/vessel';
  import { quoteRepair, type Quote } from '../../../campaign/yard/quotes';
  import { breathe } from '../../../core/breathe';
  import { remembered } from '../../../core/remembered';
  import { plural } from '../../../core/words';
  import Button from '../../controls/Button.svelte';
  import Callout from '../../controls/Callout.svelte';
  import FirstRows from '../../controls/FirstRows.svelte';
  import Section from '../../controls/Section.svelte';
  import { madeLater } from '../../state/frames.svelte';
  import { attempt, type Office } from '../office.svelte';
  import AddFunds from '../shared/AddFunds.svelte';
  import Line from './Line.svelte';

  const { office, vessels }: { office: Office; vessels: Vessel[] } = $props();
  const { now } = $derived(office);

  const waiting = $derived(vessels.filter(({ damaged }) => damaged.length > 0));
  const quoteFor = (...some: Vessel[]): Quote | string => attempt(() => quoteRepair(now, ...some));

  /** For every ship that can be repaired. They are tried one by one only if some cannot. */
  const all = $derived.by(() => {
    const whole = waiting.length > 0 && quoteFor(...waiting);
    if (typeof whole !== 'string') return whole;
    const repairable = waiting.filter((vessel) => typeof quoteFor(vessel) !== 'string');
    return repairable.length > 0 && quoteFor(...repairable);
  });

  const ordered = remembered((quote: Quote) => quote.accept());
  const finished = remembered((quote: Quote) => advance(ordered(quote), quote.due - now.day));

  // To repair a large fleet and redraw the page is too much for one click, so the repairs are posted ahead of it.
  madeLater(
    () => all,
    async (quote) => {
      if (typeof quote !== 'object' || typeof attempt(() => ordered(quote)) === 'string') return;
      await breathe();
      if (quote === all) attempt(() => finished(quote));
    },
  );

  const showDays = ({ due }: Quote): string => plural(due - now.day, 'day');
</script>

<Section title="Repairs">
  {#if typeof all === 'object'}
    {const lacking = $derived(fundsLacking(now, all.price))}
    <Callout tone={lacking ? 'warning' : undefined}>
      <b>
        Repairs cost {showMoney(now, all.price)} and take {showDays(all)}.
        {#if lacking}The treasury holds only {showMoney(now, now.books.treasury)}.{/if}
      </b>
      <span class="cluster">
        <AddFunds {office} price={all.price} />
        <Button onclick={() => office.run('Repair all', () => ordered(all))}>Repair all</Button>
        <Button data-next="first" look="primary" onclick={() => office.run('Repair and advance', () => finished(all))}>
          Repair and advance {showDays(all)}
        </Button>
      </span>
    </Callout>
  {/if}
  <FirstRows rows={waiting} first={8}>
    {#snippet children(shown)}
      <div>
        {#each shown as vessel (vessel.id)}
          {const { name, damaged, boxes } = $derived(vessel)}
          {const quote = $derived(quoteFor(vessel))}
          <Line {name} note="{damaged.length} of {boxes} boxes">
            {#if typeof quote === 'string'}
              <span class="hint clipped" title={quote}>{quote}</span>
            {:else}
              <span class="figure" title={quote.lines[0]?.working}>
                {showMoney(now, quote.price)}, {showDays(quote)}
              </span>
              <Button small aria-label="Repair {name}" onclick={() => office.run(`Repair ${name}`, quote.accept)}>
                Repair
              </Button>
            {/if}
          </Line>
        {:else}
          <p class="hint">No ship is waiting for repair.</p>
        {/each}
      </div>
    {/snippet}
  </FirstRows>
</Section>

<style>
  b {
    font-size: 13px;
    font-weight: 600;
  }
</style>
