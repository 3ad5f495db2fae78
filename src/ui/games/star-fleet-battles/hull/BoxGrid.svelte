<!-- Every box that needs only a count, to be tabbed through while reading a paper sheet. -->
<script lang="ts">
  import { gridPart, PLAIN_KINDS, setGridCount } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { SYSTEMS, type SystemKind } from '../../../../games/star-fleet-battles/tables/systems';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import type { Props } from '../shared/fields';

  /** Those that a ship on a paper sheet still needs, for its loadout. */
  const LOADOUT_KINDS: SystemKind[] = ['cargo', 'tractor', 'shuttle', 'mine-rack', 'probe'];

  const { ship, edit, selected, select }: Props = $props();
  const { parts, paperSheet } = $derived(ship.blueprint);
  const { power } = $derived(ship.evaluation.details);
  const kinds = $derived(
    paperSheet ? PLAIN_KINDS.filter((kind) => LOADOUT_KINDS.includes(kind) || SYSTEMS[kind].power) : PLAIN_KINDS,
  );

  /** Control, hull, power and utility boxes each have a row. */
  function startsRow(index: number): boolean {
    const [before, own] = [kinds[index - 1], kinds[index]].map((kind) => kind && SYSTEMS[kind].category);
    return !paperSheet && before !== own;
  }

  function setCount(kind: SystemKind, count: number): void {
    edit(`Change ${SYSTEMS[kind].name.toLowerCase()}`, (draft) => setGridCount(draft, kind, count));
  }
</script>

<Section title="Boxes" aside="{power.total} power, {power.batteries} in batteries">
  <Fields columns={7}>
    {#each kinds as kind, index (kind)}
      {const part = $derived(gridPart({ parts }, kind))}
      <div
        data-part={part?.id}
        class={{ chosen: part && part.id === selected, first: startsRow(index) }}
        onfocusin={() => select(part?.id)}
      >
        <NumberField
          label={SYSTEMS[kind].label}
          help={SYSTEMS[kind].name}
          max={MAX.boxes}
          value={part?.count}
          onchange={(count) => setCount(kind, count)}
          onclear={() => setCount(kind, 0)}
        />
      </div>
    {/each}
  </Fields>
</Section>

<style>
  .first {
    grid-column-start: 1;
  }
  .chosen {
    border-radius: var(--radius);
    background: var(--accent-soft);
    box-shadow: 0 0 0 3px var(--accent-soft);
  }
</style>
