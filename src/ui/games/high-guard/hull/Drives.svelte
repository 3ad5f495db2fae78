<script lang="ts">
  import { setDrive } from '../../../../games/high-guard/editing/edits';
  import { ratingOptions } from '../../../../games/high-guard/editing/options';
  import { MOST } from '../../../../games/high-guard/schema';
  import { SYSTEM_NAMES } from '../../../../games/high-guard/ship/parts';
  import { showTons } from '../../../../games/high-guard/ship/units';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import { marked, shipBinder, subtotal, type Props } from '../shared/editing';

  const props: Pick<Props, 'ship' | 'edit' | 'selected'> = $props();
  const { ship, edit, selected } = $derived(props);
  const { tons, techLevel } = $derived(ship.blueprint);
  const { withTanks } = $derived(ship.evaluation.details);
  const field = shipBinder(
    () => props,
    ({ blueprint }) => blueprint,
  );
</script>

<Section title="Drives" aside={subtotal(ship, 'Drives')} {...marked(selected, 'jump', 'maneuver', 'powerPlant')}>
  <Fields columns={3}>
    {#each ['jump', 'maneuver'] as const as drive (drive)}
      {const value = $derived(ship.blueprint[drive])}
      <Select
        label={SYSTEM_NAMES[drive]}
        {value}
        options={ratingOptions({ tons, techLevel }, drive, value)}
        onchange={(rating) => edit(`Change ${drive} drive`, (draft) => setDrive(draft.blueprint, drive, rating))}
      />
    {/each}
    <NumberField
      stepper
      decimal={ship.rules.fractionalPlants}
      {...field('powerPlant', 'Power plant')}
      max={MOST.powerPlant}
    />
  </Fields>
  {#if withTanks}
    <p class="hint">
      With tanks on: {showTons(withTanks.tons)}, jump-{withTanks.jump}, {withTanks.maneuver}-G, power plant-{withTanks.powerPlant},
      agility {withTanks.agility}.
    </p>
  {/if}
</Section>
