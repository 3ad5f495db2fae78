<script lang="ts">
  import { copyOf, removePart } from '../../../../games/star-fleet-battles/editing/edits';
  import { addPart, adopt } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { describeLaunchers } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { LAUNCHER_ARCS } from '../../../../games/star-fleet-battles/house-rules/asm/tables';
  import { MAX, type Part } from '../../../../games/star-fleet-battles/schema';
  import { kindOf } from '../../../../games/star-fleet-battles/ship/boxes';
  import { PLAIN_FIGHTER } from '../../../../games/star-fleet-battles/ship/fighters';
  import { mirrored } from '../../../../games/star-fleet-battles/tables/arcs';
  import { addRow } from '../../../controls/add-row';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import PackOriginal from '../../../controls/PackOriginal.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import ArcPicker from './ArcPicker.svelte';
  import CustomPartFields from './CustomPartFields.svelte';
  import { setterOf, type Props } from './fields';
  import FighterFields from './FighterFields.svelte';

  const { ship, edit, shelf, selected, select, part }: Props & { part: Part } = $props();
  const { refits } = $derived(ship.blueprint);
  const { system, custom } = $derived(kindOf(part.kind, ship.blueprint));
  const fighter = $derived(part.kind === 'fighter' ? (part.fighter ?? PLAIN_FIGHTER) : undefined);
  const name = $derived(fighter?.name || system.name);
  const launcher = $derived(part.kind === 'asm-launcher');
  const set = $derived(setterOf(edit, ({ blueprint }) => blueprint.parts.find(({ id }) => id === part.id)));
  const setCustom = $derived(
    setterOf(edit, ({ blueprint }) => blueprint.customParts.find(({ id }) => id === custom?.id)),
  );

  const note = $derived(
    [
      launcher && describeLaunchers(ship.evaluation.details.launchers, part.id),
      ...refits.flatMap(({ id, name }) =>
        id === part.addedBy ? [`added by ${name}`] : id === part.removedBy ? [`removed by ${name}`] : [],
      ),
      part.note,
    ]
      .filter(Boolean)
      .join('; '),
  );
  const refitChoices = $derived([
    { value: undefined, label: 'No refit' },
    ...refits.map(({ id, name }) => ({ value: id, label: name })),
  ]);

  /** Sheets are symmetric, so the copy of a side weapon goes on the other side. */
  function duplicate(): string | undefined {
    return addRow(edit, `Copy ${name}`, ({ blueprint }) =>
      addPart(blueprint, part.kind, copyOf({ ...part, arcs: part.arcs?.map(mirrored) })),
    );
  }
</script>

<PartRow
  part={part.id}
  {name}
  {note}
  findings={ship.evaluation.findings}
  {selected}
  {select}
  onduplicate={duplicate}
  onremove={() => edit(`Remove ${name}`, (draft) => removePart(draft, part.id))}
>
  {#if system.arc}
    <ArcPicker
      {name}
      arcs={part.arcs ?? []}
      only={launcher ? LAUNCHER_ARCS : undefined}
      onchange={(arcs) => set('Change arcs', { arcs })}
    />
  {/if}
  <NumberField
    bare
    stepper
    label="Boxes of {name}"
    min={1}
    max={MAX.boxes}
    value={part.count}
    onchange={(count) => set(`Change ${name}`, { count })}
  />
  {#snippet details()}
    <Fields>
      <TextField
        label="Footnote"
        value={part.note ?? ''}
        onchange={(text) => set('Change footnote', { note: text || undefined })}
      />
      {#if refits.length > 0}
        <Select
          label="Added by"
          value={part.addedBy}
          options={refitChoices}
          onchange={(addedBy) => set('Change refit', { addedBy })}
        />
        <Select
          label="Removed by"
          value={part.removedBy}
          options={refitChoices}
          onchange={(removedBy) => set('Change refit', { removedBy })}
        />
      {/if}
      {#if launcher || system.category === 'rack' || fighter?.droneSpaces}
        <NumberField
          label={launcher ? 'Reloads' : 'Reload sets'}
          placeholder="as usual"
          max={MAX.reloads}
          value={part.reloads}
          onchange={(reloads) => set('Change reloads', { reloads })}
          onclear={() => set('Change reloads', { reloads: undefined })}
        />
      {/if}
    </Fields>
    {#if fighter}
      <FighterFields
        {fighter}
        customParts={ship.blueprint.customParts}
        set={(label, changes) => set(label, { fighter: { ...fighter, ...changes } })}
      />
    {:else if custom}
      <TextField label="Name" value={custom.name} onchange={(text) => setCustom('Rename part', { name: text })} />
      <CustomPartFields part={custom} set={setCustom} />
      <PackOriginal
        {shelf}
        copy={custom}
        ontake={(label, original) => edit(label, ({ blueprint }) => adopt(blueprint, original))}
      />
    {/if}
  {/snippet}
</PartRow>
