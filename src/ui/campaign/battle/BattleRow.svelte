<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { partition } from 'es-toolkit';
  import { isWrecked } from '../../../campaign/battle';
  import { MOST_ROUNDS, MOST_TURNS } from '../../../campaign/ledger/entry';
  import { showLots } from '../../../campaign/ledger/post';
  import { expendablesOf, lostToDamage, salvageOf, type Expendable } from '../../../campaign/spending';
  import { countsTurns } from '../../../campaign/turns-of-fire';
  import type { Vessel } from '../../../campaign/vessel';
  import { showDecimal } from '../../../core/exact';
  import { plural } from '../../../core/words';
  import Button from '../../controls/Button.svelte';
  import Menu from '../../controls/Menu.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Popover from '../../controls/Popover.svelte';
  import type { RowAttributes } from '../../controls/RowList.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import type { Office } from '../office.svelte';
  import DamageTracks from './DamageTracks.svelte';

  interface Props {
    office: Office;
    vessel: Vessel;
    selected: boolean;
    /** Until it is, its rounds have no fields. */
    filled: boolean;
    attributes: RowAttributes;
    onturns: (turns: number | undefined) => void;
  }

  const { office, vessel, selected, filled, attributes, onturns }: Props = $props();
  const { now } = $derived(office);

  const report = $derived(office.formOf(vessel.id));
  const expendables = $derived(expendablesOf(now, vessel));
  const salvage = $derived(salvageOf(now, vessel));
  const [entered, others] = $derived(partition(salvage, isEntered));
  const unlisted = $derived(others.filter(({ munition }) => !expendables.some((each) => each.munition === munition)));
  const damaged = $derived(office.damageOf(vessel).length);
  const wrecked = $derived(isWrecked(now, vessel, report));
  const destroyed = $derived(
    report.damage && !report.lost && !wrecked ? lostToDamage(now, vessel, report.spent, report.damage.damaged) : [],
  );

  function isEntered({ key }: Expendable): boolean {
    return report.recovered?.[key] !== undefined;
  }

  /** A figure that is already entered keeps its field, so that it can be taken back. */
  function asksRecovered(each: Expendable): boolean {
    return isEntered(each) || salvage.some(({ munition }) => munition === each.munition);
  }

  function set(what: 'spent' | 'recovered', { key }: Expendable, count: number): void {
    if (what === 'spent') office.spend(vessel, key, count);
    else office.writeShips('Enter rounds recovered', [{ ...report, recovered: { ...report.recovered, [key]: count } }]);
  }
</script>

{#snippet count(what: 'spent' | 'recovered', word: string, each: Expendable, max: number)}
  <span class="hint" aria-hidden="true">{word}</span>
  <NumberField
    bare
    stepper
    width={92}
    label="{each.name} {word}"
    {max}
    value={report[what]?.[each.key] ?? 0}
    onchange={(next) => set(what, each, next)}
    onclear={() => set(what, each, 0)}
  />
{/snippet}

<div
  role="listitem"
  aria-label={vessel.name}
  class={['ship', { selected }]}
  onfocusin={() => (office.shipId = vessel.id)}
>
  <div class="line">
    <button
      {...attributes}
      type="button"
      class={['clipped name', { lost: report.lost || wrecked }]}
      aria-current={selected}
      onclick={() => (office.shipId = vessel.id)}
    >
      {vessel.name}
    </button>
    {#if unlisted.length > 0}
      <Menu items={() => unlisted.map((each) => ({ label: each.name, run: () => set('recovered', each, 1) }))}>
        {#snippet trigger(opens)}
          <Button {...opens} small look="quiet" title="Recover a kind that is not listed">Recover…</Button>
        {/snippet}
      </Menu>
    {/if}
    <Popover label="Damage to {vessel.name}" side="left">
      {#snippet trigger(opens)}
        <Button {...opens} small icon={Pencil} title="Type the damage">
          {damaged > 0 ? `${plural(damaged, 'box', 'boxes')} damaged` : 'Undamaged'}
        </Button>
      {/snippet}
      {#snippet children(close)}<DamageTracks {office} {vessel} ondone={close} />{/snippet}
    </Popover>
    <Toggle
      label="Lost"
      help={wrecked ? 'This damage destroys it' : 'Lost with all that it still carried'}
      disabled={wrecked}
      value={report.lost || wrecked}
      onchange={(lost) => office.markLost(vessel, lost)}
    />
    {#if countsTurns(now, vessel)}
      <NumberField
        bare
        width={92}
        unit="turns"
        label="Turns of fire"
        max={MOST_TURNS}
        value={report.turns}
        onchange={onturns}
        onclear={() => onturns(undefined)}
      />
    {/if}
  </div>
  {#each [...entered, ...expendables] as each (each.key)}
    <div class="line round">
      <span class="clipped name" title={each.name}>
        {each.name} <span class="hint figure">· {showDecimal(each.held)} aboard</span>
      </span>
      {#if filled}
        {#if asksRecovered(each)}{@render count('recovered', 'recovered', each, MOST_ROUNDS)}{/if}
        {@render count('spent', each.holders[0]?.kind === 'hangar' ? 'lost' : 'spent', each, each.held)}
      {/if}
    </div>
  {/each}
  {#if destroyed.length > 0}
    <p class="round destroyed">Lost with the boxes crossed off: {showLots(now, destroyed)}</p>
  {/if}
</div>

<style>
  .ship {
    --control-height: 24px;
    display: grid;
    gap: 2px;
    padding: 5px 14px 7px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .selected {
    background: var(--accent-soft);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .round {
    min-height: var(--control-height);
    padding-left: 10px;
    font-size: 12px;
  }
  /* It stays in sight under a long list of rounds. */
  .destroyed {
    position: sticky;
    bottom: 0;
    align-content: center;
    background: inherit;
    color: var(--warning);
  }
  .ship:has(.destroyed) :global(input) {
    scroll-margin-bottom: var(--control-height);
  }
  .name {
    flex: 1;
  }
  button {
    height: 26px;
    font-weight: 600;
  }
  .lost {
    text-decoration: line-through;
  }
</style>
