<script lang="ts">
  import { setRefit } from '../../../../games/star-fleet-battles/editing/refits';
  import { firstRefitOf, isOldHull } from '../../../../games/star-fleet-battles/house-rules/asm/installation-rules';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { CARTELS } from '../../../../games/star-fleet-battles/tables/empires';
  import { UIM } from '../../../../games/star-fleet-battles/tables/option-mounts';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { choicesOf, setterOf, signed, type Props } from '../shared/fields';
  import Choice from './Choice.svelte';

  const { ship, edit, selected }: Props = $props();
  const { blueprint: hull, fit, rules } = $derived(ship);
  const set = $derived(setterOf(edit, (draft) => draft.fit));
  const shared = $derived({ selected, findings: ship.evaluation.findings });
  const hasDisruptors = $derived(ship.evaluation.details.groups.some(({ option, system }) => option && system.range));
  const offersNothing = $derived(hull.refits.length === 0 && !hull.cloak && hull.oakdiscBpv === undefined);
</script>

<Section title="Refits and equipment">
  {#snippet aside()}
    {#if hull.empire === 'orion'}
      <span class="hint" aria-hidden="true">Cartel</span>
      <Select
        bare
        label="Cartel"
        value={fit.cartel}
        options={[{ value: undefined, label: 'No cartel' }, ...choicesOf(CARTELS)]}
        onchange={(cartel) => set('Change cartel', { cartel })}
      />
    {/if}
  {/snippet}
  {#each hull.refits.toSorted((a, b) => a.year - b.year) as { id, name, year, bpv } (id)}
    <Choice
      {...shared}
      part="{id}/taken"
      note={year > rules.year ? `not until Y${year}` : `Y${year}`}
      cost={signed(bpv)}
    >
      <Toggle
        label={name}
        value={fit.refits.includes(id)}
        onchange={(on) => edit(`${on ? 'Take' : 'Go without'} ${name}`, (draft) => setRefit(draft, id, on))}
      />
    </Choice>
  {/each}
  {#if isOldHull(hull)}
    <Choice {...shared} part="first-refit" note="lifts the bar on ASM launchers at size class 3 or larger">
      <Toggle
        label="Built with {firstRefitOf(hull) ? `the ${firstRefitOf(hull)?.name}` : 'its first refit'}"
        value={fit.builtWithFirstRefit}
        onchange={(builtWithFirstRefit) => set('Change how it was built', { builtWithFirstRefit })}
      />
    </Choice>
  {/if}
  {#if hull.cloak}
    <Choice
      {...shared}
      part="cloak"
      note="energy {hull.cloak.energy}"
      cost={hull.cloak.included ? 'included' : signed(hull.cloak.bpv)}
    >
      <Toggle
        label="Cloak"
        disabled={hull.cloak.included}
        value={ship.evaluation.details.cloak}
        onchange={(cloak) => set('Change cloak', { cloak })}
      />
    </Choice>
  {/if}
  {#if hull.oakdiscBpv !== undefined}
    <Choice {...shared} part="oakdisc" note="double channels, no limit on racks" cost={signed(hull.oakdiscBpv)}>
      <Toggle label="OAKDISC" value={fit.oakdisc} onchange={(oakdisc) => set('Change OAKDISC', { oakdisc })} />
    </Choice>
  {/if}
  {#if hasDisruptors || fit.uims > 0}
    <Choice {...shared} part="uim" note="UIMs for the mounted disruptors" cost="{signed(UIM.bpv)} each">
      <NumberField
        bare
        stepper
        label="UIMs"
        max={MAX.mounts}
        value={fit.uims}
        onchange={(uims) => set('Change UIMs', { uims })}
      />
    </Choice>
  {/if}
  {#if offersNothing}<p class="hint">This hull lists no refit, cloak or OAKDISC. Enter them on the Hull tab.</p>{/if}
</Section>
