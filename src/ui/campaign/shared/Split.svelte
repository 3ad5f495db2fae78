<!-- A page in two columns, divided where the workbench is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Workbench from '../../workbench/Workbench.svelte';
  import type { Office } from '../office.svelte';

  const { office, left, right }: { office: Office; left: Snippet; right: Snippet } = $props();
</script>

<Workbench session={office.desk.session}>
  {#snippet editor()}<div>{@render left()}</div>{/snippet}
  {#snippet beside()}<div>{@render right()}</div>{/snippet}
</Workbench>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }
</style>
