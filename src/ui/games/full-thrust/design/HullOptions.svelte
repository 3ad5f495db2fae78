<script lang="ts">
  import { setSection } from '../../../../games/full-thrust/editing/hull';
  import { MOST, type Blueprint } from '../../../../games/full-thrust/schema';
  import type { Feature } from '../../../../games/full-thrust/ship/editions/construction';
  import { drivenMass } from '../../../../games/full-thrust/ship/editions/continuum';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { optionsOf, type Editor } from '../shared/rows';

  const { editor, has }: { editor: Editor; has: (feature: Feature) => boolean } = $props();
  const { blueprint } = $derived(editor.ship);

  const numbered = (...values: number[]): { value: number; label: string }[] =>
    values.map((value) => ({ value, label: String(value) }));

  function change(what: string, fields: Partial<Blueprint>): void {
    editor.edit(`Change ${what}`, (draft) => Object.assign(draft.blueprint, fields));
  }

  function changeHull(what: string, fields: Partial<Blueprint['hull']>): void {
    change(what, { hull: { ...blueprint.hull, ...fields } });
  }
</script>

<Fields columns={3}>
  {#if has('hullRows')}
    <Segmented
      label="Rows"
      value={blueprint.hull.rows}
      options={numbered(3, 4, 5, 6)}
      onchange={(rows) => changeHull('hull rows', { rows })}
    />
  {/if}
  {#if has('stealth')}
    <Segmented
      label="Stealth level"
      value={blueprint.hull.stealth}
      options={numbered(0, 1, 2)}
      onchange={(stealth) => changeHull('stealth', { stealth })}
    />
  {/if}
  {#if has('streamlining')}
    <Segmented
      label="Streamlining"
      value={blueprint.hull.streamlining}
      options={optionsOf({ none: 'None', partial: 'Partial', full: 'Full' })}
      onchange={(streamlining) => changeHull('streamlining', { streamlining })}
    />
  {/if}
  {#if has('civilian')}
    <Toggle label="Civilian" value={blueprint.civilian} onchange={(civilian) => change('crew', { civilian })} />
  {/if}
  {#if has('flawed')}
    <Toggle
      label="Flawed design"
      help="A fifth off the price, and a flaw that can destroy the ship."
      value={blueprint.flawed}
      onchange={(flawed) => change('flaw', { flawed })}
    />
  {/if}
  {#if has('orientation')}
    <Toggle
      label="Beta arcs"
      help="Turns every arc 30° clockwise."
      value={blueprint.orientation === 'beta'}
      onchange={(beta) => change('arcs', { orientation: beta ? 'beta' : 'alpha' })}
    />
  {/if}
</Fields>
{#if has('sections')}
  <Fields columns={3}>
    <Select
      label="Built as"
      span={2}
      help="A starbase or a very large ship is several designs, one for each section."
      value={blueprint.section?.of}
      options={[
        { value: undefined, label: 'A whole ship' },
        ...optionsOf({ starbase: 'A starbase, or a section of one', ship: 'A section of a larger ship' }),
      ]}
      onchange={(of) => editor.edit('Change section', (draft) => setSection(draft, of))}
    />
    {#if blueprint.section}
      {const { of } = $derived(blueprint.section)}
      <NumberField
        label="Mass of all sections"
        help="Any drive in this section is sized for it."
        min={blueprint.mass}
        max={MOST.mass}
        value={drivenMass(blueprint)}
        onchange={(wholeMass) => change('whole mass', { section: { of, wholeMass } })}
      />
    {/if}
  </Fields>
{/if}
