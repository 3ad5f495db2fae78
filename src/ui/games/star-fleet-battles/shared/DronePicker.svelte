<!-- A drone's name, which opens its type, speed and modules. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { showDecimal } from '../../../../core/exact';
  import { plural } from '../../../../core/words';
  import type { Drone } from '../../../../games/star-fleet-battles/schema';
  import { droneRound, speedAvailability } from '../../../../games/star-fleet-battles/ship/rounds';
  import {
    DRONE_MODULES,
    DRONE_SPEEDS,
    DRONE_TYPES,
    type DroneModuleId,
    type DroneType,
  } from '../../../../games/star-fleet-battles/tables/drones';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import Popover from '../../../controls/Popover.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { choicesOf } from './fields';

  const { drone, year, onchange }: { drone: Drone; year: number; onchange: (drone: Drone) => void } = $props();
  const round = $derived(droneRound(drone, year));

  const TYPES = (Object.keys(DRONE_TYPES) as DroneType[]).map((value) => ({
    value,
    label: `${value} (${plural(DRONE_TYPES[value].spaces, 'space')})`,
    group: DRONE_TYPES[value].x ? 'X-drones' : undefined,
  }));
  const speeds = $derived([
    { value: undefined, label: 'Usual for the year' },
    ...DRONE_SPEEDS.filter((speed) => speed >= DRONE_TYPES[drone.type].speed).map((value) => ({
      value,
      label: `${value} (${speedAvailability(value, year)})`,
    })),
  ]);

  function setModule(module: DroneModuleId, on: boolean): void {
    const others = [...new Set(drone.modules)].filter((each) => each !== module);
    onchange({ ...drone, modules: on ? [...others, module] : others });
  }
</script>

<Popover label="Drone">
  {#snippet trigger(attributes)}
    <Button {...attributes} small aria-label="{round.name}: change">Type {round.short}<ChevronDown size={12} /></Button>
  {/snippet}
  <div class="drone">
    <Fields columns={2}>
      <Select
        label="Type"
        value={drone.type}
        options={TYPES}
        onchange={(type) => onchange({ type, modules: drone.modules })}
      />
      <Select
        label="Speed"
        disabled={round.drone.fixedSpeed}
        value={drone.speed}
        options={speeds}
        onchange={(speed) => onchange({ ...drone, speed })}
      />
    </Fields>
    <div class="modules">
      {#each choicesOf(DRONE_MODULES) as { value, label } (value)}
        <Toggle
          {label}
          help="{DRONE_MODULES[value].price} BPV, {DRONE_MODULES[value].availability}"
          value={drone.modules?.includes(value)}
          onchange={(on) => setModule(value, on)}
        />
      {/each}
    </div>
    <p class="hint">
      Speed {round.drone.speedFlown}{#if round.drone.warhead !== undefined}, warhead {round.drone.warhead}{/if}; {round
        .drone.availability}; {showDecimal(round.price)} BPV to buy.
    </p>
  </div>
</Popover>

<style>
  .drone {
    display: grid;
    gap: 6px;
    width: 370px;
  }
  .modules {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
</style>
