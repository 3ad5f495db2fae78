<!-- The one or two controls that stand in a part's row. -->
<script lang="ts">
  import { formBatteries, MOST_BATTERIES, turretsEach } from '../../../../games/high-guard/editing/edits';
  import {
    batteryOptions,
    spareComputerOptions,
    ratingOptions,
    spinalOptions,
  } from '../../../../games/high-guard/editing/options';
  import { TURRET_SIZES } from '../../../../games/high-guard/ship/weapons';
  import { MOST, type Blueprint, type KnownPart } from '../../../../games/high-guard/schema';
  import NumberField from '../../../controls/NumberField.svelte';
  import Select from '../../../controls/Select.svelte';
  import type { Edit } from '../../contract';
  import { binder, type Binder } from './editing';

  const { blueprint, part, edit }: { blueprint: Blueprint; part: KnownPart; edit: Edit<KnownPart> } = $props();

  const fieldsOf = <Part extends KnownPart>(own: Part): Binder<Part> =>
    binder<KnownPart, Part>(own, edit, (each) => each as Part);

  function regroup(batteries: number, each: number): void {
    edit('Change batteries', (draft) => draft.kind === 'turret' && formBatteries(draft, batteries, each));
  }
</script>

<div class="choice">
  {#if part.kind === 'spinal'}
    <Select bare {...fieldsOf(part)('code', 'Code')} options={spinalOptions(blueprint, part)} />
  {:else if part.kind === 'turret'}
    <Select
      bare
      label="Turrets in each battery"
      value={turretsEach(part)}
      options={batteryOptions(blueprint, part)}
      onchange={(each) => regroup(part.batteries, each)}
    />
  {:else if part.kind === 'empty-turret'}
    <Select
      bare
      {...fieldsOf(part)('sockets', 'Size')}
      options={TURRET_SIZES.map((label, value) => ({ value, label }))}
    />
  {:else if part.kind === 'spare-computer'}
    <Select bare {...fieldsOf(part)('model', 'Model')} options={spareComputerOptions(blueprint)} />
  {:else if part.kind === 'spare' && part.system !== 'powerPlant'}
    <Select
      bare
      {...fieldsOf(part)('rating', 'Rating')}
      options={ratingOptions(blueprint, part.system, part.rating).slice(1)}
    />
  {:else if part.kind === 'spare'}
    <NumberField bare stepper {...fieldsOf(part)('rating', 'Rating')} min={1} max={MOST.powerPlant} />
  {:else if part.kind === 'launch-tube'}
    <NumberField
      bare
      decimal
      {...fieldsOf(part)('craftTons', 'Largest craft')}
      unit="t craft"
      width={110}
      max={MOST.tons}
    />
  {:else if part.kind === 'tank'}
    <NumberField bare decimal {...fieldsOf(part)('tons', 'Tons of fuel')} unit="t" width={110} max={MOST.tons} />
  {/if}
</div>
{#if part.kind === 'turret'}
  <NumberField
    bare
    stepper
    label="Batteries"
    value={part.batteries}
    min={1}
    max={MOST_BATTERIES}
    onchange={(batteries) => regroup(batteries, turretsEach(part))}
  />
{:else if 'count' in part}
  <NumberField bare stepper {...fieldsOf(part)('count', 'Quantity')} min={1} max={MOST.count} />
{/if}

<style>
  .choice {
    flex: none;
    max-width: 210px;
  }
</style>
