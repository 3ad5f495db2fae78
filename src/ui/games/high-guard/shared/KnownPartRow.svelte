<script lang="ts">
  import { noteOn } from '../../../../games/high-guard/editing/options';
  import { addPart, MOST, removePart, type KnownPart } from '../../../../games/high-guard/schema';
  import { partName } from '../../../../games/high-guard/ship/parts';
  import { addRow } from '../../../controls/add-row';
  import PartRow from '../../../controls/PartRow.svelte';
  import type { Props } from './editing';
  import PartControls from './PartControls.svelte';
  import PartDetails from './PartDetails.svelte';

  const { ship, edit, shelf, selected, select, part }: Props & { part: KnownPart } = $props();
  const { tons, techLevel, parts } = $derived(ship.blueprint);
  const name = $derived(partName(ship.blueprint, part));

  const DETAILED = ['bay', 'turret', 'mixed-turret', 'craft', 'tank', 'custom'];

  const copy = (): string | undefined => addRow(edit, `Copy ${name}`, ({ blueprint }) => addPart(blueprint, part));
</script>

{#snippet details()}<PartDetails {ship} {part} {edit} {shelf} />{/snippet}
<PartRow
  part={part.id}
  {name}
  note={noteOn(ship.blueprint, part)}
  findings={ship.evaluation.findings}
  {selected}
  {select}
  details={DETAILED.includes(part.kind) ? details : undefined}
  onduplicate={parts.length < MOST.parts ? copy : undefined}
  onremove={() => edit(`Remove ${name}`, ({ blueprint }) => removePart(blueprint, part.id))}
>
  <PartControls hull={{ tons, techLevel }} {part} {edit} />
</PartRow>
