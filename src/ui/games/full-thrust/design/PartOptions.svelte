<!-- Everything about a part that its row has no room for. -->
<script lang="ts">
  import { range } from 'es-toolkit';
  import { plural } from '../../../../core/words';
  import { changePart, setOption, setTurret, type NewPart } from '../../../../games/full-thrust/editing/parts';
  import type { FittedPart } from '../../../../games/full-thrust/ship/details';
  import { arcCounts, resizedArcs } from '../../../../games/full-thrust/ship/mounts';
  import { fitsInTurret, inSentence, mountingOf, topClass } from '../../../../games/full-thrust/ship/parts';
  import { storesOf } from '../../../../games/full-thrust/ship/stowage';
  import { showArcs } from '../../../../games/full-thrust/tables/arcs';
  import { MUNITIONS } from '../../../../games/full-thrust/tables/munitions';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Option } from '../../../controls/types';
  import { including, optionsOf, type Editor } from '../shared/rows';
  import StoreLoad from '../shared/StoreLoad.svelte';
  import OwnSystem from './OwnSystem.svelte';

  const { editor, part }: { editor: Editor; part: FittedPart } = $props();
  const { ship, edit } = $derived(editor);
  const { id, entry, custom } = $derived(part);
  const { parts, ring } = $derived(ship.evaluation.details);
  const mounting = $derived(entry && mountingOf(ship.blueprint, entry, part.part));
  const counts = $derived(mounting ? arcCounts(mounting) : []);
  const top = $derived(entry?.classes ? topClass(entry, part.variant) : 0);
  const [store] = $derived(storesOf([part], ship.loadout));
  const MOST_SEGMENTS = 8;

  function change(what: string, changes: Partial<NewPart>): void {
    edit(`Change ${what}`, (draft) => changePart(draft, id, changes));
  }

  function classOption(size: number): Option<number> {
    return { value: size, label: entry?.title?.({ ...part, class: size }).charAt(0) ?? String(size) };
  }

  /** Tells equal parts apart by their arcs or their size. */
  function described({ name, arcs, capacity }: FittedPart): string {
    return [name, arcs.length > 0 ? showArcs(ring, arcs) : capacity].filter(Boolean).join(', ');
  }

  function linkOptions(kinds: readonly string[]): Option<string | undefined>[] {
    const targets = parts.filter(({ kind }) => kinds.includes(kind));
    const options = targets.map((target, place) => ({ value: target.id, label: `${place + 1}. ${described(target)}` }));
    return including([{ value: undefined, label: 'Nothing' }, ...options], part.part.link, 'A missing part');
  }
</script>

{#if entry && mounting}
  <Fields columns={2}>
    {#if top > MOST_SEGMENTS}
      <NumberField
        label="Class"
        stepper
        min={1}
        max={top}
        value={part.class}
        onchange={(size) => change('class', { class: size })}
      />
    {:else if top > 1}
      <Segmented
        label={entry.classWord ?? 'Class'}
        value={part.class}
        options={range(1, top + 1).map(classOption)}
        onchange={(size) => change('class', { class: size })}
      />
    {/if}
    {#if counts.length > 1}
      <Segmented
        label="Number of arcs"
        value={part.arcs.length}
        options={counts.map((value) => ({ value, label: String(value) }))}
        onchange={(count) => change('arcs', { arcs: [...resizedArcs(mounting, part.arcs, count)] })}
      />
    {/if}
    {#if entry.variants}
      <Select
        label="Kind"
        value={part.variant}
        options={[{ value: undefined, label: entry.name }, ...optionsOf(entry.variants)]}
        onchange={(variant) => change('kind', { variant })}
      />
    {/if}
    {#if entry.linksTo}
      <Select
        label={entry.store ? 'Feeds' : 'Draws on'}
        value={part.part.link}
        options={linkOptions(entry.linksTo)}
        onchange={(link) => change('link', { link })}
      />
    {/if}
    {#each Object.entries(entry.options ?? {}) as [option, label] (option)}
      <Toggle
        {label}
        value={part.options.includes(option)}
        onchange={(on) => edit(`Change ${inSentence(label)}`, (draft) => setOption(draft, id, option, on))}
      />
    {/each}
  </Fields>
  {#if part.kind === 'turret'}
    <Fields columns={2}>
      {#each parts.filter(fitsInTurret) as weapon, place (place)}
        <Toggle
          label="Holds {inSentence(described(weapon))}"
          value={weapon.turret === id}
          onchange={(on) => edit('Change turret', (draft) => setTurret(draft, weapon.id, on ? id : undefined))}
        />
      {/each}
    </Fields>
  {/if}
  {#if store && store.takes.length > 1}<StoreLoad {editor} {store} resizes />{/if}
  {#if custom}<OwnSystem {editor} system={custom} />{/if}
  <p class="hint">
    Each: {part.mass} mass{part.working ? ` (${part.working})` : ''}, {plural(part.points, 'point')}{store?.takes.some(
      (munition) => MUNITIONS[munition].charged,
    )
      ? ' before its load'
      : ''}.
    {entry.reading}
    {#if part.kind === 'hangar' || part.kind === 'gunboatRack'}What it carries is chosen under Loadout.{/if}
  </p>
{:else}
  <p class="hint">Fleetwright does not know this part. It is kept as it was, and goes back out with an export.</p>
{/if}
