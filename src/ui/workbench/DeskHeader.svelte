<!-- The name of what is open, and what can be done with the whole of it. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { tick, type Snippet } from 'svelte';
  import { GAMES } from '../../games/catalogue';
  import Button from '../controls/Button.svelte';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ACTIONS, isEnabled, kindWord } from '../shell/actions';
  import { focusEditor } from '../shell/focus';
  import { documentMenu } from '../shell/menus';
  import { library } from '../state/library.svelte';
  import type { Session } from '../state/session.svelte';
  import { workspace } from '../state/workspace.svelte';

  interface Props {
    session: Session;
    caption?: string;
    /** Stands in for the document's name, as for one ship of a fleet. */
    title?: Snippet;
    children?: Snippet;
  }

  const { session, caption, title, children }: Props = $props();
  const { id, kind, game, name } = $derived(session.document);
  const whole = $derived([library.isStarter(id) && 'Starter', GAMES[game].name, caption].filter(Boolean).join(' · '));

  function offerName(element: HTMLElement): void {
    if (workspace.naming) void tick().then(() => element.querySelector('input')?.select());
    workspace.naming = false;
  }

  function leaveName(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    focusEditor();
  }
</script>

<header>
  <h1 class="unseen">{name}</h1>
  <div class="title" role="presentation" onkeydown={leaveName} {@attach offerName}>
    {#if title}
      {@render title()}
    {:else}
      <TextField
        inPlace
        label="Name of the {kindWord(kind, game)}"
        value={name}
        onchange={(next) => session.edit('Rename', (draft) => (draft.name = next))}
      />
    {/if}
  </div>
  <span class="hint caption" title={whole}>{whole}</span>
  <ActionButton action={ACTIONS.undo} />
  <ActionButton action={ACTIONS.redo} />
  <span class="gap"></span>
  {@render children?.()}
  {#if isEnabled(ACTIONS.print)}
    <ActionButton action={ACTIONS.print} worded />
    <ActionButton action={ACTIONS.savePdf} worded look="primary" />
  {/if}
  <Menu items={() => documentMenu()}>
    {#snippet trigger(attributes)}<Button {...attributes} icon={Ellipsis} label="More" />{/snippet}
  </Menu>
</header>

<style>
  header {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: 44px;
    padding: 0 10px 0 6px;
  }
  .title {
    display: flex;
    align-items: center;
    min-width: 120px;
    font-size: 15px;
    font-weight: 600;
  }
  .title :global(input) {
    width: auto;
    min-width: 100px;
    max-width: min(100%, 28vw);
    height: 30px;
    field-sizing: content;
  }
  .caption {
    display: -webkit-box;
    flex: 1;
    padding: 2px 4px 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .gap {
    width: 4px;
  }
</style>
