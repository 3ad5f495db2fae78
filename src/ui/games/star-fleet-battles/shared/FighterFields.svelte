<script lang="ts">
  import { MAX, type CustomPart, type Fighter } from '../../../../games/star-fleet-battles/schema';
  import { readGuns } from '../../../../games/star-fleet-battles/ship/fighter-guns';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Setter } from './fields';

  const { fighter, customParts, set }: { fighter: Fighter; customParts: CustomPart[]; set: Setter<Fighter> } = $props();
  const unread = $derived(readGuns(fighter, customParts).find(({ problem }) => problem));

  const FIGURES = [
    { key: 'bpv', label: 'BPV each', max: MAX.bpv, decimal: true },
    { key: 'speed', label: 'Speed', max: 32 },
    { key: 'damage', label: 'Damage', min: 1, max: 40 },
    { key: 'dogfight', label: 'Dogfight', min: -9, max: 9 },
    { key: 'droneSpaces', label: 'Drone spaces', max: 12 },
  ] as const;
  const FLAGS = [
    { key: 'asmMount', label: 'ASM mount' },
    { key: 'heavy', label: 'Heavy fighter' },
    { key: 'x', label: 'X-fighter' },
  ] as const;
</script>

<Fields columns={5}>
  <TextField
    label="Fighter's name"
    span={2}
    value={fighter.name}
    onchange={(name) => set('Rename fighter', { name })}
  />
  <TextField
    label="Weapons"
    span={3}
    value={fighter.weapons}
    onchange={(weapons) => set('Change fighter', { weapons })}
  />
  {#each FIGURES as { key, ...field } (key)}
    <NumberField {...field} value={fighter[key]} onchange={(value) => set('Change fighter', { [key]: value })} />
  {/each}
</Fields>
{#if unread}<p class="hint">The SSD has no table for “{unread.text}”. {unread.problem}</p>{/if}
<div class="cluster">
  {#each FLAGS as { key, label } (key)}
    <Toggle {label} value={fighter[key]} onchange={(on) => set('Change fighter', { [key]: on })} />
  {/each}
</div>
