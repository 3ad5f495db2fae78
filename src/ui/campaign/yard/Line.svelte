<!-- A ship's name, with the buttons for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, note, children }: { name: string; note: string; children: Snippet } = $props();
</script>

<div>
  <span class="clipped name">{name} <span class="hint">· {note}</span></span>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 30px;
  }
  .name {
    flex: 1;
  }
</style>
