<!-- An error stays while the player mends its cause, so it has room of its own and covers nothing. -->
<script lang="ts">
  import type { Notice as Told } from '../state/notices.svelte';
  import Notice from './Notice.svelte';

  const { label, errors }: { label: string; errors: readonly Told[] } = $props();
</script>

{#if errors.length > 0}
  <section aria-label={label}>
    {#each errors as notice (notice)}<Notice {notice} />{/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 30vh;
    overflow-y: auto;
  }
</style>
