<script lang="ts">
  import { remove } from 'es-toolkit';
  import type { Squadron } from '../../../../games/star-fleet-battles/ship/fighters';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import type { Props } from '../shared/fields';

  const { ship, edit, selected, select }: Props = $props();

  function embark({ id, boxes }: Squadron, aboard: number): void {
    edit('Change fighters aboard', ({ loadout: { fightersLeft } }) => {
      remove(fightersLeft, ({ part }) => part === id);
      if (aboard < boxes) fightersLeft.push({ part: id, count: boxes - aboard });
    });
  }
</script>

<Section title="Fighters aboard">
  {#each ship.evaluation.details.squadrons as squadron (squadron.id)}
    {const { id, fighter, boxes, aboard } = $derived(squadron)}
    <PartRow
      part={id}
      name={fighter.name}
      note="{fighter.bpv} BPV each{fighter.asmMount ? ', with an ASM mount' : ''}"
      cost="of {boxes}"
      {selected}
      {select}
    >
      <NumberField
        bare
        stepper
        label="{fighter.name} aboard"
        max={boxes}
        value={aboard.length}
        onchange={(count) => embark(squadron, count)}
      />
    </PartRow>
  {/each}
</Section>
