<!-- Mounted once. Shows whatever threatens the player's work, and the dialogs that bring work back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { AnyDocument } from '../../files/document';
  import { host } from '../../host';
  import { afterPaint } from '../controls/after-paint';
  import { workspace } from '../state/workspace.svelte';
  import { Guard } from './guard.svelte';
  import JobProgress from './JobProgress.svelte';
  import { safety } from './safety.svelte';
  import Warnings from './Warnings.svelte';

  /** `onopen` is given a document that has been brought back and is already stored. */
  const { onopen }: { onopen: (document: AnyDocument) => void } = $props();
  const guard = new Guard();

  onMount(async () => {
    await afterPaint();
    await guard.start();
    host.prepareForOffline();
  });

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (guard.mustStay()) event.preventDefault();
    workspace.reclaimPlace();
  }
</script>

<!-- A field that is being typed in can make one more edit as the window closes. -->
<svelte:window {onbeforeunload} onpagehide={() => guard.mustStay()} />

<Warnings {guard} />

{#if safety.opening.size > 0}
  <div class="floating" role="status">
    {#each safety.opening as job (job)}<JobProgress label="Opening" {job} />{/each}
  </div>
{/if}

{#if safety.dialog}
  {#await import('./Dialogs.svelte') then { default: Dialogs }}<Dialogs {onopen} />{/await}
{/if}

<style>
  div {
    position: fixed;
    bottom: 24px;
    left: 50%;
    z-index: 40;
    display: grid;
    gap: 8px;
    padding: 8px 12px;
    translate: -50%;
  }
</style>
