<script lang="ts">
  import { mapValues } from 'es-toolkit';
  import { pageOf } from '../../../../games/high-guard/editing/catalogue';
  import { isKnown, MOST, type Blueprint } from '../../../../games/high-guard/schema';
  import { ranksAboard, showRanks } from '../../../../games/high-guard/ship/ranks';
  import { showFigure, showTons } from '../../../../games/high-guard/ship/units';
  import { BERTH_KINDS, BERTHS } from '../../../../games/high-guard/tables/fittings';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Option } from '../../../controls/types';
  import AddPart from '../shared/AddPart.svelte';
  import { marked, shipBinder, subtotal, type Props } from '../shared/editing';
  import Parts from '../shared/Parts.svelte';
  import Usp from '../shared/Usp.svelte';
  import CraftUpdates from './CraftUpdates.svelte';

  const props: Props = $props();
  const { ship, edit, selected } = $derived(props);
  const { blueprint } = $derived(ship);
  const { crew: manning, quarters, cargo } = $derived(ship.evaluation.details);
  const ranks = $derived(ranksAboard(manning));
  const field = shipBinder(
    () => props,
    ({ blueprint }) => blueprint,
  );
  const crew = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.crew,
  );
  const passengers = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.passengers,
  );
  const berths = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.quarters ?? quarters,
  );
  const parts = $derived(blueprint.parts.filter((part) => isKnown(part) && pageOf(part) === 'crew'));

  const PROCEDURES: Option<Blueprint['crew']['procedure']>[] = [
    { value: 'standard', label: 'Standard, with the errata' },
    { value: 'shipyard-book-5', label: 'Shipyard, Book 5' },
    { value: 'shipyard-book-2', label: 'Shipyard, Book 2' },
  ];

  function sizeAutomatically(automatic: boolean): void {
    edit(automatic ? 'Size quarters automatically' : 'Size quarters by hand', (draft) => {
      if (automatic) delete draft.blueprint.quarters;
      else draft.blueprint.quarters = mapValues(quarters, (count) => Math.min(count, MOST.people));
    });
  }
</script>

<Usp {...props} />
<Section title="Carried craft">
  {#snippet aside()}
    <span class="hint figure">{subtotal(ship, 'Craft')}</span>
    <AddPart {...props} page="crew" />
  {/snippet}
  <Parts
    {...props}
    parts={parts.filter(({ kind }) => kind !== 'fitting')}
    none="None. Pick craft from the library, or type them in."
  />
  <CraftUpdates {ship} {edit} shelf={props.shelf} />
</Section>
<Section title="Crew" aside="{showFigure(manning.total)} aboard" {...marked(selected, 'crew', 'fighterSquadrons')}>
  <ul class="cluster plain-list" aria-label="Crew by section">
    {#each manning.sections as { name, people, working } (name)}
      <li title={working}><span class="soft">{name}</span> <b class="figure">{showFigure(people)}</b></li>
    {/each}
  </ul>
  {#if ranks}<p class="hint">{showRanks(ranks, manning.total)}.</p>{/if}
  <Fields>
    <NumberField {...crew('marines', 'Marines')} max={MOST.people} />
    <NumberField {...crew('others', 'Other crew')} max={MOST.people} />
    <NumberField
      {...crew('frozenWatches', 'Frozen watches')}
      max={MOST.count}
      help={blueprint.crew.procedure === 'standard'
        ? `Each replaces one of ${manning.damageSections} crew sections`
        : 'Each is half the crew'}
    />
    <NumberField
      {...field('fighterSquadrons', 'Fighter squadrons')}
      max={MOST.count}
      help="The last digit of the USP"
    />
    <Select {...crew('procedure', 'Crew procedure')} options={PROCEDURES} span={2} />
    {#if blueprint.crew.procedure === 'shipyard-book-5'}<Toggle
        {...crew('securityDetail', 'Security detail')}
        span={2}
      />{/if}
  </Fields>
</Section>
<Section
  title="Quarters and cargo"
  aside={subtotal(ship, 'Quarters')}
  {...marked(selected, ...BERTH_KINDS, 'leastCargo')}
>
  <Fields>
    <NumberField {...passengers('high', 'High passengers')} max={MOST.people} />
    <NumberField {...passengers('middle', 'Middle passengers')} max={MOST.people} />
    <NumberField {...passengers('low', 'Low passengers')} max={MOST.people} />
    <Toggle {...crew('singleRooms', 'Single rooms')} />
    {#each BERTH_KINDS as berth (berth)}
      <NumberField
        {...berths(berth, BERTHS[berth].name)}
        decimal={berth === 'staterooms'}
        disabled={!blueprint.quarters}
        max={MOST.people}
      />
    {/each}
    <Toggle
      label="Automatic"
      help="Size quarters to those aboard"
      value={!blueprint.quarters}
      onchange={sizeAutomatically}
    />
    <NumberField decimal {...field('leastCargo', 'Least cargo')} unit="t" max={MOST.tons} />
    <p class="hint left">
      {cargo.lt(0) ? `The hull is ${showTons(cargo.neg())} overfull.` : `${showTons(cargo)} left for cargo.`}
    </p>
  </Fields>
  <Parts {...props} parts={parts.filter(({ kind }) => kind === 'fitting')} />
</Section>

<style>
  ul {
    gap: 2px 12px;
  }
  .left {
    grid-column: span 3;
    line-height: var(--control-height);
  }
</style>
