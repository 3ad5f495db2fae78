<script lang="ts">
  import { showDecimal } from '../../../../core/exact';
  import { plural } from '../../../../core/words';
  import { changeRack, copyOf, resetRack } from '../../../../games/star-fleet-battles/editing/edits';
  import { tradedRackId } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import {
    firesDrones,
    rackChoice,
    reloadsId,
    type Rack,
    type RackChoice,
  } from '../../../../games/star-fleet-battles/ship/racks';
  import { countOf, merged, spacesOf, type Stack } from '../../../../games/star-fleet-battles/ship/rounds';
  import { scatterPacksOf, takenBy } from '../../../../games/star-fleet-battles/ship/scatter-packs';
  import { speedPrice } from '../../../../games/star-fleet-battles/ship/totals';
  import { RACKS } from '../../../../games/star-fleet-battles/tables/drones';
  import Button from '../../../controls/Button.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import DronePicker from '../shared/DronePicker.svelte';
  import { setterOf, type Props } from '../shared/fields';
  import DroneLines from './DroneLines.svelte';

  const { ship, edit, selected, select }: Props = $props();
  const { findings } = $derived(ship.evaluation);
  const { launchers, extraDrones: bought, extraRounds } = $derived(ship.evaluation.details);
  const { year } = $derived(ship.rules);
  const racks = $derived(ship.evaluation.details.racks.filter(firesDrones));

  const describe = (stacks: readonly Stack[]): string =>
    stacks.map(({ round, count }) => `${count} ${round.short}`).join(', ') || 'none';

  function describeStock(all: readonly Stack[], left = all): string {
    const drawn = merged(all.map(({ round, count }) => ({ round, count: count - countOf(left, round) })));
    return describe(all) + (drawn.length > 0 ? `, of which ${describe(drawn)} on ASMs` : '');
  }

  function describeRack(rack: Rack): string {
    const price = speedPrice([rack]);
    return describeStock(rack.load, rack.left) + (price > 0 ? ` · ${showDecimal(price)} BPV for speed` : '');
  }

  function describeReloads({ id, reloads }: Rack): string {
    const packs = scatterPacksOf(ship.loadout, ship.evaluation.details);
    const taken = merged(reloads.map(({ round }) => ({ round, count: takenBy(packs, reloadsId(id), round.id) })));
    return describe(reloads) + (taken.length > 0 ? `, of which ${describe(taken)} start in scatter-pack shuttles` : '');
  }

  function load(those: readonly Rack[], changes: Partial<RackChoice>): void {
    edit('Load rack', (draft) => {
      for (const rack of those) changeRack(draft, rack, (choice) => Object.assign(choice, copyOf(changes)));
    });
  }
</script>

{#snippet loading(rack: Rack)}
  {const { drones, adds } = $derived(rackChoice(rack, ship))}
  {const alike = $derived(
    racks.filter((other) => other !== rack && other.type === rack.type && other.capacity === rack.capacity),
  )}
  <DroneLines lines={drones} {rack} {ship} onchange={(lines) => load([rack], { drones: lines })} />
  <div class="cluster">
    {#if adds > 0 || (rack.type && RACKS[rack.type].antiDrones)}
      <NumberField
        bare
        stepper
        label="ADD rounds"
        max={MAX.rounds}
        value={adds}
        onchange={(count) => load([rack], { adds: count })}
      />
      <span>ADD rounds</span>
    {/if}
    {#if alike.length > 0}
      <Button small onclick={() => load(alike, { drones, adds })}>Copy to {plural(alike.length, 'like rack')}</Button>
    {/if}
    <Button small onclick={() => edit('Reload rack', ({ loadout }) => resetRack(loadout, rack.id))}>Usual load</Button>
  </div>
  <p class="hint">Reloads: {describeReloads(rack)}.</p>
{/snippet}

{#snippet traded(rack: Rack)}
  {#each launchers.find(({ id }) => tradedRackId(id) === rack.id)?.trades ?? [] as { missile, label, drones } (missile)}
    {const set = $derived(
      setterOf(edit, ({ loadout }) => loadout.droneTrades.find((each) => each.missile === missile)),
    )}
    <div class="cluster">
      <span class="hint">For {label}</span>
      {#each drones as drone, index (index)}
        <DronePicker
          {drone}
          {year}
          onchange={(changed) => set('Change drone', { drones: drones.with(index, changed) })}
        />
      {/each}
    </div>
  {/each}
{/snippet}

<Section title="Drone racks">
  {#each racks as rack (rack.id)}
    <PartRow
      part={rack.id}
      name={rack.name}
      note={describeRack(rack)}
      cost="{showDecimal(spacesOf(rack.load))} of {rack.capacity} spaces"
      {findings}
      {selected}
      {select}
    >
      {#snippet details()}{@render (rack.kind === 'launcher' ? traded : loading)(rack)}{/snippet}
    </PartRow>
  {/each}
  <PartRow
    part="extra-drones"
    name="Extra drones"
    note={describeStock(bought, extraRounds)}
    {findings}
    {selected}
    {select}
  >
    {#snippet details()}
      <DroneLines
        lines={ship.loadout.extraDrones}
        {ship}
        onchange={(extraDrones) => setterOf(edit, (draft) => draft.loadout)('Change extra drones', { extraDrones })}
      />
    {/snippet}
  </PartRow>
  {#if speedPrice(racks) > 0}
    <p class="hint">
      Drones at the year's speed add {showDecimal(speedPrice(racks))} BPV to the total, outside the allowance.
    </p>
  {/if}
</Section>
