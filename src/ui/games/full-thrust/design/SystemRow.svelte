<script lang="ts">
  import { arcsAfterClick } from '../../../../games/full-thrust/editing/arcs';
  import { changePart, copyPart, removePart, setQuantity } from '../../../../games/full-thrust/editing/parts';
  import { MOST } from '../../../../games/full-thrust/schema';
  import { partIcon } from '../../../../games/full-thrust/sheets/icons';
  import type { FittedPart } from '../../../../games/full-thrust/ship/details';
  import { inSentence, mountingOf } from '../../../../games/full-thrust/ship/parts';
  import { showArcs } from '../../../../games/full-thrust/tables/arcs';
  import { addRow } from '../../../controls/add-row';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import { rowOf, type Editor } from '../shared/rows';
  import ArcRing from './ArcRing.svelte';
  import { loadOf } from './loads';
  import PartOptions from './PartOptions.svelte';

  const { editor, part }: { editor: Editor; part: FittedPart } = $props();
  const { ship, edit } = $derived(editor);
  const { id, name, entry, arcs } = $derived(part);
  const noun = $derived(inSentence(name));
  const mounting = $derived(entry?.mounts && mountingOf(ship.blueprint, entry, part.part));

  const note = $derived(
    [
      part.turret ? 'in a turret' : arcs.length > 0 && showArcs(ship.evaluation.details.ring, arcs),
      ...part.options.map((option) => inSentence(entry?.options?.[option] ?? '')),
      loadOf(ship, part),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<PartRow
  {...rowOf(editor, id)}
  {name}
  {note}
  icon={partIcon(part, ship.blueprint)}
  onduplicate={() => addRow(edit, `Copy ${noun}`, (draft) => copyPart(draft, id))}
  onremove={() => edit(`Remove ${noun}`, (draft) => removePart(draft, id))}
>
  {#if mounting && arcs.length > 0}
    <ArcRing
      {arcs}
      compass={mounting}
      onpick={(arc) =>
        edit('Change arcs', (draft) => changePart(draft, id, { arcs: [...arcsAfterClick(mounting, arcs, arc)] }))}
    />
  {/if}
  {#if entry?.capacity}
    <span class="hint" aria-hidden="true">{entry.capacity.label}</span>
    <NumberField
      bare
      stepper
      label={entry.capacity.label}
      step={entry.capacity.step}
      max={MOST.capacity}
      value={part.capacity}
      onchange={(capacity) => edit(`Resize ${noun}`, (draft) => changePart(draft, id, { capacity }))}
    />
  {/if}
  {#if part.quantity > 1 || !(entry?.single || entry?.capacity)}
    <NumberField
      bare
      stepper
      label="Quantity"
      min={1}
      max={MOST.quantity}
      value={part.quantity}
      onchange={(quantity) => edit('Change quantity', (draft) => setQuantity(draft, id, quantity))}
    />
  {:else if !entry.capacity}
    <span class="no-quantity"></span>
  {/if}
  {#snippet details()}<PartOptions {editor} {part} />{/snippet}
</PartRow>

<style>
  .no-quantity {
    width: 80px;
  }
</style>
