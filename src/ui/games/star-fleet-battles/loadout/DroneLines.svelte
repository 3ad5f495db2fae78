<!-- So many drones of each kind. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { sortBy } from 'es-toolkit';
  import { MAX, type Drones } from '../../../../games/star-fleet-battles/schema';
  import { droneRound } from '../../../../games/star-fleet-battles/ship/rounds';
  import { DRONE_TYPES, type DroneType } from '../../../../games/star-fleet-battles/tables/drones';
  import Button from '../../../controls/Button.svelte';
  import { getGoToAdded } from '../../../controls/go-to-row';
  import NumberField from '../../../controls/NumberField.svelte';
  import DronePicker from '../shared/DronePicker.svelte';

  const { lines, year, onchange }: { lines: readonly Drones[]; year: number; onchange: (lines: Drones[]) => void } =
    $props();
  const list = $props.id();
  const goToAdded = getGoToAdded();

  /** A type that is not there yet: of the first line's generation, and for choice a common one that keeps up with the year. */
  function nextType(): DroneType {
    const first = DRONE_TYPES[lines[0]?.drone.type ?? 'I'];
    const types = (Object.keys(DRONE_TYPES) as DroneType[]).map((type) => ({ type, ...DRONE_TYPES[type] }));
    const [best] = sortBy(types, [
      ({ type }) => lines.some(({ drone }) => drone.type === type),
      ({ x }) => x !== first.x,
      ({ dogfight }) => dogfight !== first.dogfight,
      ({ fixedSpeed, selfGuiding }) => Boolean(fixedSpeed ?? selfGuiding),
    ]);
    return best?.type ?? 'I';
  }

  /** Another kind starts at none, since a rack is usually full. */
  function add(): void {
    const added = `${list}-${lines.length}`;
    onchange([...lines, { drone: { type: nextType() }, count: lines.length > 0 ? 0 : 1 }]);
    void goToAdded(added);
  }
</script>

{#each lines as line, index (index)}
  {const { name, drone } = $derived(droneRound(line.drone, year))}
  <div class="cluster" data-part="{list}-{index}">
    <NumberField
      bare
      stepper
      label="Number of {name}s"
      max={MAX.rounds}
      value={line.count}
      onchange={(count) => onchange(lines.with(index, { ...line, count }))}
    />
    <DronePicker
      drone={line.drone}
      {year}
      onchange={(changed) => onchange(lines.with(index, { ...line, drone: changed }))}
    />
    <span class="hint">speed {drone.speed}, {drone.availability}</span>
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
