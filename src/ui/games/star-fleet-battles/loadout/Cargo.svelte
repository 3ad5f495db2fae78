<script lang="ts">
  import { nextId } from '../../../../core/fields';
  import { plural } from '../../../../core/words';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { CARGO_ITEMS } from '../../../../games/star-fleet-battles/tables/commanders-options';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Palette from '../../../controls/Palette.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import { setterOf, type Props } from '../shared/fields';

  const { ship, edit, selected, select }: Props = $props();
  const { cargo, mines } = $derived(ship.loadout);
  const { cargoSpaces, groups } = $derived(ship.evaluation.details);
  const setMines = $derived(setterOf(edit, (draft) => draft.loadout.mines));

  const GOODS = [...CARGO_ITEMS, { name: 'Other cargo', spaces: 1 }].map((each) => ({
    ...each,
    id: each.name,
    aside: plural(each.spaces, 'space'),
  }));

  function stow({ name, spaces }: (typeof GOODS)[number]): string {
    const id = nextId('goods', cargo);
    edit(`Stow ${name}`, ({ loadout }) => void loadout.cargo.push({ id, name, spaces, count: 1 }));
    select(id);
    return id;
  }
</script>

{#if groups.some(({ kind }) => kind === 'mine-rack') || mines.large + mines.small > 0}
  <Section title="Mine racks" part="mines" selected={selected === 'mines'} aside="outside the allowance">
    <Fields>
      <NumberField
        label="Large mines"
        stepper
        max={MAX.records}
        value={mines.large}
        onchange={(large) => setMines('Change mines', { large })}
      />
      <NumberField
        label="Small mines"
        stepper
        max={MAX.records}
        value={mines.small}
        onchange={(small) => setMines('Change mines', { small })}
      />
    </Fields>
  </Section>
{/if}

{#if cargoSpaces > 0 || cargo.length > 0}
  <Section title="Cargo, {cargoSpaces} spaces" part="cargo" selected={selected === 'cargo'}>
    {#snippet aside()}
      {#if cargo.length < MAX.list}<Palette label="Stow" once items={() => GOODS} onpick={stow} />{/if}
    {/snippet}
    {#each cargo as { id, name, spaces, count }, index (index)}
      {const set = $derived(setterOf(edit, (draft) => draft.loadout.cargo[index]))}
      <PartRow
        part={id}
        {name}
        note="{plural(spaces, 'space')} each"
        {selected}
        {select}
        onremove={() => edit(`Unload ${name}`, ({ loadout }) => void loadout.cargo.splice(index, 1))}
      >
        <NumberField
          bare
          stepper
          label="Number of {name}"
          max={MAX.cargo}
          value={count}
          onchange={(stowed) => set(`Change ${name}`, { count: stowed })}
        />
        {#snippet details()}
          <Fields>
            <TextField label="Name" span={3} value={name} onchange={(text) => set('Rename cargo', { name: text })} />
            <NumberField
              label="Spaces each"
              decimal
              max={MAX.cargo}
              value={spaces}
              onchange={(size) => set('Change cargo', { spaces: size })}
            />
          </Fields>
        {/snippet}
      </PartRow>
    {:else}
      <p class="hint">ASMs are put in the hold on the ASMs tab.</p>
    {/each}
  </Section>
{/if}
