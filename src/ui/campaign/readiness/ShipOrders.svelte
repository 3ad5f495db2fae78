<!-- What one ship has aboard, and the standing orders that resupply follows. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { carriersOf, carry, craftAboard } from '../../../campaign/berths';
  import { detach, reassign, setStatus } from '../../../campaign/orders';
  import { readinessOf } from '../../../campaign/reports/readiness';
  import { holdersTable } from '../../../campaign/reports/tables';
  import { designIn } from '../../../campaign/situation';
  import { isAfloat, type Vessel } from '../../../campaign/vessel';
  import { listed } from '../../../core/words';
  import { isLegalWith } from '../../../fleet/evaluate';
  import Button from '../../controls/Button.svelte';
  import DataTable from '../../controls/DataTable.svelte';
  import LegalSelect from '../../controls/LegalSelect.svelte';
  import Menu from '../../controls/Menu.svelte';
  import { optionsOr } from '../../controls/options';
  import Select from '../../controls/Select.svelte';
  import TextField from '../../controls/TextField.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import type { MenuItem } from '../../controls/types';
  import type { Office } from '../office.svelte';
  import HoldOrders from './HoldOrders.svelte';

  const { office, vessel }: { office: Office; vessel: Vessel } = $props();
  const { id, name, hull } = $derived(vessel);
  const { campaign, logistics } = $derived(office.now);

  const table = $derived(holdersTable(office.shown, vessel));
  const remarks = $derived(
    readinessOf(office.shown, vessel).remarks.filter(({ isOrder }) => office.isPast || !isOrder),
  );
  const carriers = $derived(carriersOf(office.shown, vessel));
  const aboard = $derived(craftAboard(office.shown, vessel).map((craft) => craft.name));
  /** A refit was priced from its present loadout, and brings its own. */
  const hasChoiceOfLoadout = $derived(isAfloat(vessel) && vessel.work?.job !== 'refit');

  function isLegal(loadoutId: string | undefined): boolean {
    const design = designIn(office.now, vessel.design);
    const row = { ...hull, designId: design.id, quantity: 1 };
    const fleet = { rules: vessel.fleet.rules, designs: [design] };
    return isLegalWith(office.now.game, fleet, row, loadoutId);
  }

  function menu(): MenuItem[] {
    const status = (label: string, next: Parameters<typeof setStatus>[2]): MenuItem => ({
      label,
      run: () => office.run(`${label}: ${name}`, (now) => setStatus(now, vessel, next)),
    });
    return [
      { label: 'Edit its loadout', disabled: !hasChoiceOfLoadout, run: () => (office.bench = { shipId: id }) },
      {
        label: `Detach as a new ${office.fleetWord}`,
        divided: true,
        run: () => office.run(`Detach ${name}`, (now) => detach(now, vessel)),
      },
      ...campaign.fleets
        .filter((fleet) => fleet !== vessel.fleet)
        .map((fleet) => ({
          label: `Move to ${fleet.name}`,
          run: () => office.run(`Move ${name}`, (now) => reassign(now, vessel, fleet.id)),
        })),
      {
        ...(vessel.status === 'laid-up' ? status('Return to service', 'active') : status('Lay up', 'laid-up')),
        divided: true,
        disabled: !isAfloat(vessel),
      },
      status('Strike off', 'struck-off'),
    ];
  }
</script>

<section aria-label="Orders for {name}">
  <header>
    <span class="name">
      <TextField
        inPlace
        label="Name of the ship"
        value={hull.name}
        onchange={(next) => office.order('Rename ship', id, { name: next })}
      />
    </span>
    {#if !office.isPast && vessel.status !== 'lost'}
      <Toggle
        label="Tender"
        help="A tender gives the rest of its {office.fleetWord} rounds from its magazines, as well as from its hold."
        value={hull.tender}
        onchange={(on) => office.order(on ? 'Mark as a tender' : 'No longer a tender', id, { tender: on || undefined })}
      />
      <Menu items={menu}>
        {#snippet trigger(attributes)}<Button {...attributes} icon={Ellipsis} label="More for {name}" />{/snippet}
      </Menu>
    {/if}
  </header>
  {#if !office.isPast && isAfloat(vessel)}
    <div class="orders">
      {#if hasChoiceOfLoadout && hull.loadouts.length > 0}
        <LegalSelect
          label="Loadout"
          value={hull.loadoutId}
          options={optionsOr('The class’s', hull.loadouts)}
          {isLegal}
          onchange={(loadoutId) => office.order('Change loadout', id, { loadoutId })}
        />
      {/if}
      {#if logistics.rearmings.length > 0}
        <Select
          label="Rearm with"
          value={hull.rearming}
          options={optionsOr('Its loadout', logistics.rearmings)}
          onchange={(rearming) => office.order('Rearm', id, { rearming })}
        />
      {/if}
      {#if carriers.length > 0}
        <Select
          label="Carried by"
          value={carriers.find((each) => each.id === hull.parentId)?.id}
          options={optionsOr('No ship', carriers)}
          onchange={(parentId) => office.run('Change parent ship', (now) => carry(now, vessel, parentId))}
        />
      {/if}
    </div>
  {/if}
  {#if isAfloat(vessel) && aboard.length > 0}<p class="hint">It carries {listed(aboard)}.</p>{/if}
  {#each remarks as { text, tone } (text)}<p class={['hint', tone]}>{text}</p>{/each}
  {#if isAfloat(vessel) && table.rows.length > 0}<DataTable {table} />{/if}
  {#if !office.isPast && isAfloat(vessel)}<HoldOrders {office} {vessel} />{/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    max-height: 45%;
    padding: 6px 14px 10px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .name {
    flex: 1;
    margin-left: -8px;
    font-weight: 600;
  }
  .orders {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
    gap: 6px 8px;
  }
  .good {
    color: var(--good);
  }
  .warning {
    color: var(--warning);
  }
</style>
