<!-- One screen for all that a battle did to the fleet. -->
<script lang="ts">
  import { omit } from 'es-toolkit';
  import { recordForm } from '../../../campaign/battle';
  import { MOST_TURNS } from '../../../campaign/ledger/entry';
  import { expendablesOf } from '../../../campaign/spending';
  import { countsTurns, withTurns } from '../../../campaign/turns-of-fire';
  import { canFight, type Vessel } from '../../../campaign/vessel';
  import Button from '../../controls/Button.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { isPopoverHeld } from '../../controls/refused-figure';
  import RowList from '../../controls/RowList.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { bindKey, showShortcut } from '../../shell/shortcuts';
  import { aFrameLater, countFrames } from '../../state/frames.svelte';
  import type { Office } from '../office.svelte';
  import FleetChoice from '../shared/FleetChoice.svelte';
  import Split from '../shared/Split.svelte';
  import BattleRow from './BattleRow.svelte';
  import MarkedSheet from './MarkedSheet.svelte';

  const { office }: { office: Office } = $props();
  const { now, battle } = $derived(office);

  const RECORD = { label: 'Record the battle', shortcut: '$mod+Enter' };

  let fleetId = $state<string>();
  let figures = $state<HTMLFormElement>();

  const able = $derived([...now.vessels.values()].filter(canFight));
  const vessels = $derived(able.filter(({ fleet }) => fleet.id === (fleetId ?? fleet.id)));
  const selected = $derived(vessels.find((vessel) => vessel.id === office.shipId) ?? vessels[0]);
  const besideId = aFrameLater(() => selected?.id);
  const beside = $derived(vessels.find(({ id }) => id === besideId.value));
  /** In pixels: a line for the first ship, and one for each kind of its rounds. */
  const rowSize = $derived(40 + 26 * (vessels[0] ? expendablesOf(now, vessels[0]).length : 0));
  const firing = $derived(vessels.filter((vessel) => countsTurns(now, vessel)));

  /** A ship can have twenty fields, so the first few ships get theirs a frame apart. */
  const FILLING_FRAMES = 3;
  const frames = countFrames((painted) => painted < FILLING_FRAMES);

  const turnsForAll = $derived.by(() => {
    const turns = new Map(battle.ships.map((form) => [form.ship, form.turns]));
    const [first, ...others] = new Set(firing.map(({ id }) => turns.get(id)));
    return others.length === 0 ? first : undefined;
  });

  function fire(ships: Vessel[], turns?: number): void {
    const forms = ships.map((vessel) => {
      const form = office.formOf(vessel.id);
      return { ...omit(form, ['turns']), ...(turns && { turns }), spent: withTurns(now, vessel, form, turns ?? 0) };
    });
    office.writeShips('Enter turns of fire', forms);
  }

  function record(): void {
    if (isPopoverHeld() || !figures?.reportValidity()) return;
    if (office.run(RECORD.label, recordForm)) office.page = 'readiness';
  }

  function clear(event: Event): void {
    event.preventDefault();
    office.edit('Clear the battle', (draft) => delete draft.battle);
  }

  $effect(() => (able.length > 0 ? bindKey(RECORD.shortcut, record) : undefined));
</script>

{#if able.length === 0}
  <p class="soft empty">
    No ship is in service. Add a {office.fleetWord} under Readiness, or advance the calendar until the yard is done.
  </p>
{:else}
  <Split {office}>
    {#snippet left()}
      <!-- It has no submit button, since Enter in a field must not record the battle. -->
      <form bind:this={figures} onsubmit={(event) => event.preventDefault()} onreset={clear}>
        <header>
          <span data-next="first">
            <TextField
              label="Battle"
              placeholder="Battle {now.books.battles + 1}"
              value={battle.name}
              onchange={(name) => office.writeBattle('Name the battle', { name })}
            />
          </span>
          <FleetChoice {office} bind:fleetId />
          {#if firing.length > 0}
            <NumberField
              label="Turns of fire, all ships"
              width={130}
              max={MOST_TURNS}
              value={turnsForAll}
              onchange={(turns) => fire(firing, turns)}
              onclear={() => fire(firing)}
            />
          {/if}
        </header>
        <RowList
          label="Ships in the battle"
          items={vessels}
          keyOf={(vessel) => vessel.id}
          size={rowSize}
          current={selected}
          onmove={({ id }) => (office.shipId = id)}
        >
          {#snippet children(vessel, attributes)}
            <BattleRow
              {office}
              {vessel}
              {attributes}
              selected={vessel === selected}
              filled={frames.painted === FILLING_FRAMES || vessels.indexOf(vessel) <= frames.painted}
              onturns={(turns) => fire([vessel], turns)}
            />
          {/snippet}
        </RowList>
        <footer>
          <span>
            <TextField
              bare
              label="Notes on the battle"
              placeholder="Notes"
              rows={1}
              value={battle.notes}
              onchange={(notes) => office.writeBattle('Edit the notes', { notes })}
            />
          </span>
          <Button look="quiet" type="reset">Clear</Button>
          <Button look="primary" onclick={record} title={showShortcut(RECORD)}>{RECORD.label}</Button>
        </footer>
      </form>
    {/snippet}
    {#snippet right()}
      {#if beside}<MarkedSheet {office} vessel={beside} />{/if}
    {/snippet}
  </Split>
{/if}

<style>
  form {
    display: contents;
  }
  header,
  footer {
    display: flex;
    align-items: end;
    gap: 8px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  footer {
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }
  span {
    flex: 1;
    min-width: 120px;
  }
  .empty {
    padding: 14px;
  }
</style>
