<script lang="ts">
  import { untrack } from 'svelte';
  import type { AnyDocument } from '../../files/document';
  import type { GameId } from '../../games/catalogue';
  import { host } from '../../host';
  import { library as stored } from '../../storage';
  import Sidebar from '../library/Sidebar.svelte';
  import Safety from '../safety/Safety.svelte';
  import { dialogs } from '../state/dialogs.svelte';
  import { FirstFrame } from '../state/first-frame.svelte';
  import { reporting } from '../state/notices.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { ALL_ACTIONS, isEnabled, openOffered, perform } from './actions';
  import Fault from './Fault.svelte';
  import { keepFocusNear } from './focus';
  import { carriesFiles, openDropped, openPasted } from './incoming';
  import Notices from './Notices.svelte';
  import { bindShortcuts } from './shortcuts';
  import Welcome from './Welcome.svelte';

  const WORKBENCH_DELAY_MS = 200;
  const PRINTER_DELAY_MS = 400;

  let resumed = $state(!workspace.hasPlace);
  let dropping = $state(false);

  const firstFrame = new FirstFrame(reporting(() => workspace.resume()).then(() => (resumed = true)));
  host.onMenu((id) => ALL_ACTIONS[id] && perform(ALL_ACTIONS[id]));

  // As text, so that the native menus are rebuilt only when something in them changes.
  const menus = $derived(
    JSON.stringify(
      Object.entries(ALL_ACTIONS).map(([id, action]) => {
        const { label, menu, section, shortcut } = action;
        return { id, label, menu, section, shortcut, enabled: isEnabled(action) };
      }),
    ),
  );

  // The library and the menus follow the first frame, which is for the start page or the document that was open.
  $effect(() => {
    if (firstFrame.passed) untrack(() => host.onFiles(openOffered));
  });
  $effect(() => {
    if (firstFrame.passed) host.setMenus(JSON.parse(menus));
  });
  $effect(() => stored.onChange((change) => void workspace.follow(change)));
  $effect(bindShortcuts);
  $effect(() => {
    if (resumed) workspace.remember();
  });

  // While the player reads the start page, what any document will need is made ready.
  $effect(() => {
    if (!firstFrame.passed) return;
    const timer = setTimeout(warmWorkbench, WORKBENCH_DELAY_MS);
    return () => clearTimeout(timer);
  });

  function warmWorkbench(): void {
    void import('../state/start-session');
    for (const weight of [400, 700]) void document.fonts.load(`${weight} 1em 'Roboto Condensed'`);
  }

  // The PDF worker starts once the player has settled on something to print, so that the first PDF is quick too.
  $effect(() => {
    const game = workspace.session?.game.id;
    const timer = game && setTimeout(() => warmPrinter(game), PRINTER_DELAY_MS);
    return () => clearTimeout(timer);
  });

  async function warmPrinter(game: GameId): Promise<void> {
    (await import('../print/actions')).warmPrinter(game);
  }

  function showRestored(document: AnyDocument): void {
    workspace.sessionOf(document.id)?.adopt(document);
    void reporting(() => workspace.show(document));
  }
</script>

<svelte:head>
  <title>{workspace.session ? `${workspace.session.document.name} – Fleetwright` : 'Fleetwright'}</title>
</svelte:head>

<svelte:window
  onkeydown={keepFocusNear}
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
  <Sidebar filled={firstFrame.passed} />
  <main class={{ dropping }}>
    <Safety onopen={showRestored} />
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
  </main>
</div>
{#if dialogs.shown}
  {#key dialogs.shown}
    {const { view: View, props } = dialogs.shown}
    <View {...props} onclose={dialogs.close} />
  {/key}
{/if}
<Notices />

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
