<!-- Where a ship's ASMs are launched from. -->
<script lang="ts">
  import { addMechLink, removeMechLink } from '../../../../games/star-fleet-battles/editing/edits';
  import { addLauncherByRefit, addPart } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { launcherFindings } from '../../../../games/star-fleet-battles/house-rules/asm/installation-rules';
  import { describeLaunchers } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { MECH_LINK } from '../../../../games/star-fleet-battles/house-rules/asm/tables';
  import { nameMounts } from '../../../../games/star-fleet-battles/rules/option-mounts';
  import { boxesOfKind } from '../../../../games/star-fleet-battles/ship/boxes';
  import Palette from '../../../controls/Palette.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { PickerItem } from '../../../controls/types';
  import { firstObjection, signed, type Props } from './fields';
  import GroupRow from './GroupRow.svelte';

  const props: Props = $props();
  const { ship, edit, selected, select } = $derived(props);
  const { details, findings } = $derived(ship.evaluation);
  const groups = $derived(details.groups.filter(({ kind }) => kind === 'asm-launcher'));
  const tractors = $derived(boxesOfKind(details.groups, 'tractor'));
  const barred = $derived(firstObjection(launcherFindings(ship)));

  const ways = (): PickerItem[] => [
    { id: 'built-in', name: 'Built into the class', note: "Its price is part of the hull's BPV", barred },
    { id: 'refit', name: 'By a refit', note: "Fewer reloads; set the refit's BPV on the Hull tab", barred },
  ];

  function addLauncher({ id }: PickerItem): string | undefined {
    edit('Add ASM launcher', (draft) => {
      if (id === 'refit') addLauncherByRefit(draft);
      else addPart(draft.blueprint, 'asm-launcher');
    });
    return groups.at(-1)?.id;
  }

  function setLink(tractor: string, on: boolean): void {
    edit(on ? 'Add mech link' : 'Remove mech link', (draft) => (on ? addMechLink : removeMechLink)(draft, tractor));
  }
</script>

<Section title="ASM launchers">
  {#snippet aside()}<Palette label="Add launcher" once items={ways} onpick={addLauncher} />{/snippet}
  {#each groups as { id, part, mounts } (id)}
    {#if part}
      <GroupRow {...props} {part} />
    {:else}
      <PartRow
        part={id}
        name="ASM launcher in {nameMounts(mounts)}"
        note={describeLaunchers(details.launchers, id)}
        {findings}
        {selected}
        {select}
      />
    {/if}
  {:else}
    <p class="hint">{barred ?? 'The ship has none. Each launcher comes with its missiles.'}</p>
  {/each}
  {#if groups.some(({ part }) => part)}<p class="hint">Launchers are part of the hull, so a class shares them.</p>{/if}
</Section>

<Section
  title="ASM mech links"
  part="mech-links"
  selected={selected === 'mech-links'}
  aside="{signed(MECH_LINK.bpv)} BPV each, and the missile"
>
  <div class="cluster links">
    {#each tractors as { id, mounts, mechLink }, index (id)}
      <Toggle
        label={mounts.length > 0 ? `Tractor in ${nameMounts(mounts)}` : `Tractor ${index + 1}`}
        value={mechLink}
        onchange={(on) => setLink(id, on)}
      />
    {:else}
      <p class="hint">A link goes on a tractor, and the ship has none.</p>
    {/each}
  </div>
</Section>

<style>
  .links {
    column-gap: 16px;
  }
</style>
