<script lang="ts">
  import { plural } from '../../../../core/words';
  import { describeUnchosenPacks } from '../../../../games/star-fleet-battles/house-rules/asm/stores';
  import { FITTINGS, PACK_KINDS } from '../../../../games/star-fleet-battles/house-rules/asm/tables';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { setterOf, type Props } from '../shared/fields';

  const { ship, edit, selected }: Props = $props();
  const { packs, asmLoads, x } = $derived(ship.evaluation.details);
  const { sparePacks, buyAsmLoads } = $derived(ship.loadout);
  const set = $derived(setterOf(edit, (draft) => draft.loadout));
  const kinds = $derived(PACK_KINDS.filter((kind) => kind !== 'x-armor' || x || sparePacks[kind]));
  const unchosen = $derived(describeUnchosenPacks(packs, ship.rules));
  const bought = $derived(asmLoads.bought.map(({ round, count }) => `${count} ${round.short}`).join(', '));
</script>

<Section
  title="Spare packs"
  part="asm-stores"
  selected={selected === 'asm-stores'}
  aside="{plural(packs.count, 'pack')} in all; the first {packs.free} are free"
>
  {#if unchosen}<p class="hint">{unchosen}</p>{/if}
  <Fields columns={kinds.length}>
    {#each kinds as kind (kind)}
      <NumberField
        label="{FITTINGS[kind].name}s"
        stepper
        max={MAX.records}
        value={sparePacks[kind] ?? 0}
        onchange={(count) => set('Change spare packs', { sparePacks: { ...sparePacks, [kind]: count } })}
      />
    {/each}
  </Fields>
  {#if asmLoads.rounds.length > 0}
    <div class="cluster">
      <Toggle
        label="Take drones and ADDs from the ship's stores"
        value={!buyAsmLoads}
        onchange={(on) => set('Change source of loads', { buyAsmLoads: !on })}
      />
      {#if bought}<span class="hint">Bought: {bought}</span>{/if}
    </div>
  {/if}
</Section>
