<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { showMixed, sum } from '../../../../core/exact';
  import { setPlasmaOption } from '../../../../games/star-fleet-battles/editing/edits';
  import {
    PLASMA_OPTION_PRICES,
    PLASMA_OPTIONS,
    backupPrice,
    describePseudo,
    pseudosFor,
    type PlasmaLauncher,
    type PlasmaOption,
  } from '../../../../games/star-fleet-battles/house-rules/plasma-options/launchers';
  import {
    plasmaOptionFindings,
    plasmaShipFindings,
  } from '../../../../games/star-fleet-battles/house-rules/plasma-options/rules';
  import { MAX, type PlasmaChoice } from '../../../../games/star-fleet-battles/schema';
  import { showArcs } from '../../../../games/star-fleet-battles/tables/arcs';
  import NumberField from '../../../controls/NumberField.svelte';
  import PartRow from '../../../controls/PartRow.svelte';
  import Section from '../../../controls/Section.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Option } from '../../../controls/types';
  import ArcRing from '../shared/ArcRing.svelte';
  import { choicesOf, firstObjection, signed, type Props } from '../shared/fields';

  const { ship, edit, selected, select }: Props = $props();
  const barred = $derived(firstObjection(plasmaShipFindings(ship)));

  function choicesFor(launcher: PlasmaLauncher): Option<PlasmaOption | undefined>[] {
    const options = choicesOf(PLASMA_OPTIONS).map((each) => ({
      ...each,
      group: plasmaOptionFindings(launcher, each.value, ship).length > 0 ? 'Not allowed here' : undefined,
    }));
    return [{ value: undefined, label: 'No option' }, ...options];
  }

  function choose({ id, name, choicePart }: PlasmaLauncher, choice?: Omit<PlasmaChoice, 'launcher'>): void {
    edit(`Change option of ${name}`, ({ fit }) => setPlasmaOption(fit, id, choice));
    select(choice && choicePart);
  }

  const describe = ({ arcs, figures }: PlasmaLauncher): string =>
    `${showArcs(arcs)}; arms ${figures.arming.map(showMixed).join(', ')}; warhead ${figures.warhead[0]}`;
</script>

<Section title="Plasma options" aside="FPTW1.0">
  {#if barred}<p class="hint">{barred}</p>{/if}
  {#each ship.evaluation.details.plasma as launcher (launcher.id)}
    {const { name, type, choice } = $derived(launcher)}
    <PartRow
      part={launcher.choicePart}
      {name}
      note={describe(launcher)}
      cost={choice ? signed(sum([PLASMA_OPTION_PRICES[type], backupPrice(choice)])) : ''}
      findings={ship.evaluation.findings}
      {selected}
      {select}
    >
      {#snippet icon()}<ArcRing arcs={launcher.arcs} size={20} />{/snippet}
      <div class="option">
        <Select
          bare
          label="Option of {name}"
          value={choice?.option}
          options={choicesFor(launcher)}
          onchange={(option) => choose(launcher, option && { option })}
        />
      </div>
      {#snippet details()}
        <p class="hint">
          {choice ? PLASMA_OPTIONS[choice.option].effect : `Any one option costs ${PLASMA_OPTION_PRICES[type]} BPV`}.
        </p>
        {#if choice?.option === 'gunsight'}
          <div class="cluster">
            <Toggle
              label="Backup gunsight"
              help="The rule gives it no price, so it starts at the option's."
              value={choice.backupBpv !== undefined}
              onchange={(on) => choose(launcher, { ...choice, backupBpv: on ? PLASMA_OPTION_PRICES[type] : undefined })}
            />
            {#if choice.backupBpv !== undefined}
              <NumberField
                bare
                decimal
                unit="BPV"
                width={76}
                label="Price of the backup"
                max={MAX.bpv}
                value={choice.backupBpv}
                onchange={(backupBpv) => choose(launcher, { ...choice, backupBpv })}
              />
            {/if}
          </div>
        {:else if choice?.option === 'adjustable-pseudo'}
          <Segmented
            bare
            label="The pseudo-torpedo mimics"
            value={describePseudo(launcher)}
            options={pseudosFor(type).map(({ name }) => ({ value: name, label: upperFirst(name) }))}
            onchange={(chosen) => {
              const { pseudo, pseudoType } = pseudosFor(type).find(({ name }) => name === chosen) ?? {};
              choose(launcher, { ...choice, pseudo, pseudoType });
            }}
          />
        {/if}
      {/snippet}
    </PartRow>
  {/each}
</Section>

<style>
  .option {
    width: 196px;
  }
</style>
