<!-- The first of what may be thousands of rows, until more are asked for. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { showDecimal } from '../../core/exact';
  import Button from './Button.svelte';

  const { rows, first, children }: { rows: Row[]; first: number; children: Snippet<[Row[]]> } = $props();

  const AT_ONCE = 100;

  let more = $state(0);
</script>

{@render children(rows.slice(0, first + more))}
{#if rows.length > first + more}
  <p>
    <Button small look="quiet" onclick={() => (more += AT_ONCE)}>
      Show more of the {showDecimal(rows.length)} rows
    </Button>
  </p>
{/if}
