<script lang="ts">
  import { sortBy } from 'es-toolkit';
  import { written } from '../../../campaign/ledger/entry';
  import { listPrices } from '../../../campaign/situation';
  import { exact, showDecimal, type Fraction } from '../../../core/exact';
  import type { Munition } from '../../../core/holder';
  import { MOST_MONEY } from '../../../games/logistics-common';
  import NumberField from '../../controls/NumberField.svelte';
  import Section from '../../controls/Section.svelte';
  import NotesTab from '../../workbench/NotesTab.svelte';
  import type { Office } from '../office.svelte';
  import SettingFields from '../shared/SettingFields.svelte';
  import Split from '../shared/Split.svelte';

  const { office }: { office: Office } = $props();
  const { logistics, campaign, vessels } = $derived(office.now);

  const GROUPS = ['Money', 'Supply', 'Yard', 'Calendar'] as const;
  // A craft that is aboard only as a ship is in no hangar's list, but is priced when another carrier is built.
  const carriers = $derived([...vessels.values()].filter(({ listed }) => listed.length > 0));
  const hangars = $derived(carriers.map(({ ship }) => ({ holders: logistics.holders(ship, []) })));
  const munitions = $derived(sortBy([...listPrices([...hangars, ...vessels.values()]).values()], ['name']));

  function priceOf({ id }: Munition): Fraction | undefined {
    const price = campaign.prices.find(({ munition }) => munition === id)?.price;
    return price === undefined ? undefined : exact(price);
  }

  function setPrice({ id, name }: Munition, price?: Fraction): void {
    const others = campaign.prices.filter(({ munition }) => munition !== id);
    office.edit(
      `Change the price of ${name}`,
      (draft) => (draft.prices = price ? [...others, { munition: id, price: written(price) }] : others),
    );
  }
</script>

<Split {office}>
  {#snippet left()}
    {#each GROUPS as group (group)}<Section title={group}><SettingFields {office} {group} /></Section>{/each}
    {#if munitions.length > 0}
      <Section title="Price of a round" aside="Leave blank for the rules’ price">
        {#each munitions as munition (munition.id)}
          <div>
            <span class="clipped" aria-hidden="true">{munition.name}</span>
            <NumberField
              bare
              decimal
              width={130}
              label="Price of {munition.name}"
              unit={logistics.money.unit}
              placeholder={showDecimal(munition.price, logistics.moneyPlaces)}
              max={MOST_MONEY}
              value={priceOf(munition)}
              onchange={(_, price) => setPrice(munition, price)}
              onclear={() => setPrice(munition)}
            />
          </div>
        {/each}
      </Section>
    {/if}
  {/snippet}
  {#snippet right()}
    <Section title="How the rules apply">
      <ul class="soft">
        {#each logistics.readings as reading (reading)}<li>{reading}</li>{/each}
        <li>The settings are the referee’s. A change applies from today, and alters nothing in the ledger.</li>
      </ul>
    </Section>
    <NotesTab session={office.desk.session} />
  {/snippet}
</Split>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  ul {
    display: grid;
    gap: 4px;
    padding-left: 16px;
    font-size: 12px;
  }
</style>
