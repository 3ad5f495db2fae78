<!-- Hull, armour and drives. A control is shown where the edition has it; findings mend what is left from another. -->
<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Orbit from '@lucide/svelte/icons/orbit';
  import Shield from '@lucide/svelte/icons/shield';
  import { plural } from '../../../../core/words';
  import { setArmour, setFtl } from '../../../../games/full-thrust/editing/hull';
  import { MOST, type Blueprint } from '../../../../games/full-thrust/schema';
  import { FRAME } from '../../../../games/full-thrust/ship/details';
  import { constructionOf } from '../../../../games/full-thrust/ship/editions';
  import type { Feature } from '../../../../games/full-thrust/ship/editions/construction';
  import { HULL_STRENGTHS } from '../../../../games/full-thrust/tables/types';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Icon } from '../../../controls/types';
  import { including, rowOf, type Editor } from '../shared/rows';
  import ArmourLayers from './ArmourLayers.svelte';
  import { resize, strengthMeant } from './hull-strength.svelte';
  import HullOptions from './HullOptions.svelte';

  const { editor }: { editor: Editor } = $props();
  const { ship, edit } = $derived(editor);
  const { blueprint } = $derived(ship);
  const { details } = $derived(ship.evaluation);
  const construction = $derived(constructionOf(blueprint));
  const has = (feature: Feature): boolean => construction.features.includes(feature);
  const living = $derived(details.power !== undefined);
  const strength = $derived(strengthMeant(blueprint));
  const ftlNote = ({ advanced, tow }: NonNullable<Blueprint['ftl']>): string =>
    [advanced && 'advanced', tow > 0 && 'tug'].filter(Boolean).join(' · ');
  const STRENGTHS = Object.entries(HULL_STRENGTHS).map(([label, value]) => ({
    label,
    value: value as number | undefined,
  }));
</script>

{#snippet glyph(Glyph: Icon)}<span class="glyph soft"><Glyph size={17} /></span>{/snippet}
{#snippet hullOptions()}<HullOptions {editor} {has} />{/snippet}
{#snippet layers()}<ArmourLayers {editor} regenerates={has('regenerating')} />{/snippet}
{#snippet ftlOptions()}
  <Fields columns={3}>
    {#if construction.id === 'second'}
      <Toggle
        label="Tug"
        value={Boolean(blueprint.ftl?.tow)}
        onchange={(tug) => edit('Change tug', (draft) => setFtl(draft, { tow: tug ? blueprint.mass : 0 }))}
      />
    {:else}
      <NumberField
        label="Mass to tow"
        step={5}
        max={MOST.mass}
        value={blueprint.ftl?.tow}
        onchange={(tow) => edit('Change tow', (draft) => setFtl(draft, { tow }))}
      />
    {/if}
    {#if has('advancedFtl')}
      <Toggle
        label="Advanced FTL"
        value={blueprint.ftl?.advanced}
        onchange={(advanced) => edit('Change FTL', (draft) => setFtl(draft, { advanced }))}
      />
    {/if}
  </Fields>
{/snippet}

<PartRow
  {...rowOf(editor, FRAME.hull)}
  name={living ? 'Biomass' : 'Hull'}
  note={details.hullRows.map(({ boxes }) => boxes).join('/')}
  details={living ? undefined : hullOptions}
>
  {#snippet icon()}{@render glyph(Grid)}{/snippet}
  {#if has('hullBoxes')}
    <Select
      bare
      label="Hull strength"
      help="A hull of a named strength keeps it as the mass changes."
      value={strength}
      options={including(STRENGTHS, strength, 'Custom')}
      onchange={(percent) => resize(editor, 'Change hull', blueprint.mass, percent)}
    />
    <NumberField
      bare
      stepper
      label="Hull boxes"
      max={MOST.boxes}
      value={blueprint.hull.boxes}
      onchange={(boxes) => edit('Change hull', (draft) => (draft.blueprint.hull.boxes = boxes))}
    />
  {/if}
</PartRow>

{#if has('armour')}
  <PartRow
    {...rowOf(editor, FRAME.armour)}
    name={living ? 'Carapace' : 'Armour'}
    note={details.armour.length > 1 ? plural(details.armour.length, 'layer') : undefined}
    details={has('layers') ? layers : undefined}
  >
    {#snippet icon()}{@render glyph(Shield)}{/snippet}
    <NumberField
      bare
      stepper
      label="Armour boxes"
      max={MOST.armour}
      value={blueprint.armour[0]?.plain ?? 0}
      onchange={(plain) => edit('Change armour', (draft) => setArmour(draft, 0, { plain }))}
    />
  </PartRow>
{/if}

<PartRow
  {...rowOf(editor, FRAME.drive)}
  name={living ? 'Main drive node' : 'Main drive'}
  note={details.drive
    ? `thrust ${details.drive.thrust}, turns ${details.drive.turning}`
    : 'thrust is bought with power'}
>
  {#snippet icon()}{@render glyph(ChevronsUp)}{/snippet}
  {#if has('advancedDrive')}
    <Toggle
      label="Advanced"
      value={blueprint.drive.advanced}
      onchange={(on) => edit('Change drive', (draft) => (draft.blueprint.drive.advanced = on))}
    />
  {/if}
  {#if has('thrust')}
    <NumberField
      bare
      stepper
      label="Thrust"
      max={MOST.thrust}
      value={blueprint.drive.thrust}
      onchange={(thrust) => edit('Change thrust', (draft) => (draft.blueprint.drive.thrust = thrust))}
    />
  {/if}
</PartRow>

<PartRow
  {...rowOf(editor, FRAME.ftl)}
  name={living ? 'FTL node' : 'FTL drive'}
  note={blueprint.ftl && has('tow') ? ftlNote(blueprint.ftl) : undefined}
  details={blueprint.ftl && has('tow') ? ftlOptions : undefined}
>
  {#snippet icon()}{@render glyph(Orbit)}{/snippet}
  <span class="fitted">
    <Toggle
      label="Fitted"
      value={blueprint.ftl !== undefined}
      onchange={(on) => edit(on ? 'Add FTL' : 'Remove FTL', (draft) => setFtl(draft, on ? {} : undefined))}
    />
  </span>
</PartRow>

<style>
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
  }
  .fitted {
    width: 80px;
  }
</style>
