<script lang="ts">
  import { range, uniq } from 'es-toolkit';
  import { pageOf } from '../../../../games/high-guard/editing/catalogue';
  import { computerOptions } from '../../../../games/high-guard/editing/options';
  import { fitToTechLevel } from '../../../../games/high-guard/editing/tech-level';
  import { isKnown, MOST } from '../../../../games/high-guard/schema';
  import {
    CONFIGURATION_CODES,
    CONFIGURATIONS,
    HIGHEST_TECH_LEVEL,
    LOWEST_TECH_LEVEL,
    SMALLEST_SHIP,
  } from '../../../../games/high-guard/tables/hulls';
  import Button from '../../../controls/Button.svelte';
  import Callout from '../../../controls/Callout.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import EditorFoot from '../../../workbench/EditorFoot.svelte';
  import AddPart from '../shared/AddPart.svelte';
  import { clearable, marked, shipBinder, subtotal, type Props } from '../shared/editing';
  import Parts from '../shared/Parts.svelte';
  import Usp from '../shared/Usp.svelte';
  import Drives from './Drives.svelte';

  const props: Props = $props();
  const { ship, edit, selected } = $derived(props);
  const { blueprint, evaluation } = $derived(ship);
  const field = shipBinder(
    () => props,
    ({ blueprint }) => blueprint,
  );
  const fuel = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.fuel,
  );
  const { tons, techLevel, bridge, jump } = $derived(blueprint);

  const techLevels = $derived(uniq([...range(LOWEST_TECH_LEVEL, HIGHEST_TECH_LEVEL + 1), techLevel]));
</script>

<Usp {...props} />
<Section title="Hull" aside={subtotal(ship, 'Hull')} {...marked(selected, 'hull', 'armour')}>
  <Fields columns={6}>
    <NumberField
      decimal
      {...field('tons', 'Tonnage')}
      unit="t"
      min={1}
      max={MOST.tons}
      step={tons < SMALLEST_SHIP ? 1 : 100}
      span={2}
    />
    <Select {...field('techLevel', 'Tech level')} options={techLevels.map((value) => ({ value, label: `${value}` }))} />
    <Select
      {...field('configuration', 'Configuration')}
      options={CONFIGURATION_CODES.map((value) => ({ value, label: `${value} · ${CONFIGURATIONS[value].name}` }))}
      span={2}
    />
    <NumberField
      stepper
      {...field('armour', 'Armour')}
      max={MOST.armour}
      help="As bought. A planetoid's own is added to it."
    />
    <TextField {...field('role', 'Type')} span={3} />
    <TextField {...field('typeCode', 'Type code')} maxlength={MOST.typeCode} />
    <NumberField
      decimal
      {...clearable(field('budget', 'Budget'))}
      unit="MCr"
      placeholder="none"
      max={MOST.price}
      span={2}
    />
  </Fields>
  {#if evaluation.findings.some(({ code }) => code === 'TECHLEVEL')}
    <EditorFoot>
      <Callout tone="warning">
        Some parts are beyond TL {techLevel}.
        <Button
          small
          onclick={() => edit('Fit every part to the tech level', (draft) => fitToTechLevel(draft.blueprint))}
        >
          Step down or remove them
        </Button>
      </Callout>
    </EditorFoot>
  {/if}
</Section>
<Drives {ship} {edit} {selected} />
<Section title="Fuel" aside={subtotal(ship, 'Fuel')} {...marked(selected, 'fuel', 'scoops', 'purifier')}>
  <Fields columns={5}>
    <NumberField stepper decimal {...fuel('parsecs', 'Parsecs')} max={MOST.parsecs} />
    <NumberField decimal {...fuel('days', 'Days of power')} max={MOST.days} />
    <NumberField decimal {...fuel('extraTons', 'Extra fuel')} unit="t" max={MOST.tons} />
    <Toggle {...fuel('scoops', 'Scoops')} />
    <Toggle {...fuel('purifier', 'Purifier')} />
  </Fields>
</Section>
<Section title="Bridge and computer" aside={subtotal(ship, 'Controls')} {...marked(selected, 'computer', 'bridge')}>
  <Fields columns={5}>
    <Select
      bare
      {...field('computer', 'Computer')}
      options={[{ value: undefined, label: 'No computer' }, ...computerOptions({ tons, techLevel, bridge, jump })]}
      span={3}
    />
    <Toggle {...field('bridge', 'Bridge')} />
  </Fields>
</Section>
<Section title="Tanks, spares and your own parts">
  {#snippet aside()}<AddPart {...props} page="hull" />{/snippet}
  <Parts {...props} parts={blueprint.parts.filter((part) => !isKnown(part) || pageOf(part) === 'hull')} />
</Section>
