<script lang="ts">
  import { MAX, type Rules, type Sfb } from '../../../games/star-fleet-battles/schema';
  import { SWITCHES, type Switch } from '../../../games/star-fleet-battles/tables/switches';
  import Fields from '../../controls/Fields.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Section from '../../controls/Section.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import type { RulesProps } from '../contract';
  import type { Setter } from './shared/fields';
  import ScenarioFields from './shared/ScenarioFields.svelte';

  const { rules, edit }: RulesProps<Sfb> = $props();
  const set: Setter<Rules> = (label, changes) => edit(label, (draft) => void Object.assign(draft, changes));

  const GROUPS = { house: 'House rules', optional: 'Optional ASM rules', alternate: 'Alternate ASM rules' };
  const KEYS = Object.keys(SWITCHES) as Switch[];
</script>

{#snippet toggle(key: Switch)}
  {const { name, rule } = $derived(SWITCHES[key])}
  <Toggle
    label="{name} ({rule})"
    value={rules[key]}
    onchange={(on) => set(`Switch ${on ? 'on' : 'off'}: ${name}`, { [key]: on })}
  />
{/snippet}

<Section title="Scenario">
  <Fields columns={5}>
    <NumberField label="Year" value={rules.year} max={MAX.year} onchange={(year) => set('Change year', { year })} />
    <ScenarioFields {rules} {set} />
  </Fields>
  <Fields columns={2}>{@render toggle('fractionalAccounting')}{@render toggle('patrolLimits')}</Fields>
</Section>

{#each Object.entries(GROUPS) as [group, title] (group)}
  <Section {title}>
    <Fields columns={1}>
      {#each KEYS.filter((key) => SWITCHES[key].group === group) as key (key)}{@render toggle(key)}{/each}
    </Fields>
  </Section>
{/each}

<Section title="Figures that the ASM rules leave open">
  <Fields columns={2}>
    <NumberField
      label="Spaces that a deck crew loads in a turn"
      decimal
      min={0.25}
      max={10}
      value={rules.deckCrewRate}
      onchange={(deckCrewRate) => set('Change deck crew rate', { deckCrewRate })}
    />
    <NumberField
      label="Price of a pod"
      unit="BPV"
      decimal
      max={MAX.bpv}
      value={rules.podBpv}
      onchange={(podBpv) => set('Change pod price', { podBpv })}
    />
  </Fields>
</Section>
