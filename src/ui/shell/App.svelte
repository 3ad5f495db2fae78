<script lang="ts">
  import type { AnyDocument } from '../../files/document';
  import { host } from '../../host';
  import { library as stored } from '../../storage';
  import { provideDialogErrors } from '../controls/dialog-errors';
  import Sidebar from '../library/Sidebar.svelte';
  import Safety from '../safety/Safety.svelte';
  import { dialogs } from '../state/dialogs.svelte';
  import { countFrames } from '../state/frames.svelte';
  import { notices, reporting } from '../state/notices.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { openOffered } from './actions';
  import Errors from './Errors.svelte';
  import Fault from './Fault.svelte';
  import { carriesFiles, openDropped, openPasted } from './incoming';
  import { watchFocus } from './keep-focus';
  import { bindNativeMenus } from './native-menus.svelte';
  import NewErrors from './NewErrors.svelte';
  import Notices from './Notices.svelte';
  import { bindShortcuts } from './shortcuts';
  import { warmUp } from './warm-up.svelte';
  import Welcome from './Welcome.svelte';

  provideDialogErrors(NewErrors);

  let resumed = $state(!workspace.hasPlace);
  let dropping = $state(false);
  let messages = $state.raw<DOMRectReadOnly>();

  // The first frame is for the start page, or the document that was open. A roster's buttons take another, and a
  // campaign's sheet two. The rest follows.
  const FRAMES = { design: 1, pack: 1, fleet: 2, campaign: 3 };
  let framesFirst = $state(1);
  void reporting(() => workspace.resume()).then(() => {
    if (workspace.session) framesFirst = FRAMES[workspace.session.document.kind];
    resumed = true;
  });

  const frames = countFrames((painted) => resumed && painted < framesFirst);
  const started = $derived(frames.painted >= framesFirst);

  $effect(() => {
    if (!started) return;
    host.onFiles(openOffered);
    bindNativeMenus();
    warmUp();
  });
  $effect(() => stored.onChange((change) => workspace.follow(change)));
  $effect(bindShortcuts);
  $effect(watchFocus);
  $effect(() => {
    if (resumed) workspace.remember();
  });

  function showRestored(document: AnyDocument): void {
    workspace.sessionOf(document.id)?.adopt(document);
    void reporting(() => workspace.show(document));
  }
</script>

<svelte:head>
  <title>{workspace.session ? `${workspace.session.document.name} – Fleetwright` : 'Fleetwright'}</title>
</svelte:head>

<svelte:window
  onpaste={openPasted}
  ondragover={(event) => {
    dropping = carriesFiles(event);
    if (dropping) event.preventDefault();
  }}
  ondragleave={({ relatedTarget }) => (dropping &&= relatedTarget !== null)}
  ondrop={(event) => {
    dropping = false;
    openDropped(event);
  }}
/>

<div class="app">
  <Sidebar filled={started} covered={messages?.height} />
  <main class={{ dropping }}>
    {#if workspace.desk && workspace.view}
      {#key workspace.desk}
        <svelte:boundary>
          <workspace.view desk={workspace.desk} />
          {#snippet failed(thrown, retry)}<Fault {thrown} {retry} />{/snippet}
        </svelte:boundary>
      {/key}
    {:else if resumed}
      <Welcome />
    {/if}
    <!-- At the foot, since either may come between two clicks and must not move the editor. -->
    <Errors label="Errors" errors={notices.errors} />
    <Safety onopen={showRestored} />
  </main>
</div>
{#if dialogs.shown}
  {#key dialogs.shown}
    {const { view: View, props } = dialogs.shown}
    <View {...props} onclose={dialogs.close} />
  {/key}
{/if}
<Notices bind:box={messages} />

<style>
  .app {
    position: fixed;
    inset: 0;
    display: flex;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .dropping::after {
    content: 'Drop to open';
    position: absolute;
    inset: 12px;
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 20px;
    font-weight: 600;
    opacity: 0.92;
    pointer-events: none;
  }
</style>
