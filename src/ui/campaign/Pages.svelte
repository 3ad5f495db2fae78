<script lang="ts">
  import { showDay } from '../../campaign/settings';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import { keepFocus } from '../shell/keep-focus';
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

{#snippet refusal()}
  {#if office.refusal}
    <div class="notice" role="alert">
      <Callout tone="error">
        {office.refusal}
        <Button small onclick={() => (office.refusal = undefined)}>Dismiss</Button>
      </Callout>
    </div>
  {/if}
{/snippet}

{#if onBench}
  <Bench {office} vessel={onBench} />
{:else if office.now.campaign.fleets.length === 0}
  {@render refusal()}
  <FirstSteps {office} />
{:else}
  <StatusBar {office} />
  <Tabs label="Parts of the campaign" tabs={TABS} bind:value={() => office.page, (id) => (office.page = id as Page)}>
    {#snippet children(id)}
      {const page = $derived(PAGES[id as Page])}
      {#if office.isPast}
        <div class="notice" role="status">
          <Callout tone="warning">
            This is how things stood at the end of {showDay(office.shown, office.shown.day)}.
            <Button small onclick={() => office.lookAt(undefined)}>Back to today</Button>
          </Callout>
        </div>
      {:else}
        {@render refusal()}
      {/if}
      <page.view {office} />
    {/snippet}
  </Tabs>
{/if}

<style>
  .notice {
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
  }
</style>
