<!-- The one or two controls that stand in a part's row. -->
<script lang="ts">
  import { formBatteries, MOST_BATTERIES, setBatteries } from '../../../../games/high-guard/editing/edits';
  import {
    batteryOptions,
    spareComputerOptions,
    ratingOptions,
    spinalOptions,
  } from '../../../../games/high-guard/editing/options';
  import { MOST, type KnownPart, type Part } from '../../../../games/high-guard/schema';
  import type { Hull } from '../../../../games/high-guard/ship/hull';
  import { TURRET_SIZES, turretsEach } from '../../../../games/high-guard/ship/weapons';
  import NumberField from '../../../controls/NumberField.svelte';
  import Select from '../../../controls/Select.svelte';
  import { partBinder, partEditor, type Props } from './editing';

  const { hull, part, edit }: { hull: Hull; part: KnownPart; edit: Props['edit'] } = $props();

  function regroup(turret: Part<'turret'>, change: (draft: Part<'turret'>) => void): void {
    partEditor(edit, turret)('Change batteries', change);
  }
</script>

<div class="choice">
  {#if part.kind === 'spinal'}
    <Select bare {...partBinder(edit, part)('code', 'Code')} options={spinalOptions(hull, part)} />
  {:else if part.kind === 'turret'}
    <Select
      bare
      label="Turrets in each battery"
      value={turretsEach(part)}
      options={batteryOptions(hull, part)}
      onchange={(each) => regroup(part, (draft) => formBatteries(draft, draft.batteries, each))}
    />
  {:else if part.kind === 'empty-turret'}
    <Select
      bare
      {...partBinder(edit, part)('sockets', 'Size')}
      options={TURRET_SIZES.map((label, value) => ({ value, label }))}
    />
  {:else if part.kind === 'spare-computer'}
    <Select bare {...partBinder(edit, part)('model', 'Model')} options={spareComputerOptions(hull)} />
  {:else if part.kind === 'spare' && part.system !== 'powerPlant'}
    <Select
      bare
      {...partBinder(edit, part)('rating', 'Rating')}
      options={ratingOptions(hull, part.system, part.rating).slice(1)}
    />
  {:else if part.kind === 'spare'}
    <NumberField bare stepper {...partBinder(edit, part)('rating', 'Rating')} min={1} max={MOST.powerPlant} />
  {:else if part.kind === 'launch-tube'}
    <NumberField
      bare
      decimal
      {...partBinder(edit, part)('craftTons', 'Largest craft')}
      unit="t craft"
      width={110}
      max={MOST.tons}
    />
  {:else if part.kind === 'tank'}
    <NumberField
      bare
      decimal
      {...partBinder(edit, part)('tons', 'Tons of fuel')}
      unit="t"
      width={110}
      max={MOST.tons}
    />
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
    onchange={(batteries) => regroup(part, (draft) => setBatteries(draft, batteries))}
  />
{:else if 'count' in part}
  <NumberField bare stepper {...partBinder(edit, part)('count', 'Quantity')} min={1} max={MOST.count} />
{/if}

<style>
  .choice {
    flex: none;
    max-width: 210px;
  }
</style>
