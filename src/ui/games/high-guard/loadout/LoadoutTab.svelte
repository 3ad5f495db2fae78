<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { plural } from '../../../../core/words';
  import { enduranceChart } from '../../../../games/high-guard/house-rules/magazines/ordnance';
  import {
    ADVANCED_NUCLEAR,
    isFixed,
    KINDS,
    WARHEADS,
  } from '../../../../games/high-guard/house-rules/magazines/rounds';
  import { READINGS } from '../../../../games/high-guard/house-rules/magazines/wording';
  import { showCredits } from '../../../../games/high-guard/ship/units';
  import ChartView from '../../../controls/ChartView.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import Section from '../../../controls/Section.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { shipBinder, type Props } from '../shared/editing';
  import Stowage from './Stowage.svelte';

  const props: Props = $props();
  const { ship, edit, selected } = $derived(props);
  const { holders, details } = $derived(ship.evaluation);
  const { ordnance } = $derived(details);
  const field = shipBinder(
    () => props,
    (spec) => spec.loadout,
  );
  const missiles = $derived(ordnance.endurance.some(({ kind, launchers }) => kind !== 'sand' && launchers.own > 0));
  const shared = $derived(ordnance.endurance.filter(({ launchers }) => launchers.craft > 0));

  const groups = $derived(
    [
      { title: 'Ready rounds', holders: holders.filter(({ kind }) => kind === 'ready') },
      { title: 'Fixed magazines', holders: holders.filter(({ id }) => isFixed(id)) },
      { title: 'Modular magazine', holders: holders.filter(({ id }) => id === 'modular') },
      { title: 'Cargo hold', holders: holders.filter(({ kind }) => kind === 'cargo') },
    ].filter((group) => group.holders.length > 0),
  );
</script>

<Section title="The load" aside={showCredits(ordnance.price)}>
  {#if holders.length === 0}
    <p class="hint">
      {ship.rules.magazines
        ? 'This ship has no launchers, magazines or hold.'
        : 'The magazines house rule is switched off on the Rules tab.'}
    </p>
  {:else}
    <Fields columns={5}>
      <Segmented
        {...field('warhead', 'Usual warhead')}
        help="It fills every place that you do not stow by hand"
        span={3}
        options={WARHEADS.map((value) => ({ value, label: upperFirst(value) }))}
      />
      {#if ship.blueprint.techLevel >= ADVANCED_NUCLEAR}
        <Toggle {...field('olderNuclear', 'TL 12 nuclear missiles')} help={READINGS.nuclear} span={2} />
      {/if}
    </Fields>
    {#if ordnance.endurance.length === 0}
      <p class="hint">Nothing aboard fires missiles or sand, but the ship can carry them for others.</p>
    {:else}
      <p title={READINGS.turns}>
        <b>{plural(ordnance.turns ?? 0, 'turn')} of fire</b> with everything.
        {#if missiles}
          <span class="soft" title={READINGS.surrender}>
            {ordnance.countsTowardSurrender
              ? "Its missile factor counts toward a planet's surrender."
              : "It lacks the six turns of bombardment that count toward a planet's surrender."}
          </span>
        {/if}
      </p>
      <ChartView chart={enduranceChart(ordnance)} height={140} />
    {/if}
    {#each shared as { kind, launchers, turnsAlone } (kind)}
      <p class="hint">
        {KINDS[kind].name} are shared with {plural(launchers.craft, 'launcher')} on carried craft{launchers.own > 0
          ? `; by itself the ship has ${plural(turnsAlone, 'turn')}`
          : ''}.
      </p>
    {/each}
  {/if}
</Section>
{#each groups as group (group.title)}<Stowage {ship} {edit} {selected} {...group} />{/each}
{#if holders.length > 0}
  <Section title="How these are counted">
    <p class="hint">
      {READINGS.turns}
      {READINGS.price} A navy pays only to replace what it fires; adventurers pay for this load too.
    </p>
  </Section>
{/if}
