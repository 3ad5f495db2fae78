<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addOtherSquadron, addOtherWing, setSetting } from '../../../../games/full-thrust/editing/loadout';
  import { partIcon } from '../../../../games/full-thrust/sheets/icons';
  import { times } from '../../../../games/full-thrust/ship/build';
  import { constructionOf } from '../../../../games/full-thrust/ship/editions';
  import { partsOf } from '../../../../games/full-thrust/ship/parts';
  import { storesOf } from '../../../../games/full-thrust/ship/stowage';
  import { showArcs } from '../../../../games/full-thrust/tables/arcs';
  import Button from '../../../controls/Button.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import { optionsOf, rowOf, type Editor } from '../shared/rows';
  import StoreLoad from '../shared/StoreLoad.svelte';
  import SquadronRow from './SquadronRow.svelte';
  import WingRow from './WingRow.svelte';

  const editor: Editor = $props();
  const { ship, edit } = $derived(editor);
  const { details } = $derived(ship.evaluation);
  const stores = $derived(storesOf(details.parts, ship.loadout).filter(({ room, used }) => room + used > 0));
  const settable = $derived(details.parts.filter(({ entry }) => entry?.settings));
  const hangars = $derived(partsOf(details, 'hangar'));
  const racks = $derived(partsOf(details, 'gunboatRack'));
  const hasGunboats = $derived(constructionOf(ship.blueprint).features.includes('gunboats'));
</script>

{#if stores.length > 0 || settable.length + hangars.length + racks.length === 0}
  <Section title="Magazines and mines">
    {#each stores as store, place (place)}
      {const { part, used, room, unit } = $derived(store)}
      <PartRow
        {...rowOf(editor, part.id)}
        name={part.name}
        note="{used} of {room} {unit}"
        icon={partIcon(part, ship.blueprint)}
      />
      <StoreLoad {editor} {store} />
    {:else}
      <p class="hint">This design has no magazine or minelayer to fill.</p>
    {/each}
  </Section>
{/if}

{#if settable.length > 0}
  <Section title="Settings for the battle">
    {#each settable as part, place (place)}
      <PartRow
        {...rowOf(editor, part.id)}
        cost={undefined}
        name={times(part.quantity, part.name)}
        note={showArcs(details.ring, part.arcs)}
        icon={partIcon(part, ship.blueprint)}
      >
        <Select
          bare
          label="Setting"
          value={part.setting}
          options={[{ value: undefined, label: 'Set at the table' }, ...optionsOf(part.entry?.settings ?? {})]}
          onchange={(value) => edit('Change setting', (draft) => setSetting(draft, part.id, value))}
        />
      </PartRow>
    {/each}
  </Section>
{/if}

{#if hangars.length + details.wings.length > 0}
  <Section title="Fighters">
    {#snippet aside()}
      <Button small icon={Plus} disabled={hangars.length === 0} onclick={() => edit('Add wing', addOtherWing)}>
        Add wing
      </Button>
    {/snippet}
    {#each details.wings as wing, place (place)}<WingRow {editor} {wing} {hangars} />{/each}
  </Section>
{/if}

{#if hasGunboats || details.squadrons.length > 0}
  <Section title="Gunboats">
    {#snippet aside()}<Button small icon={Plus} onclick={() => edit('Add gunboats', addOtherSquadron)}>
        Add squadron
      </Button>{/snippet}
    {#each details.squadrons as squadron, place (place)}
      <SquadronRow {editor} {squadron} {racks} />
    {:else}
      <p class="hint">A squadron rides on a gunboat rack, or has FTL and travels alongside.</p>
    {/each}
  </Section>
{/if}
