<script lang="ts">
  import { showDay } from '../../campaign/settings';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';
  import { onDroppedFigure } from '../controls/refused-figure';
  import Tabs from '../controls/Tabs.svelte';
  import { keepFocus } from '../shell/keep-focus';
  import { notify } from '../state/notices.svelte';
  import BattlePage from './battle/BattlePage.svelte';
  import Bench from './Bench.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import LedgerPage from './ledger/LedgerPage.svelte';
  import { HARMLESS_STEPS, NEXT_STEPS } from './next-steps';
  import type { Office, Page } from './office.svelte';
  import OutlookPage from './outlook/OutlookPage.svelte';
  import ReadinessPage from './readiness/ReadinessPage.svelte';
  import ResupplyPage from './resupply/ResupplyPage.svelte';
  import SettingsPage from './settings/SettingsPage.svelte';
  import StatusBar from './StatusBar.svelte';
  import StoresPage from './stores/StoresPage.svelte';
  import YardPage from './yard/YardPage.svelte';

  const { office }: { office: Office } = $props();

  onDroppedFigure((message) => notify({ tone: 'warning', message }));

  const PAGES = {
    readiness: { name: 'Readiness', view: ReadinessPage },
    battle: { name: 'After a battle', view: BattlePage },
    resupply: { name: 'Resupply', view: ResupplyPage },
    stores: { name: 'Stores', view: StoresPage },
    yard: { name: 'Yard', view: YardPage },
    ledger: { name: 'Ledger', view: LedgerPage },
    outlook: { name: 'Outlook', view: OutlookPage },
    settings: { name: 'Settings', view: SettingsPage },
  } satisfies Record<Page, unknown>;
  const TABS = Object.entries(PAGES).map(([id, { name }]) => ({ id, name }));

  /** A row under these pages would lift their buttons, so a refusal lies over the head of their sheet instead. */
  const hasButtonsAtFoot = $derived(office.page === 'readiness' || office.page === 'battle');
  const onBench = $derived(office.bench && office.now.vessels.get(office.bench.shipId));

  let lastPage: Page | undefined;
  /** A field that is left makes its edit before the next control has the focus, which is then not lost. */
  let passing = false;

  $effect(() => {
    void [office.now, office.page, office.bench, office.refusal];
    if (lastPage && !passing) keepFocus(...(office.page === lastPage ? HARMLESS_STEPS : NEXT_STEPS));
    lastPage = office.page;
  });
</script>

<svelte:window
  onblurcapture={({ relatedTarget }) => (passing = relatedTarget !== null)}
  onfocuscapture={() => (passing = false)}
/>

{#snippet refusal(place: 'foot' | 'corner')}
  {#if office.refusal}
    <div class={place} role="alert">
      <Callout tone="error">
        {office.refusal}
        <Button small onclick={() => (office.refusal = undefined)}>Dismiss</Button>
      </Callout>
    </div>
  {/if}
{/snippet}

<!-- Messages come after the page, since they come and go between two clicks and must not move it. -->
{#if onBench}
  <Bench {office} vessel={onBench} />
{:else if office.now.campaign.fleets.length === 0}
  <FirstSteps {office} />
  {@render refusal('foot')}
{:else}
  <StatusBar {office} />
  <Tabs label="Parts of the campaign" tabs={TABS} bind:value={() => office.page, (id) => (office.page = id as Page)}>
    {#snippet children(id)}
      {const page = $derived(PAGES[id as Page])}
      <page.view {office} />
      {#if hasButtonsAtFoot}{@render refusal('corner')}{/if}
    {/snippet}
  </Tabs>
  {#if !hasButtonsAtFoot}{@render refusal('foot')}{/if}
  {#if office.isPast}
    <div class="foot" role="status">
      <Callout tone="warning">
        This is how things stood at the end of {showDay(office.shown, office.shown.day)}.
        <Button small onclick={() => office.lookAt(undefined)}>Back to today</Button>
      </Callout>
    </div>
  {/if}
{/if}

<style>
  .foot {
    margin-top: auto;
    padding: 6px 14px;
    border-top: 1px solid var(--line);
  }
  /* No wider than what the editor always leaves to the sheet. */
  .corner {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 3;
    width: 38%;
    padding: 6px 14px;
  }
</style>
