<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignDocument } from '../../campaign/schema';
  import type { Desk } from '../state/workspace.svelte';
  import DeskHeader from '../workbench/DeskHeader.svelte';
  import { officeOf } from './office.svelte';
  import Pages from './Pages.svelte';

  const { desk }: { desk: Desk<CampaignDocument> } = $props();
</script>

<DeskHeader session={desk.session} caption="Campaign" />
{#await untrack(() => officeOf(desk)) then office}
  <Pages {office} />
{/await}
