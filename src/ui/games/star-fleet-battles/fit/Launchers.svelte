<script lang="ts">
  import { plural } from '../../../../core/words';
  import { buyMissile, removeMechLink, setMember } from '../../../../games/star-fleet-battles/editing/edits';
  import { launcherFindings } from '../../../../games/star-fleet-battles/house-rules/asm/installation-rules';
  import { linkId, type Launcher } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { newAsm } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import { MECH_LINK } from '../../../../games/star-fleet-battles/house-rules/asm/tables';
  import { nameMounts } from '../../../../games/star-fleet-battles/rules/option-mounts';
  import { boxesOfKind } from '../../../../games/star-fleet-battles/ship/boxes';
  import { showArcs } from '../../../../games/star-fleet-battles/tables/arcs';
  import Palette from '../../../controls/Palette.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { PickerItem } from '../../../controls/types';
  import ArcRing from '../shared/ArcRing.svelte';
  import { addPart, addRefit } from '../hull/parts';
  import { firstObjection, signed, type Props } from '../shared/fields';
  import Choice from './Choice.svelte';

  const { ship, edit, selected }: Props = $props();
  const { details, findings } = $derived(ship.evaluation);
  const launchers = $derived(details.launchers.filter(({ kind }) => kind === 'launcher'));
  const tractors = $derived(boxesOfKind(details.groups, 'tractor'));
  const barred = $derived(firstObjection(launcherFindings(ship)));

  const ways = (): PickerItem[] => [
    { id: 'built-in', name: 'Built into the class', note: "Its price is part of the hull's BPV", barred },
    { id: 'refit', name: 'As a new refit', note: "Fewer reloads; set the refit's BPV on the Hull tab", barred },
  ];

  function addLauncher({ id }: PickerItem): void {
    edit('Add ASM launcher', (draft) => {
      addPart(draft.blueprint, 'asm-launcher', id === 'refit' ? { addedBy: addRefit(draft, 'ASM refit') } : {});
    });
  }

  function setLink(tractor: string, on: boolean): void {
    edit(on ? 'Add mech link' : 'Remove mech link', (draft) => {
      removeMechLink(draft, tractor);
      setMember(draft.fit.mechLinks, tractor, on);
      if (on) buyMissile(draft.loadout, linkId(tractor), newAsm({ x: details.x }));
    });
  }

  const describe = ({ builtIn, ready, allotment }: Launcher): string =>
    `${builtIn ? 'built in' : 'added'}; holds ${ready} with ${plural(allotment - ready, 'reload')}`;
</script>

<Section title="ASM launchers">
  {#snippet aside()}<Palette label="Add launcher" once items={ways} onpick={addLauncher} />{/snippet}
  {#each launchers as launcher (launcher.id)}
    <Choice
      part={launcher.part ?? launcher.id}
      {selected}
      {findings}
      note={describe(launcher)}
      cost={showArcs(launcher.arcs)}
    >
      <ArcRing arcs={launcher.arcs} /><span class="name">{launcher.name}</span>
    </Choice>
  {:else}
    <p class="hint">{barred ?? 'The ship has none, and may have them.'}</p>
  {/each}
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
  .name {
    line-height: var(--control-height);
  }
  .links {
    column-gap: 16px;
  }
</style>
