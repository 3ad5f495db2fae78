<!-- One ship being edited, whether a design of the library or a ship of a fleet. -->
<script lang="ts">
  import { delay } from 'es-toolkit';
  import { tick, type Snippet } from 'svelte';
  import type { Ship, Spec } from '../../games/contract';
  import { provideGoToRow } from '../controls/go-to-row';
  import Tabs from '../controls/Tabs.svelte';
  import type { Edit, EditorTab, Shelf } from '../games/contract';
  import LiveSheet from '../sheet/LiveSheet.svelte';
  import { focusRow, rowOf } from '../shell/focus';
  import { shelfOf } from '../state/shelf';
  import type { Desk } from '../state/workspace.svelte';
  import { bindFinding, type ShownFinding } from './findings';
  import Findings from './Findings.svelte';
  import Meters from './Meters.svelte';
  import Workbench from './Workbench.svelte';

  interface Props {
    desk: Desk;
    ship: Ship;
    edit: Edit<Spec>;
    /** Tabs after the game's own, and their content. */
    moreTabs: { id: string; name: string }[];
    moreContent: Snippet<[id: string]>;
    aboveTab?: Snippet<[tab: EditorTab]>;
    moreMeters?: Snippet;
    /** Listed before the ship's own. */
    moreFindings?: readonly ShownFinding[];
    isListed?: Shelf['isListed'];
    /** Where to begin: at a part, or at the first tab that edits this. */
    start?: { part?: string; edits?: EditorTab['edits'] };
  }

  const {
    desk,
    ship,
    edit,
    moreTabs,
    moreContent,
    aboveTab,
    moreMeters,
    moreFindings = [],
    isListed = () => false,
    start,
  }: Props = $props();
  const { session, sheets, ui } = $derived(desk);
  const shelf = $derived(shelfOf(session.game, () => ship.rules, isListed));

  // svelte-ignore state_referenced_locally
  let tab = $state((ui.tabs.find((each) => each.edits === start?.edits) ?? ui.tabs[0])?.id ?? '');
  let selected = $state<string>();

  // The editor is built in a task of its own: with the rest of the desk it would hold up the window.
  let built = $state(false);
  const building = delay(0).then(() => (built = true));

  async function showRow(part: string): Promise<void> {
    tab = ui.tabOf(part, ship) ?? tab;
    await building.then(tick);
    document.querySelector(rowOf(part))?.scrollIntoView({ block: 'nearest' });
  }

  /** Selects a part from outside the editor, and brings its row into view. */
  async function reveal(part: string | undefined): Promise<void> {
    selected = part;
    if (part !== undefined) await showRow(part);
  }

  async function goTo(part: string | undefined): Promise<void> {
    await reveal(part);
    if (part !== undefined) focusRow(part);
  }

  provideGoToRow(async (part) => {
    if (!document.querySelector(rowOf(part))) await showRow(part);
    focusRow(part);
  });

  // svelte-ignore state_referenced_locally
  void goTo(start?.part);

  $effect(() => {
    void tab;
    return () => session.endPreview();
  });
</script>

<Meters totals={ship.evaluation.totals} select={reveal}>{@render moreMeters?.()}</Meters>
<Workbench {session}>
  {#snippet editor()}
    <Tabs label="Parts of the editor" tabs={[...ui.tabs, ...moreTabs]} bind:value={tab}>
      {#snippet children(id)}
        {const own = $derived(ui.tabs.find((each) => each.id === id))}
        {#if own && built}
          {@render aboveTab?.(own)}
          <own.view {ship} {edit} {selected} {shelf} select={(part) => (selected = part)} />
        {:else if !own}
          {@render moreContent(id)}
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
  {#snippet beside()}
    <LiveSheet {sheets} {ship} {edit} {selected} select={reveal} />
    <Findings
      findings={[
        ...moreFindings,
        ...ship.evaluation.findings.map((finding) =>
          bindFinding(finding, edit, finding.part === undefined ? undefined : () => goTo(finding.part)),
        ),
      ]}
    />
  {/snippet}
</Workbench>
