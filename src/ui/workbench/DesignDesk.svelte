<script lang="ts">
  import type { DesignDocument } from '../../fleet/documents';
  import { droppedFromDesign } from '../../fleet/dropped';
  import { checkDesign } from '../../fleet/evaluate';
  import { changedAlone } from '../../fleet/ship-edits';
  import type { Spec } from '../../games/contract';
  import AddToFleet from '../fleet/AddToFleet.svelte';
  import type { Edit } from '../games/contract';
  import LazyPlanTab from '../plan/LazyPlanTab.svelte';
  import type { Desk } from '../state/workspace.svelte';
  import DeskHeader from './DeskHeader.svelte';
  import { editTellingOfDrops } from './dropped.svelte';
  import NotesTab from './NotesTab.svelte';
  import RulesTab from './RulesTab.svelte';
  import ShipBench from './ShipBench.svelte';

  const { desk }: { desk: Desk<DesignDocument> } = $props();
  const session = $derived(desk.session);
  const ship = $derived(checkDesign(session.game, session.shown));

  const editDesign = editTellingOfDrops(() => session);
  const edit: Edit<Spec> = (label, change) =>
    editDesign(
      label,
      (draft) => Object.assign(draft, changedAlone(session.game, session.document, change)),
      (before, after) => droppedFromDesign(session.game, before, after),
    );

  const TABS = [
    { id: 'shell-rules', name: 'Rules' },
    { id: 'shell-plan', name: 'Plan' },
    { id: 'shell-notes', name: 'Notes' },
  ];
</script>

<DeskHeader {session} caption={ship.evaluation.caption}><AddToFleet design={session.document} /></DeskHeader>
<ShipBench {desk} {ship} {edit} moreTabs={TABS}>
  {#snippet moreContent(id)}
    {#if id === 'shell-rules'}
      <RulesTab {desk} note="This design is checked under these rules. In a fleet, the fleet's rules apply." />
    {:else if id === 'shell-plan'}
      <LazyPlanTab {session} />
    {:else}
      <NotesTab {session} />
    {/if}
  {/snippet}
</ShipBench>
