<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MAX, type ChaffCondition } from '../../../../games/star-fleet-battles/schema';
  import Button from '../../../controls/Button.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Palette from '../../../controls/Palette.svelte';

  const { conditions, onchange }: { conditions: ChaffCondition[]; onchange: (conditions: ChaffCondition[]) => void } =
    $props();
  const list = $props.id();

  const KINDS: { id: string; name: string; condition: ChaffCondition }[] = [
    { id: 'impact', name: 'When a seeker is about to hit', condition: { when: 'impact' } },
    { id: 'crowd', name: 'When enough seekers are near', condition: { when: 'crowd', targets: 5, range: 5 } },
    { id: 'delay', name: 'A delay between packs', condition: { when: 'delay', impulses: 4 } },
    {
      id: 'near-target',
      name: 'Another delay near the target',
      condition: { when: 'near-target', range: 5, impulses: 1 },
    },
  ];
  const FIELDS = {
    targets: { label: 'Targets', min: 1, max: 99 },
    range: { label: 'Range', max: 35 },
    impulses: { label: 'Impulses', max: 99 },
  };

  function add(condition: ChaffCondition): string {
    const added = `${list}-${conditions.length}`;
    onchange([...conditions, condition]);
    return added;
  }
</script>

{#each conditions as condition, index (index)}
  {#snippet figure(key: keyof typeof FIELDS, value: number)}
    <NumberField
      bare
      width={40}
      {...FIELDS[key]}
      {value}
      onchange={(changed) => onchange(conditions.with(index, { ...condition, [key]: changed }))}
    />
  {/snippet}
  <div class="cluster" role="group" aria-label="Chaff condition {index + 1}" data-part="{list}-{index}">
    {#if condition.when === 'impact'}
      Drop chaff if a size class 7 unit could hit next impulse
    {:else if condition.when === 'crowd'}
      Drop chaff for {@render figure('targets', condition.targets)} size class 7 units within {@render figure(
        'range',
        condition.range,
      )}
    {:else}
      Wait {@render figure('impulses', condition.impulses)} impulses between packs
      {#if condition.when === 'near-target'}within {@render figure('range', condition.range)} of the target{/if}
    {/if}
    <Button
      small
      icon={X}
      label="Remove chaff condition {index + 1}"
      onclick={() => onchange(conditions.toSpliced(index, 1))}
    />
  </div>
{/each}
{#if conditions.length < MAX.load}
  <div>
    <Palette
      label="Chaff condition"
      look="quiet"
      align="start"
      once
      items={() => KINDS}
      onpick={({ condition }) => add(condition)}
    />
  </div>
{/if}
