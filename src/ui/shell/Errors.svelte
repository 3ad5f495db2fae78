<!-- An error stays while the player mends its cause, so it has room of its own and covers nothing. -->
<script lang="ts">
  import { notices } from '../state/notices.svelte';
  import Notice from './Notice.svelte';
</script>

{#if notices.errors.length > 0}
  <section aria-label="Errors">
    {#each notices.errors as notice (notice)}<Notice {notice} />{/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 30vh;
    overflow-y: auto;
  }
</style>
