<script lang="ts">
  import { xor } from 'es-toolkit';
  import { MOST, RACES, type CustomSystem } from '../../../../games/full-thrust/schema';
  import { CONSTRUCTIONS } from '../../../../games/full-thrust/ship/editions';
  import { GROUPS } from '../../../../games/full-thrust/tables/kind';
  import { RACE_NAMES } from '../../../../games/full-thrust/tables/races';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Edit } from '../../contract';
  import { including, optionsOf } from './rows';

  const { system, edit }: { system: CustomSystem; edit: Edit<CustomSystem> } = $props();

  const KINDS = new Map(CONSTRUCTIONS.toReversed().flatMap(({ kinds }) => Object.entries(kinds)));
  const ICONS = [
    { value: undefined, label: 'Its letters' },
    ...[...KINDS]
      .filter(([, kind]) => !kind.unlisted)
      .map(([value, kind]) => ({ value, label: kind.name, group: GROUPS[kind.group] })),
  ];

  const toHalves = (amount: number): number => Math.round(amount * 2) / 2;
  const change = (what: string, fields: Partial<CustomSystem>): void =>
    edit(`Change ${what}`, (draft) => Object.assign(draft, fields));
</script>

<Fields>
  <NumberField
    label="System mass"
    decimal
    max={MOST.mass}
    value={system.mass.amount}
    onchange={(amount) => change('mass', { mass: { ...system.mass, amount: toHalves(amount) } })}
  />
  <Select
    label="Mass is"
    value={system.mass.by}
    options={optionsOf({ fixed: 'Fixed', percent: '% of the hull' })}
    onchange={(by) => change('mass', { mass: { ...system.mass, by } })}
  />
  <NumberField
    label="System points"
    decimal
    max={MOST.points}
    value={system.points.amount}
    onchange={(amount) => change('points', { points: { ...system.points, amount: toHalves(amount) } })}
  />
  <Select
    label="Points are"
    value={system.points.by}
    options={optionsOf({ fixed: 'Fixed', mass: 'For each mass' })}
    onchange={(by) => change('points', { points: { ...system.points, by } })}
  />
  <TextField
    label="Letters"
    maxlength={3}
    value={system.letters}
    onchange={(letters) => change('letters', { letters })}
  />
  <Select
    label="Icon"
    value={system.icon}
    options={including(ICONS, system.icon)}
    onchange={(icon) => edit('Change icon', (draft) => (icon ? (draft.icon = icon) : delete draft.icon))}
  />
  <NumberField
    label="Arcs covered"
    help="0 if it has no arcs"
    stepper
    max={6}
    value={system.arcs}
    onchange={(arcs) => change('arcs', { arcs })}
  />
  <NumberField
    label="Shots"
    help="0 if it never runs out"
    stepper
    max={MOST.shots}
    value={system.ammunition}
    onchange={(ammunition) => change('shots', { ammunition })}
  />
</Fields>
<div class="cluster races" role="group" aria-label="Only for these races">
  <span class="hint">Only for</span>
  {#each RACES as race (race)}
    <Toggle
      label={RACE_NAMES[race]}
      value={system.races.includes(race)}
      onchange={() => change('races', { races: xor(system.races, [race]) })}
    />
  {/each}
</div>
<TextField
  label="Text for the reference card"
  rows={3}
  maxlength={MOST.text}
  value={system.text}
  onchange={(text) => change('card text', { text })}
/>

<style>
  .races {
    gap: 0 14px;
  }
</style>
