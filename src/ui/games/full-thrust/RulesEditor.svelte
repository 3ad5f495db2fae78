<script lang="ts">
  import { COMPOSITIONS } from '../../../games/full-thrust/fleet/composition';
  import type { FullThrust, Switch } from '../../../games/full-thrust/schema';
  import Fields from '../../controls/Fields.svelte';
  import Section from '../../controls/Section.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import Select from '../../controls/Select.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import type { RulesProps } from '../contract';
  import { optionsOf } from './shared/rows';

  const { rules, edit }: RulesProps<FullThrust> = $props();

  const SWITCHES: { key: Switch; label: string; about: string; within?: Switch }[] = [
    {
      key: 'missileSystem',
      label: 'Missile system',
      about: 'Launchers, with standard and ECM missiles in tens. By Ray.',
    },
    {
      key: 'batteryDefence',
      within: 'missileSystem',
      label: 'Batteries may fire at missiles',
      about: 'One die for each free C battery or class-1 beam.',
    },
    {
      key: 'ecmDecoys',
      within: 'missileSystem',
      label: 'ECM missiles are decoys',
      about: 'As written, one that survives attacks like any other. As a decoy it does not.',
    },
    {
      key: 'navalIntelligence',
      label: 'Naval intelligence report',
      about: 'Sensors and ECM in combat, sun bombs, bio-torpedoes and stored drone pods.',
    },
    {
      key: 'advancedMines',
      within: 'navalIntelligence',
      label: 'Advanced mines',
      about: 'Strategic defence mines, seeker-killer satellites and gravitic mines.',
    },
    { key: 'customSystems', label: "Players' own systems", about: 'Those defined in a pack or in a design.' },
  ];
</script>

<Section title="Battle">
  <Fields columns={3}>
    <Segmented
      label="Count points as"
      help="Combat points (CPV) correct the ordinary price (NPV) for a ship's size."
      value={rules.pricing}
      options={optionsOf({ npv: 'NPV', cpv: 'CPV' })}
      onchange={(pricing) => edit('Change points system', (draft) => (draft.pricing = pricing))}
    />
    <Select
      label="Fleet composition"
      span={2}
      value={rules.composition}
      options={optionsOf(COMPOSITIONS)}
      onchange={(composition) => edit('Change composition', (draft) => (draft.composition = composition))}
    />
  </Fields>
</Section>
<Section title="House rules">
  {#each SWITCHES as { key, label, about, within } (key)}
    <div class={{ within }}>
      <Toggle
        {label}
        value={rules[key]}
        disabled={within && !rules[within]}
        onchange={(on) => edit(`Switch ${on ? 'on' : 'off'}: ${label}`, (draft) => (draft[key] = on))}
      />
      <p class="hint">{about}</p>
    </div>
  {/each}
</Section>

<style>
  .within,
  div .hint {
    padding-left: 20px;
  }
</style>
