<script lang="ts">
  import { plural } from '../../../../core/words';
  import { isPrepared, statusOf } from '../../../../games/star-fleet-battles/house-rules/asm/readiness';
  import {
    SPECIAL_SHUTTLES,
    WEAPON_STATUSES,
    type SpecialShuttle,
  } from '../../../../games/star-fleet-battles/tables/commanders-options';
  import Fields from '../../../controls/Fields.svelte';
  import Section from '../../../controls/Section.svelte';
  import Select from '../../../controls/Select.svelte';
  import { choicesOf, setterOf, type Props } from '../shared/fields';
  import ScenarioFields from '../shared/ScenarioFields.svelte';

  const { ship, edit, selected }: Props = $props();
  const { specialShuttles } = $derived(ship.loadout);
  const allowed = $derived(WEAPON_STATUSES[statusOf(ship.rules)].specialShuttles);
  const prepared = $derived(ship.evaluation.details.missiles.filter(isPrepared).length);

  function prepare(index: number, kind: SpecialShuttle | undefined): void {
    edit(
      'Change special shuttle',
      ({ loadout }) => void loadout.specialShuttles.splice(index, 1, ...(kind ? [kind] : [])),
    );
  }
</script>

<Section
  title="At the start"
  part="special-shuttles"
  selected={selected === 'special-shuttles'}
  aside={prepared > 0 ? `${plural(prepared, 'special ASM')} in place of shuttles` : undefined}
>
  <Fields>
    <ScenarioFields rules={ship.rules} set={setterOf(edit, (draft) => draft.rules)} />
    {#each { length: Math.max(allowed - prepared, specialShuttles.length) }, index (index)}
      <Select
        label="Special shuttle {index + 1}"
        span={2}
        value={specialShuttles[index]}
        options={[{ value: undefined, label: 'None' }, ...choicesOf(SPECIAL_SHUTTLES)]}
        onchange={(kind) => prepare(index, kind)}
      />
    {/each}
  </Fields>
</Section>
