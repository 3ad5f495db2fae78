<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addRefit, addRefitBoxes, removeRefit } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { MAX, type Part, type Refit } from '../../../../games/star-fleet-battles/schema';
  import { describeGroup, kindOf } from '../../../../games/star-fleet-battles/ship/boxes';
  import { addRow } from '../../../controls/add-row';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import { getGoToRow } from '../../../controls/go-to-row';
  import NumberField from '../../../controls/NumberField.svelte';
  import Palette from '../../../controls/Palette.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import { setterOf, type Props } from '../shared/fields';
  import { kindItems } from '../shared/kind-items';
  import ShieldFields from './ShieldFields.svelte';

  const { ship, edit, selected, select }: Props = $props();
  const goToRow = getGoToRow();
  const hull = $derived(ship.blueprint);
  /** The group that the next part added to the open refit takes the place of. */
  let replaced = $derived<Part | undefined>((void selected, undefined));

  const describe = (part: Part): string =>
    `${part.count} ${describeGroup({ ...kindOf(part.kind, hull), arcs: part.arcs ?? [] })}`;

  function changesOf({ id }: Refit): string {
    return hull.parts
      .flatMap((part) =>
        part.addedBy === id ? [`+${describe(part)}`] : part.removedBy === id ? [`−${describe(part)}`] : [],
      )
      .join(', ');
  }

  function add(): void {
    const added = addRow(edit, 'Add refit', (draft) => addRefit(draft, 'New refit'));
    select(added);
    // For the pointer too: the row is the last of the tab, and would open below the window's edge.
    if (added) goToRow?.(added);
  }

  function addBoxes(refit: Refit, kind: string): string | undefined {
    const old = replaced;
    replaced = undefined;
    edit(`Change ${refit.name}`, (draft) => addRefitBoxes(draft, refit.id, kind, old));
    return hull.parts.findLast(({ addedBy }) => addedBy === refit.id)?.id;
  }
</script>

<Section title="Refits">
  {#snippet aside()}
    <Button small icon={Plus} disabled={hull.refits.length >= MAX.refits} onclick={add}>Add refit</Button>
  {/snippet}
  {#each hull.refits as refit (refit.id)}
    {const set = $derived(setterOf(edit, ({ blueprint }) => blueprint.refits.find(({ id }) => id === refit.id)))}
    {const replaceable = $derived(
      hull.parts.filter(({ addedBy, removedBy }) => addedBy !== refit.id && removedBy === undefined),
    )}
    <PartRow
      part={refit.id}
      name={refit.name}
      note={changesOf(refit)}
      {selected}
      {select}
      onremove={() => edit(`Remove ${refit.name}`, (draft) => removeRefit(draft, refit.id))}
    >
      <span class="hint">Y</span>
      <NumberField
        bare
        label="Year of {refit.name}"
        max={MAX.year}
        value={refit.year}
        onchange={(year) => set('Change refit year', { year })}
      />
      <NumberField
        bare
        decimal
        unit="BPV"
        width={76}
        label="BPV of {refit.name}"
        min={-MAX.bpv}
        max={MAX.bpv}
        value={refit.bpv}
        onchange={(bpv) => set('Change refit BPV', { bpv })}
      />
      {#snippet details()}
        <Fields>
          <TextField label="Name" value={refit.name} onchange={(name) => set('Rename refit', { name })} />
          <Select
            label="New boxes replace"
            span={2}
            value={replaced?.id}
            options={[
              { value: undefined, label: 'Nothing' },
              ...replaceable.map((part) => ({ value: part.id, label: describe(part) })),
            ]}
            onchange={(chosen) => (replaced = replaceable.find(({ id }) => id === chosen))}
          />
          <Palette
            label="New boxes"
            small={false}
            once
            items={() => kindItems(hull.customParts)}
            onpick={({ id }) => addBoxes(refit, id)}
          />
        </Fields>
        <ShieldFields
          label="Adds to"
          shields={refit.shields}
          onchange={(shields) => set('Change refit shields', { shields })}
        />
      {/snippet}
    </PartRow>
  {/each}
</Section>
