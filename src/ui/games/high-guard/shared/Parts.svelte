<!-- Rows for some of a design's parts. -->
<script lang="ts">
  import { plural } from '../../../../core/words';
  import { costOf } from '../../../../games/high-guard/editing/options';
  import { partItem } from '../../../../games/high-guard/ship/parts';
  import { batteriesOfPart } from '../../../../games/high-guard/ship/weapons';
  import {
    addPart,
    isKnown,
    MOST,
    removePart,
    type Blueprint,
    type KnownPart,
  } from '../../../../games/high-guard/schema';
  import { showFigure } from '../../../../games/high-guard/ship/units';
  import PartRow from '../../../controls/PartRow.svelte';
  import { partEditor, type Props } from './editing';
  import PartControls from './PartControls.svelte';
  import PartDetails from './PartDetails.svelte';

  const { ship, edit, selected, select, parts, none }: Props & { parts: Blueprint['parts']; none?: string } = $props();

  const DETAILED = ['bay', 'turret', 'mixed-turret', 'craft', 'tank', 'custom'];

  function nameOf(part: KnownPart): string {
    if (part.kind === 'craft') return part.name || 'Craft';
    return partItem(ship.blueprint, 'count' in part ? { ...part, count: 1 } : part).label;
  }

  function noteOn(part: KnownPart): string {
    const [batteries] = part.kind === 'bay' ? batteriesOfPart(part, ship.blueprint.techLevel) : [];
    const about = [
      batteries && `factor ${batteries.factor}`,
      part.kind === 'turret' && plural(part.batteries, 'battery', 'batteries'),
    ];
    const cost = costOf(partItem(ship.blueprint, part));
    if (part.kind === 'craft') return `${showFigure(part.tons)} t each; the space takes ${cost}`;
    return [...about, cost].filter(Boolean).join(' · ');
  }

  function copy(part: KnownPart): void {
    edit(`Copy ${nameOf(part)}`, ({ blueprint }) => void addPart(blueprint, part));
  }
</script>

{#each parts as part (part.id)}
  {const name = $derived(isKnown(part) ? nameOf(part) : `Unknown part: ${part.kind}`)}
  {const row = $derived({
    part: part.id,
    name,
    findings: ship.evaluation.findings,
    selected,
    select,
    onremove: () => edit(`Remove ${name}`, ({ blueprint }) => removePart(blueprint, part.id)),
  })}
  {#if isKnown(part)}
    {#snippet details()}<PartDetails {ship} {part} {edit} />{/snippet}
    <PartRow
      {...row}
      note={noteOn(part)}
      details={DETAILED.includes(part.kind) ? details : undefined}
      onduplicate={ship.blueprint.parts.length < MOST.parts ? () => copy(part) : undefined}
    >
      <PartControls blueprint={ship.blueprint} {part} edit={partEditor(edit, part)} />
    </PartRow>
  {:else}
    <PartRow {...row} note="Kept as it was found" />
  {/if}
{:else}
  {#if none}<p class="hint">{none}</p>{/if}
{/each}
