<script lang="ts">
  import { nextId } from '../../../../core/fields';
  import { removePart } from '../../../../games/star-fleet-battles/editing/edits';
  import { addBox, adopt, gridPart, isPlainKind } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { newCustomPart } from '../../../../games/star-fleet-battles/editing/new-ship';
  import { launcherFindings } from '../../../../games/star-fleet-battles/house-rules/asm/installation-rules';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { customKind } from '../../../../games/star-fleet-battles/ship/boxes';
  import { addRow } from '../../../controls/add-row';
  import Button from '../../../controls/Button.svelte';
  import Palette from '../../../controls/Palette.svelte';
  import Section from '../../../controls/Section.svelte';
  import { OwnParts } from '../shared/custom-parts.svelte';
  import { firstObjection, type Props } from '../shared/fields';
  import GroupRow from '../shared/GroupRow.svelte';
  import { kindItems, type KindItem } from '../shared/kind-items';
  import TypedWeapons from './TypedWeapons.svelte';

  const props: Props = $props();
  const { ship, edit, select, shelf } = $derived(props);
  const hull = $derived(ship.blueprint);
  const parts = $derived(hull.parts.filter((part) => gridPart(hull, part.kind) !== part));
  /** Engines and the like are listed too, once a refit changes them. */
  const weapons = $derived(parts.filter(({ kind }) => !isPlainKind(kind)));
  const own = new OwnParts();
  let typed = $state<{ focus(): void }>();

  function items(): KindItem[] {
    const offered = own.offeredTo(ship);
    const custom = newCustomPart(nextId('own', offered));
    const invent = {
      id: customKind(custom),
      name: 'A new box or weapon of your own',
      group: 'Your own',
      keywords: 'custom',
      custom,
    };
    const barred = firstObjection(launcherFindings(ship));
    return [
      ...kindItems(offered).map((item) => (item.id === 'asm-launcher' ? { ...item, barred } : item)),
      ...(hull.customParts.length < MAX.list ? [invent] : []),
    ];
  }

  function add({ id, name, custom }: KindItem): string | undefined {
    const added = addRow(edit, `Add ${custom?.name ?? name}`, ({ blueprint }) => {
      adopt(blueprint, custom);
      return addBox(blueprint, id);
    });
    if (custom || id === 'fighter') select(added);
    return added;
  }

  /** Before typing in a sheet's own. */
  function clear(): void {
    edit('Remove all weapons', (draft) => weapons.forEach(({ id }) => removePart(draft, id)));
    typed?.focus();
  }
</script>

<Section title="Weapons, racks and fighters">
  {#snippet aside()}
    {#if weapons.length > 0}<Button small look="quiet" onclick={clear}>Remove all</Button>{/if}
    <Palette label="Add part" look="primary" {items} onpick={add} onopen={() => own.refresh(shelf)} />
  {/snippet}
  {#each parts as part (part.id)}
    <GroupRow {...props} {part} />
  {/each}
  <TypedWeapons {...props} bind:this={typed} />
</Section>
