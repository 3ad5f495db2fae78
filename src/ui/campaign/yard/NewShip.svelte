<script lang="ts">
  import type { Drawings } from '../../../campaign/schema';
  import { showMoney } from '../../../campaign/settings';
  import { priceOfNext, quoteBuild } from '../../../campaign/yard/quotes';
  import Fields from '../../controls/Fields.svelte';
  import { optionsOf } from '../../controls/options';
  import Section from '../../controls/Section.svelte';
  import Select from '../../controls/Select.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { attempt, type Office } from '../office.svelte';
  import QuoteView from '../shared/QuoteView.svelte';
  import DesignChoice from './DesignChoice.svelte';

  const { office }: { office: Office } = $props();
  const { now } = $derived(office);

  let drawings = $state.raw<Drawings>();
  let order = $state<{ name: string; fleet?: string; base?: string }>({ name: '' });

  const yards = $derived(now.campaign.bases.filter(({ kind }) => kind === 'base'));
  const fleet = $derived(now.campaign.fleets.find(({ id }) => id === order.fleet) ?? now.campaign.fleets[0]);
  const base = $derived(yards.find(({ id }) => id === order.base) ?? yards[0]);
</script>

<Section title="New ship">
  {#if !fleet || !base}
    <p class="hint">A new ship needs a base to be built at.</p>
  {:else}
    <div class="cluster">
      <DesignChoice
        {office}
        {fleet}
        label="Choose a design"
        priceOf={(design) => showMoney(now, priceOfNext(now, design, fleet))}
        onpick={(design) => (drawings = design)}
      />
      <b class="clipped">{drawings?.name}</b>
    </div>
    {#if drawings}
      {const design = $derived(drawings)}
      {const quote = $derived(attempt(() => quoteBuild(now, design, order.name, fleet, base)))}
      <QuoteView {office} label="Order the ship" {quote} onordered={() => ([drawings, order.name] = [undefined, ''])}>
        <Fields columns={3}>
          <TextField
            label="Name of the new ship"
            placeholder={typeof quote === 'string' ? undefined : quote.name}
            value={order.name}
            onchange={(name) => (order.name = name)}
          />
          <Select
            label="To join"
            value={fleet.id}
            options={optionsOf(now.campaign.fleets)}
            onchange={(id) => (order.fleet = id)}
          />
          <Select label="Built at" value={base.id} options={optionsOf(yards)} onchange={(id) => (order.base = id)} />
        </Fields>
      </QuoteView>
    {/if}
  {/if}
</Section>
