<script lang="ts">
  import { asOn } from '../../../campaign/past';
  import type { CampaignFleet } from '../../../campaign/schema';
  import { yearOn } from '../../../campaign/settings';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import TextField from '../../controls/TextField.svelte';
  import type { Office } from '../office.svelte';
  import Whereabouts from '../shared/Whereabouts.svelte';

  const { office, fleet }: { office: Office; fleet: CampaignFleet } = $props();
  const { ui } = $derived(office.desk);

  const { year } = $derived(office.now.logistics);
  const thisYear = $derived(yearOn(office.now, office.now.day));

  let rulesOpen = $state(false);

  function edit(label: string, change: (draft: CampaignFleet) => void): void {
    office.edit(label, ({ fleets }) => fleets.filter(({ id }) => id === fleet.id).forEach(change));
  }
</script>

<div class="fleet">
  <span class="name">
    <TextField
      inPlace
      label="Name of the {office.fleetWord}"
      value={fleet.name}
      onchange={(name) => edit(`Rename ${office.fleetWord}`, (draft) => (draft.name = name))}
    />
  </span>
  {#if office.isPast}
    {const base = $derived(office.shown.bases.get(asOn(fleet, office.shown.day).baseId ?? ''))}
    <span class="clipped soft">{base ? `At ${base.name}` : 'Under way'}</span>
  {:else}
    <span class="place"><Whereabouts bare {office} {fleet} /></span>
    {#if year && year.of(fleet.rules) < thisYear}
      <Button
        small
        title="Its rules are still those of {year.show(
          year.of(fleet.rules),
        )}. In a new year its loadouts may ask for other rounds"
        onclick={() => edit('Change year', ({ rules }) => year.set(rules, thisYear))}
      >
        Use {year.show(thisYear)}
      </Button>
    {/if}
    <Button small aria-label="Rules of {fleet.name}" onclick={() => (rulesOpen = true)}>Rules</Button>
  {/if}
</div>

{#if rulesOpen}
  <Dialog title="Rules of {fleet.name}" size={560} onclose={() => (rulesOpen = false)}>
    <ui.rules rules={fleet.rules} edit={(label, change) => edit(label, (draft) => change(draft.rules))} />
    <p class="hint">A change applies from today. Nothing in the ledger is altered.</p>
  </Dialog>
{/if}

<style>
  .fleet {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 40px;
    padding: 0 14px 0 6px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
  }
  .name {
    flex: 1;
    font-weight: 600;
  }
  .place {
    width: 190px;
  }
</style>
