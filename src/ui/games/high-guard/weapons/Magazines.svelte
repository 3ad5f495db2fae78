<!-- The magazines as built. What fills them is on the Loadout tab. -->
<script lang="ts">
  import { isEqual } from 'es-toolkit';
  import { listed, plural } from '../../../../core/words';
  import { tracksOrdnance } from '../../../../games/high-guard/house-rules/magazines/holders';
  import {
    magazinePrice,
    magazinesFor,
    MOST_TURNS,
    totalTons,
  } from '../../../../games/high-guard/house-rules/magazines/magazines';
  import { KIND_IDS, KINDS, type MagazineType } from '../../../../games/high-guard/house-rules/magazines/rounds';
  import { sizeMagazines } from '../../../../games/high-guard/house-rules/magazines/stowing';
  import { READINGS } from '../../../../games/high-guard/house-rules/magazines/wording';
  import { MOST } from '../../../../games/high-guard/schema';
  import { showMCr, showTons } from '../../../../games/high-guard/ship/units';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import { marked, shipBinder, subtotal, type Props } from '../shared/editing';

  const props: Pick<Props, 'ship' | 'edit' | 'selected'> = $props();
  const { ship, edit, selected } = $derived(props);

  const TYPES: { value: MagazineType; label: string }[] = [
    { value: 'fixed', label: 'Fixed' },
    { value: 'modular', label: 'Modular' },
  ];

  let turns = $state(12);
  let chosenType = $state<MagazineType>();

  const type = $derived(chosenType ?? (ship.blueprint.magazines.modular > 0 ? 'modular' : 'fixed'));
  const { demand, ordnance } = $derived(ship.evaluation.details);
  const sized = $derived(magazinesFor(demand, turns, type));
  const magazines = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.magazines,
  );
  const fixed = shipBinder(
    () => props,
    ({ blueprint }) => blueprint.magazines.fixed,
  );
  const lasting = $derived(ordnance.endurance.map(({ kind, turns }) => `${KINDS[kind].name.toLowerCase()} ${turns}`));
</script>

<Section title="Magazines" aside={subtotal(ship, 'Magazines')} {...marked(selected, 'magazines')}>
  {#if tracksOrdnance(ship)}
    <Fields>
      {#each KIND_IDS as kind (kind)}
        <NumberField decimal {...fixed(kind, `Fixed, ${kind}`)} unit="t" max={MOST.tons} help={READINGS.fixed} />
      {/each}
      <NumberField
        decimal
        {...magazines('modular', 'Modular')}
        unit="t"
        max={MOST.tons}
        help="Twice the price, but its split is a choice of loadout."
      />
    </Fields>
    {#if lasting.length > 0}
      <div class="cluster">
        <NumberField
          bare
          stepper
          label="Turns of fire wanted"
          value={turns}
          min={1}
          max={MOST_TURNS}
          onchange={(value) => (turns = value)}
        />
        <Segmented
          bare
          label="Type of magazine"
          value={type}
          options={TYPES}
          onchange={(value) => (chosenType = value)}
        />
        <Button
          look={isEqual(sized, ship.blueprint.magazines) ? 'plain' : 'primary'}
          small
          onclick={() =>
            edit(`Size magazines for ${plural(turns, 'turn')}`, (draft) => sizeMagazines(draft, turns, type))}
        >
          Give me {plural(turns, 'turn')} of fire
        </Button>
        <span class="hint figure">{showTons(totalTons(sized))}, {showMCr(magazinePrice(sized))}</span>
      </div>
      {#if Object.keys(ship.loadout.byHand).some((holder) => holder !== 'cargo')}
        <p class="hint">That also fills them with the usual warhead, in place of what you stowed by hand.</p>
      {/if}
      <p class="hint" title={READINGS.turns}>Turns of fire now: {listed(lasting)}.</p>
    {:else}
      <p class="hint">
        Missile racks, missile bays and sandcasters each hold three rounds, and draw the rest from here.
      </p>
    {/if}
  {:else}
    <p class="hint">The magazines house rule is switched off on the Rules tab.</p>
  {/if}
</Section>
