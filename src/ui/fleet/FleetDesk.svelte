<script lang="ts">
  import { plural } from '../../core/words';
  import { hullCount, type FleetDocument } from '../../fleet/documents';
  import { droppedFromClass } from '../../fleet/dropped';
  import { checkFleet, firstHullOf } from '../../fleet/evaluate';
  import { sharedFindings, type SharedFinding } from '../../fleet/shared-findings';
  import { editShip, fixSisters } from '../../fleet/ship-edits';
  import type { Entry, Spec } from '../../games/contract';
  import { provideGoToRow } from '../controls/go-to-row';
  import Tabs from '../controls/Tabs.svelte';
  import type { Edit, EditorTab } from '../games/contract';
  import LazyPlanTab from '../plan/LazyPlanTab.svelte';
  import LiveSheet from '../sheet/LiveSheet.svelte';
  import { focusRow, rowOf } from '../shell/focus';
  import { keepFocus } from '../shell/keep-focus';
  import { afterPaint } from '../controls/after-paint';
  import { workspace, type Desk } from '../state/workspace.svelte';
  import DeskHeader from '../workbench/DeskHeader.svelte';
  import { editTellingOfDrops } from '../workbench/dropped.svelte';
  import { bindFinding, MOST_NAMES, type ShownFinding } from '../workbench/findings';
  import Findings from '../workbench/Findings.svelte';
  import Meters from '../workbench/Meters.svelte';
  import NotesTab from '../workbench/NotesTab.svelte';
  import RulesTab from '../workbench/RulesTab.svelte';
  import Workbench from '../workbench/Workbench.svelte';
  import FleetShipDesk from './FleetShipDesk.svelte';
  import Roster from './Roster.svelte';

  const { desk }: { desk: Desk<FleetDocument> } = $props();
  const session = $derived(desk.session);
  const checked = $derived(checkFleet(session.game, session.shown));

  const TABS = [
    { id: 'ships', name: 'Ships' },
    { id: 'rules', name: 'Rules' },
    { id: 'plan', name: 'Plan' },
    { id: 'notes', name: 'Notes' },
  ];

  let tab = $state('ships');
  let selectedId = $state<string>();
  let start = $state.raw<{ part?: string; edits?: EditorTab['edits'] }>({});

  /** If the selected ship is removed, the one that takes its place is selected, so that the list does not jump. */
  let place = 0;
  const selected = $derived.by(() => {
    const { entries } = checked;
    const found = entries.findIndex((entry) => entry.id === selectedId);
    place = found < 0 ? Math.max(0, Math.min(place, entries.length - 1)) : found;
    return entries[place];
  });
  const edited = $derived(workspace.shipId && checked.entries.find((entry) => entry.id === workspace.shipId));

  const editFleet = editTellingOfDrops(() => session);

  function editClass({ designId }: Entry, label: string, change: (fleet: FleetDocument) => void): void {
    editFleet(label, change, (before, after) => droppedFromClass(session.game, before, after, designId));
  }

  function editOf(entry: Entry): Edit<Spec> {
    return (label, change) => editClass(entry, label, (fleet) => editShip(session.game, fleet, entry.id, change));
  }

  function select(shipId: string): void {
    selectedId = shipId;
    tab = 'ships';
  }

  async function goToShip(shipId: string): Promise<void> {
    select(shipId);
    // A row that was out of view is made in the frame after the list has scrolled.
    if (!document.querySelector(rowOf(shipId))) await afterPaint().then(afterPaint);
    focusRow(shipId);
  }

  provideGoToRow(goToShip);

  function openShip(shipId: string, at: typeof start = {}): void {
    start = at;
    workspace.shipId = selectedId = shipId;
  }

  /** It leads to the first of the sisters, and its fixes mend them all. */
  function bindShared(shared: SharedFinding): ShownFinding {
    const { finding, ships, about } = shared;
    const fixes = finding.fixes?.map(({ label }) => ({
      label,
      run: () => editClass(ships[0], label, (fleet) => fixSisters(session.game, fleet, shared, label)),
    }));
    return { ...finding, about, fixes, show: () => openShip(ships[0].id, { part: finding.part }) };
  }

  const findings = $derived([
    ...checked.findings.map(({ part, ...finding }) =>
      bindFinding(finding, session.edit, part ? () => goToShip(part) : undefined),
    ),
    ...sharedFindings(checked.entries, MOST_NAMES).map(bindShared),
  ]);

  // The button that opened a ship, or closed it, has gone, so the keyboard is given a place to go on from.
  let lastOpened: string | undefined;
  $effect(() => {
    const { shipId } = workspace;
    if (shipId === lastOpened) return;
    const control = shipId ? '[role=tab][aria-selected=true]' : `${rowOf(lastOpened ?? '')} input`;
    lastOpened = shipId;
    void afterPaint().then(() => keepFocus(control));
  });

  $effect(() => {
    void tab;
    return () => session.endPreview();
  });
</script>

{#if edited}
  {#key edited.id}<FleetShipDesk
      {desk}
      {start}
      ship={edited}
      edit={editOf(edited)}
      entries={checked.entries}
      price={checked.price}
    />{/key}
{:else}
  <DeskHeader {session} caption={plural(hullCount(session.shown), 'ship')} />
  <Meters totals={[checked.price, ...checked.totals]} {select} />
  <Workbench {session}>
    {#snippet editor()}
      <Tabs label="Parts of the fleet" tabs={TABS} bind:value={tab}>
        {#snippet children(id)}
          {#if id === 'ships'}
            <Roster {session} {checked} selectedId={selected?.id} {select} {openShip} />
          {:else if id === 'rules'}
            <RulesTab {desk} note="Switching a rule off removes nothing: whatever depends on it gets a finding." />
          {:else if id === 'plan'}
            <LazyPlanTab {session} />
          {:else}
            <NotesTab {session} />
          {/if}
        {/snippet}
      </Tabs>
    {/snippet}
    {#snippet beside()}
      {#if selected}
        <LiveSheet
          sheets={desk.sheets}
          ship={firstHullOf(checked.entries, selected)}
          select={(part) => part && openShip(selected.id, { part })}
        />
      {:else}
        <p class="soft">The sheet of the ship you select appears here.</p>
      {/if}
      <Findings {findings} />
    {/snippet}
  </Workbench>
{/if}

<style>
  p {
    display: grid;
    flex: 1;
    place-items: center;
    background: var(--surface-desk);
  }
</style>
