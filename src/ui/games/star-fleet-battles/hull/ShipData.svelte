<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { matchTechnology, setMember } from '../../../../games/star-fleet-battles/editing/edits';
  import { barredClassesOf, barredClassOf } from '../../../../games/star-fleet-battles/house-rules/asm/barred-classes';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { EMPIRES } from '../../../../games/star-fleet-battles/tables/empires';
  import { MOVEMENT_COSTS, TURN_MODE_NAMES } from '../../../../games/star-fleet-battles/tables/movement';
  import { SIZE_CLASS_NUMBERS, SIZE_CLASSES } from '../../../../games/star-fleet-battles/tables/size-classes';
  import { TRAITS, type Trait } from '../../../../games/star-fleet-battles/tables/traits';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Palette from '../../../controls/Palette.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { PickerItem } from '../../../controls/types';
  import { choicesOf, plainChoices, setterOf, type Props } from '../shared/fields';

  const { ship, edit, selected }: Props = $props();
  const hull = $derived(ship.blueprint);
  const set = $derived(setterOf(edit, (draft) => draft.blueprint));
  const barred = $derived(barredClassOf(hull));

  const SIZES = SIZE_CLASS_NUMBERS.map((value) => ({ value, label: `${value} ${SIZE_CLASSES[value].typical}` }));
  const BREAKDOWNS = [6, 5, 4, 3, 2, 1].map((value) => ({ value, label: value === 6 ? '6' : `${value}-6` }));
  const ALWAYS_SHOWN: Trait[] = ['x', 'pod'];

  function setTrait(trait: Trait, on: boolean): void {
    edit(`${on ? 'Add' : 'Remove'} trait: ${TRAITS[trait].name}`, (draft) => {
      setMember(draft.blueprint.traits, trait, on);
      if (trait === 'x') matchTechnology(draft);
    });
  }

  const traitsToAdd = (): (PickerItem & { id: Trait })[] =>
    (Object.keys(TRAITS) as Trait[])
      .filter((id) => !hull.traits.includes(id))
      .map((id) => ({
        id,
        name: TRAITS[id].name,
        group: TRAITS[id].group === 'role' ? 'Role in a fleet' : 'The ship',
      }));
</script>

<Section title="Ship data" part="data-table" selected={selected === 'data-table'}>
  {#snippet aside()}
    <Toggle
      label="I use the paper SSD"
      help="Enter only the data table and the launchers, and print just the loadout page."
      value={hull.paperSheet}
      onchange={(paperSheet) => set('Change paper sheet', { paperSheet })}
    />
  {/snippet}
  <Fields columns={5}>
    <TextField label="Type" value={hull.type} onchange={(type) => set('Change type', { type })} />
    <Select
      label="Empire"
      value={hull.empire}
      options={choicesOf(EMPIRES)}
      onchange={(empire) => set('Change empire', { empire })}
    />
    <TextField
      label="Derives from"
      placeholder="its own class"
      help="The class of which this is a variant, with its empire if that is another: Klingon D6. Listed as barred from ASMs: {barredClassesOf(
        hull.empire,
      )
        .map(({ names }) => names[0])
        .join(', ')}."
      value={hull.derivesFrom}
      onchange={(derivesFrom) => set('Change parent class', { derivesFrom })}
    />
    <Select
      label="Size class"
      value={hull.sizeClass}
      options={SIZES}
      onchange={(sizeClass) => set('Change size class', { sizeClass })}
    />
    <NumberField
      label="In service"
      max={MAX.year}
      value={hull.year}
      onchange={(year) => set('Change year in service', { year })}
    />
    <NumberField label="BPV" decimal max={MAX.bpv} value={hull.bpv} onchange={(bpv) => set('Change BPV', { bpv })} />
    <Select
      label="Movement cost"
      value={hull.movementCost}
      options={plainChoices([...new Set(['0', ...MOVEMENT_COSTS, hull.movementCost])])}
      onchange={(movementCost) => set('Change movement cost', { movementCost })}
    />
    <Select
      label="Turn mode"
      value={hull.turnMode}
      options={plainChoices(TURN_MODE_NAMES)}
      onchange={(turnMode) => set('Change turn mode', { turnMode })}
    />
    <Select
      label="Breakdown"
      value={hull.breakdown}
      options={BREAKDOWNS}
      onchange={(breakdown) => set('Change breakdown', { breakdown })}
    />
    <NumberField
      label="Command"
      help="Command rating"
      max={20}
      value={hull.commandRating}
      onchange={(commandRating) => set('Change command rating', { commandRating })}
    />
  </Fields>
  <p class="hint">Set the BPV yourself: it is not worked out from the hull's boxes and weapons.</p>
  <div class="cluster">
    {#each ALWAYS_SHOWN as trait (trait)}
      <Toggle label={TRAITS[trait].name} value={hull.traits.includes(trait)} onchange={(on) => setTrait(trait, on)} />
    {/each}
    {#each new Set(hull.traits.filter((trait) => !ALWAYS_SHOWN.includes(trait))) as trait (trait)}
      <Button small icon={X} aria-label="Remove trait: {TRAITS[trait].name}" onclick={() => setTrait(trait, false)}>
        {TRAITS[trait].name}
      </Button>
    {/each}
    <Palette label="Trait or role" look="quiet" once items={traitsToAdd} onpick={({ id }) => setTrait(id, true)} />
  </div>
  {#if barred}
    <p class="hint">The note on deployment bars the {barred.names[0]} class and its variants from ASM launchers.</p>
  {/if}
</Section>
