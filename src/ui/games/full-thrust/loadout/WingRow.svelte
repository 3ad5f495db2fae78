<script lang="ts">
  import { pickBy, xor } from 'es-toolkit';
  import { changeWing, removeCraft } from '../../../../games/full-thrust/editing/loadout';
  import { MOST, type Wing } from '../../../../games/full-thrust/schema';
  import { wingIcon } from '../../../../games/full-thrust/sheets/icons';
  import type { FittedPart, FittedWing } from '../../../../games/full-thrust/ship/details';
  import { constructionOf } from '../../../../games/full-thrust/ship/editions';
  import { WING_MODS, WING_TYPES } from '../../../../games/full-thrust/tables/craft';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { berthOptions, including, optionsOf, rowOf, type Editor } from '../shared/rows';

  const { editor, wing, hangars }: { editor: Editor; wing: FittedWing; hangars: FittedPart[] } = $props();
  const prices = $derived(constructionOf(editor.ship.blueprint).wings);
  const types = $derived(
    Object.keys(prices.types).map((value) => ({ value, label: WING_TYPES[value]?.name ?? value })),
  );
  const mods = $derived(optionsOf(pickBy(WING_MODS, (_, mod) => mod in prices.mods) as Record<string, string>));

  function change(changed: (wing: Wing) => unknown): void {
    editor.edit('Change wing', (draft) => changeWing(draft, wing.id, changed));
  }
</script>

<PartRow
  {...rowOf(editor, wing.id)}
  name={wing.name}
  note="{wing.craft} craft"
  icon={wingIcon(wing)}
  onremove={() => editor.edit('Remove wing', (draft) => removeCraft(draft, wing.id))}
>
  <Select
    bare
    label="Type of wing"
    value={wing.type}
    options={including(types, wing.type)}
    onchange={(type) => change((draft) => (draft.type = type))}
  />
  <NumberField
    bare
    stepper
    label="Wings"
    min={1}
    max={MOST.quantity}
    value={wing.quantity}
    onchange={(quantity) => change((draft) => (draft.quantity = quantity))}
  />
  {#snippet details()}
    <Fields columns={5}>
      {#each mods as { value, label } (value)}
        <Toggle
          {label}
          value={wing.mods.includes(value)}
          onchange={() => change((draft) => (draft.mods = xor(wing.mods, [value])))}
        />
      {/each}
    </Fields>
    <Select
      label="Carried in"
      value={wing.hangar}
      options={berthOptions(hangars, wing.hangar, 'Already launched')}
      onchange={(hangar) => change((draft) => (hangar ? (draft.hangar = hangar) : delete draft.hangar))}
    />
  {/snippet}
</PartRow>
