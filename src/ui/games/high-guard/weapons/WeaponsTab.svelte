<script lang="ts">
  import { pageOf } from '../../../../games/high-guard/editing/catalogue';
  import { ratingOptions } from '../../../../games/high-guard/editing/options';
  import { isKnown } from '../../../../games/high-guard/schema';
  import { SCREEN_KINDS, SCREENS } from '../../../../games/high-guard/tables/screens';
  import Fields from '../../../controls/Fields.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { countFrames } from '../../../state/frames.svelte';
  import AddPart from '../shared/AddPart.svelte';
  import { marked, shipBinder, subtotal, type Props } from '../shared/editing';
  import Parts from '../shared/Parts.svelte';
  import Usp from '../shared/Usp.svelte';
  import Magazines from './Magazines.svelte';

  const props: Props = $props();
  const { ship, edit, selected } = $derived(props);
  const { blueprint } = $derived(ship);
  const { tons, techLevel } = $derived(blueprint);
  const field = shipBinder(
    () => props,
    ({ blueprint }) => blueprint,
  );
  const parts = $derived(blueprint.parts.filter((part) => isKnown(part) && pageOf(part) === 'weapons'));
  const frames = countFrames();
  const withScreens = ({ kind }: { kind: string }): boolean => kind === 'spare' || kind === 'fitting';
</script>

<Usp {...props} />
<Section title="Weapons" {...marked(selected, 'weapons')}>
  {#snippet aside()}
    <span class="hint figure">{subtotal(ship, 'Weapons')}</span>
    <AddPart {...props} page="weapons" />
  {/snippet}
  <Parts
    {...props}
    parts={parts.filter((part) => !withScreens(part))}
    none="Unarmed. Add turrets, bays or a spinal mount."
  />
  {#if blueprint.paysForTurrets || parts.some(({ kind }) => kind.endsWith('turret'))}
    <Toggle
      {...field('paysForTurrets', 'Pay Book 2 prices for turrets and hardpoints')}
      help="High Guard prices only the weapons"
    />
  {/if}
</Section>
<!-- A warship's rows are enough for one frame. What is selected has to be there at once, to be scrolled to. -->
{#if frames.painted > 0 || selected !== undefined}
  <Section title="Screens" aside={subtotal(ship, 'Screens')} {...marked(selected, ...SCREEN_KINDS)}>
    <Fields columns={3}>
      {#each SCREEN_KINDS as screen (screen)}
        {const factor = $derived(blueprint[screen])}
        <Select {...field(screen, SCREENS[screen].name)} options={ratingOptions({ tons, techLevel }, screen, factor)} />
      {/each}
    </Fields>
    <Parts {...props} parts={parts.filter(withScreens)} />
  </Section>
  <Magazines {ship} {edit} {selected} />
{/if}
