<script lang="ts">
  import { removePart } from '../../../../games/star-fleet-battles/editing/edits';
  import { addMount, setAdjacent } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { areAdjacent } from '../../../../games/star-fleet-battles/rules/option-mounts';
  import { letteredMounts } from '../../../../games/star-fleet-battles/ship/boxes';
  import { MOUNT_POSITIONS, type MountPosition } from '../../../../games/star-fleet-battles/tables/option-mounts';
  import Palette from '../../../controls/Palette.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Props } from '../shared/fields';

  const { ship, edit, selected, select }: Props = $props();
  const mounts = $derived(letteredMounts(ship.blueprint));

  const KINDS: { id: string; name: string; positions: MountPosition[] }[] = [
    { id: 'centerline', name: 'Centerline mount', positions: ['centerline'] },
    { id: 'wings', name: 'A mount in each wing', positions: ['left-wing', 'right-wing'] },
    { id: 'sides', name: 'A mount on each hull side (WYN)', positions: ['left-side', 'right-side'] },
  ];

  function add(positions: MountPosition[]): string | undefined {
    edit('Add option mount', ({ blueprint }) => positions.forEach((position) => addMount(blueprint, position)));
    return ship.blueprint.mounts.at(-1)?.id;
  }
</script>

<Section title="Option mounts">
  {#snippet aside()}
    <Palette label="Add mount" items={() => KINDS} onpick={({ positions }) => add(positions)} />
  {/snippet}
  {#each mounts as mount, index (mount.id)}
    {const earlier = $derived(mounts.slice(0, index).filter(({ position }) => position === mount.position))}
    <PartRow
      part={mount.id}
      name="Mount {mount.letter}"
      note={MOUNT_POSITIONS[mount.position].name}
      {selected}
      {select}
      onremove={() => edit('Remove option mount', (draft) => removePart(draft, mount.id))}
    >
      <div class="cluster">
        {#each earlier as other (other.id)}
          <Toggle
            label="Adjacent to {other.letter}"
            value={areAdjacent(ship.blueprint, mount.id, other.id)}
            onchange={(on) =>
              edit('Change adjacency', ({ blueprint }) => setAdjacent(blueprint, other.id, mount.id, on))}
          />
        {/each}
      </div>
    </PartRow>
  {/each}
</Section>
