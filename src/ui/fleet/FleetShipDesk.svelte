<!-- One ship of a fleet in the editor, with the fleet's points still in view. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { sumBy } from 'es-toolkit';
  import type { ComponentProps } from 'svelte';
  import { isError, isLegal } from '../../core/finding';
  import type { Total } from '../../core/total';
  import { plural } from '../../core/words';
  import { hullsByClass, type FleetDocument } from '../../fleet/documents';
  import { checkFleet, firstHullOf } from '../../fleet/evaluate';
  import { designOf } from '../../fleet/roster-edits';
  import { shipNamer } from '../../fleet/ship-names';
  import { GAMES } from '../../games/catalogue';
  import type { Entry, Spec } from '../../games/contract';
  import { titleOf } from '../../games/title';
  import Button from '../controls/Button.svelte';
  import Section from '../controls/Section.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Edit } from '../games/contract';
  import LazyPlanTab from '../plan/LazyPlanTab.svelte';
  import { workspace, type Desk } from '../state/workspace.svelte';
  import DeskHeader from '../workbench/DeskHeader.svelte';
  import { bindFinding, MOST_NAMES, type ShownFinding } from '../workbench/findings';
  import Meter from '../workbench/Meter.svelte';
  import ShipBench from '../workbench/ShipBench.svelte';
  import LoadoutBar from './LoadoutBar.svelte';
  import { editRow } from './row-edits';

  interface Props {
    desk: Desk<FleetDocument>;
    ship: Entry;
    edit: Edit<Spec>;
    /** Every ship of the fleet. */
    entries: readonly Entry[];
    price: Total;
    start: ComponentProps<typeof ShipBench>['start'];
  }

  const { desk, ship, edit, entries, price, start }: Props = $props();
  const session = $derived(desk.session);
  const fleet = $derived(session.document);
  const word = $derived(GAMES[fleet.game].fleetWord);
  // A preview makes a new `ship` of the same id, which must not start the planner again.
  const shipId = $derived(ship.id);
  const inClass = $derived(hullsByClass(fleet)(ship.designId));
  const isListed = (id: string): boolean => entries.some(({ designId }) => designId === id);

  const fleetFindings = $derived(
    checkFleet(session.game, session.shown)
      .findings.filter(({ designs }) => designs?.includes(ship.designId))
      .map((finding) => ({ ...bindFinding(finding, session.edit), about: `In the ${word}` })),
  );

  /** A change to the class may suit this ship, and not the fit or loadout of another. */
  const sisterFindings = $derived.by((): ShownFinding[] => {
    if (!isLegal(ship.evaluation.findings)) return [];
    const spoiled = entries.filter((each) => each.designId === ship.designId && !isLegal(each.evaluation.findings));
    const [first] = spoiled;
    const broken = first?.evaluation.findings.find(isError);
    if (!first || !broken) return [];
    const count = sumBy(spoiled, ({ quantity }) => quantity);
    const names = shipNamer(entries, MOST_NAMES)(spoiled);
    const verdict =
      count > 1 ? `${plural(count, 'sister')} are not legal: ${names}.` : `Its sister ${names} is not legal.`;
    const message = `${verdict} ${spoiled.length > 1 ? `${titleOf(first)}: ` : ''}${broken.message}`;
    return [
      { code: 'SISTER', severity: 'warning', rule: broken.rule, message, show: () => (workspace.shipId = first.id) },
    ];
  });

  const TABS = [
    { id: 'shell-plan', name: 'Plan' },
    { id: 'shell-class', name: 'Notes' },
  ];

  function editClass(label: string, change: { name: string } | { notes: string }): void {
    session.edit(label, (draft) => Object.assign(designOf(draft, ship.designId) ?? {}, change));
  }
</script>

<DeskHeader {session} caption="{ship.className} class · {ship.evaluation.caption}">
  {#snippet title()}
    <Button
      look="quiet"
      icon={ChevronLeft}
      aria-label="Back to {fleet.name}"
      onclick={() => (workspace.shipId = undefined)}
    >
      <span class="back clipped">{fleet.name}</span>
    </Button>
    <TextField
      inPlace
      label="Name of the ship"
      placeholder={ship.className}
      value={ship.name}
      onchange={(name) => editRow(session, ship.id, 'Rename ship', (row) => (row.name = name))}
    />
  {/snippet}
</DeskHeader>
<ShipBench
  {desk}
  ship={firstHullOf(entries, ship)}
  {edit}
  {start}
  {isListed}
  moreTabs={TABS}
  moreFindings={[...fleetFindings, ...sisterFindings]}
>
  {#snippet moreMeters()}
    <Meter total={{ ...price, key: 'fleet', label: `Whole ${word}` }} />
  {/snippet}
  {#snippet aboveTab(tab)}
    {#if tab.edits === 'loadout'}
      <LoadoutBar {session} {shipId} />
    {:else if tab.edits === 'blueprint'}
      <p class="hint">
        This is the {word}'s own copy of the design{inClass > 1 ? `, shared by ${plural(inClass, 'ship')}` : ''}.
      </p>
    {/if}
  {/snippet}
  {#snippet moreContent(id)}
    {#if id === 'shell-plan'}
      <LazyPlanTab {session} {shipId} />
    {:else}
      <Section title="The class">
        <TextField
          label="Name of the class"
          value={ship.className}
          onchange={(name) => editClass('Rename class', { name })}
        />
        <TextField
          label="Notes"
          rows={14}
          value={designOf(fleet, ship.designId)?.notes ?? ''}
          onchange={(notes) => editClass('Edit notes', { notes })}
        />
      </Section>
    {/if}
  {/snippet}
</ShipBench>

<style>
  .back {
    max-width: 150px;
    font-size: 13px;
  }
  p {
    padding: 5px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
  }
</style>
