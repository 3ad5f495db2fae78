<script lang="ts">
  import { refuellingOptions } from '../../../games/high-guard/editing/options';
  import { MOST, type HighGuard, type Rules } from '../../../games/high-guard/schema';
  import { HIGHEST_DRIVE } from '../../../games/high-guard/tables/engineering';
  import Button from '../../controls/Button.svelte';
  import Fields from '../../controls/Fields.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Section from '../../controls/Section.svelte';
  import Select from '../../controls/Select.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import type { RulesProps } from '../contract';
  import { binder, clearable } from './shared/editing';

  const { rules, edit }: RulesProps<HighGuard> = $props();
  const field = binder(
    () => rules,
    () => edit,
    (each) => each,
  );
  const limit = binder(
    () => rules,
    () => edit,
    (each) => each.limits,
  );

  const LIMITS_OF_1981: Rules['limits'] = {
    techLevel: 12,
    pilots: 200,
    jump: 3,
    maneuver: 1,
    refuelling: 'gas-giant',
    dropTanks: true,
  };
</script>

<Section title="House rules">
  <Toggle {...field('magazines', 'Magazines and ordnance: missiles and sand are stowed, spent and paid for')} />
  <Toggle {...field('cargoReloads', 'The referee lets rounds in cargo reload in combat')} disabled={!rules.magazines} />
</Section>
<Section title="Trillion Credit Squadron limits">
  {#snippet aside()}
    <Button
      small
      title="TL 12, 200 pilots, jump-3, 1-G, gas giant refuelling and drop tanks"
      onclick={() => field('limits', 'Limits').onchange(LIMITS_OF_1981)}
    >
      As in 1981
    </Button>
  {/snippet}
  <Fields columns={5}>
    <NumberField {...clearable(limit('techLevel', 'Highest TL'))} placeholder="any" max={MOST.techLevel} />
    <NumberField {...clearable(limit('pilots', 'Pilots'))} placeholder="any" max={MOST.people} />
    <NumberField
      stepper
      {...limit('jump', 'Least jump')}
      max={HIGHEST_DRIVE}
      help="A vessel may meet it by being carried"
    />
    <NumberField stepper {...limit('maneuver', 'Least G')} max={HIGHEST_DRIVE} />
    <Select {...limit('refuelling', 'Refuelling')} options={refuellingOptions('any')} />
  </Fields>
  <Toggle {...limit('dropTanks', 'Drop tanks may supply the jump, as before the errata')} />
  <p class="hint">
    These apply to a squadron. A vessel on its list takes a berth kept for its class, and is paid for once.
  </p>
</Section>
<Section title="Where players differ">
  <Toggle
    {...field('smallPurifiers', 'Purification plants are a tenth the size')}
    help="As some read Trillion Credit Squadron"
  />
  <Toggle {...field('fractionalPlants', 'Power plants may have fractional numbers')} />
  <Toggle {...field('crewSections', "The USP's crew digit counts crew sections")} help="As the errata have it" />
</Section>
