<script lang="ts">
  import { range } from 'es-toolkit';
  import { changeSquadron, removeCraft } from '../../../../games/full-thrust/editing/loadout';
  import type { Squadron } from '../../../../games/full-thrust/schema';
  import { gunboatIcon } from '../../../../games/full-thrust/sheets/icons';
  import type { FittedPart, FittedSquadron } from '../../../../games/full-thrust/ship/details';
  import { GUNBOATS, SQUADRON } from '../../../../games/full-thrust/tables/craft';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Option } from '../../../controls/types';
  import { berthOptions, including, optionsOf, rowOf, type Editor } from '../shared/rows';

  const { editor, squadron, racks }: { editor: Editor; squadron: FittedSquadron; racks: FittedPart[] } = $props();
  const { boats } = $derived(squadron);
  const sole = $derived(boats.every((boat) => boat === boats[0]) ? boats[0] : undefined);

  const TYPES: Option<string | undefined>[] = Object.entries(GUNBOATS).map(([value, { name }]) => ({
    value,
    label: name,
  }));

  function change(changed: (squadron: Squadron) => unknown): void {
    editor.edit('Change gunboats', (draft) => changeSquadron(draft, squadron.id, changed));
  }
</script>

<PartRow
  {...rowOf(editor, squadron.id)}
  name={squadron.name}
  note={squadron.rack ? 'on a rack' : 'alongside'}
  icon={gunboatIcon(boats[0] ?? '')}
  onremove={() => editor.edit('Remove gunboats', (draft) => removeCraft(draft, squadron.id))}
>
  <Select
    bare
    label="Type of every boat"
    value={sole}
    options={including(TYPES, sole, 'Mixed')}
    onchange={(type) => type && change((draft) => draft.boats.fill(type))}
  />
  {#snippet details()}
    <Fields columns={3}>
      {#each range(SQUADRON.boats) as place (place)}
        <Select
          label="Boat {place + 1}"
          value={boats[place]}
          options={including([{ value: undefined, label: 'None' }, ...TYPES], boats[place])}
          onchange={(type) => change((draft) => draft.boats.splice(place, 1, ...(type ? [type] : [])))}
        />
      {/each}
      <Select
        label="Protection"
        value={squadron.protection}
        options={[{ value: undefined, label: 'None' }, ...optionsOf({ heavy: 'Heavy', screened: 'Screened' })]}
        onchange={(protection) =>
          change((draft) => (protection ? (draft.protection = protection) : delete draft.protection))}
      />
      <NumberField
        label="ECM level"
        stepper
        max={3}
        value={squadron.ecm}
        onchange={(ecm) => change((draft) => (draft.ecm = ecm))}
      />
      <Select
        label="Carried on"
        value={squadron.rack}
        options={berthOptions(racks, squadron.rack, 'No rack')}
        onchange={(rack) => change((draft) => (rack ? (draft.rack = rack) : delete draft.rack))}
      />
      <Toggle label="FTL" value={squadron.ftl} onchange={(ftl) => change((draft) => (draft.ftl = ftl))} />
    </Fields>
  {/snippet}
</PartRow>
