<!-- So many drones of each kind. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { anotherDrone } from '../../../../games/star-fleet-battles/editing/another-drone';
  import { MAX, type Drones, type SfbSpec } from '../../../../games/star-fleet-battles/schema';
  import type { Rack } from '../../../../games/star-fleet-battles/ship/racks';
  import { droneRound } from '../../../../games/star-fleet-battles/ship/rounds';
  import Button from '../../../controls/Button.svelte';
  import { getGoToAdded } from '../../../controls/go-to-row';
  import NumberField from '../../../controls/NumberField.svelte';
  import DronePicker from '../shared/DronePicker.svelte';

  interface Props {
    lines: readonly Drones[];
    /** Extra drones are in none. */
    rack?: Rack;
    ship: SfbSpec;
    onchange: (lines: Drones[]) => void;
  }

  const { lines, rack, ship, onchange }: Props = $props();
  const { year } = $derived(ship.rules);
  const list = $props.id();
  const goToAdded = getGoToAdded();

  function add(): void {
    const added = `${list}-${lines.length}`;
    onchange([...lines, anotherDrone(lines, rack, ship)]);
    void goToAdded(added);
  }
</script>

{#each lines as line, index (index)}
  {const { name, drone } = $derived(droneRound(line.drone, year))}
  <div class="cluster" data-part="{list}-{index}">
    <NumberField
      bare
      stepper
      label="Number of {name.replace('drone', 'drones')}"
      max={MAX.rounds}
      value={line.count}
      onchange={(count) => onchange(lines.with(index, { ...line, count }))}
    />
    <DronePicker
      drone={line.drone}
      {year}
      onchange={(changed) => onchange(lines.with(index, { ...line, drone: changed }))}
    />
    <span class="hint">speed {drone.speedFlown}, {drone.availability}</span>
    <Button small icon={X} label="Remove {name}s" onclick={() => onchange(lines.toSpliced(index, 1))} />
  </div>
{/each}
<div>
  <Button small look="quiet" icon={Plus} disabled={lines.length >= MAX.load} onclick={add}>
    {lines.length > 0 ? 'Another kind of drone' : 'Drones'}
  </Button>
</div>

<style>
  .hint {
    flex: 1;
  }
</style>
