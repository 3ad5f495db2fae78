<script lang="ts">
  import { readTrack } from '../../../../games/star-fleet-battles/editing/typed-track';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import TextField from '../../../controls/TextField.svelte';

  const { label, track, onchange }: { label: string; track: readonly number[]; onchange: (track: number[]) => void } =
    $props();
  let unread = $state(false);

  function read(text: string): void {
    const figures = readTrack(text);
    unread = !figures;
    if (figures) onchange(figures);
  }
</script>

<div onfocusout={() => (unread = false)}>
  <TextField {label} value={track.join(' ')} onchange={read} />
  {#if unread}<p class="floating hint" role="alert">Enter up to {MAX.track} numbers, such as 6 5 1 0.</p>{/if}
</div>

<style>
  div {
    position: relative;
  }
  div :global(input) {
    word-spacing: 3px;
  }
  p {
    position: absolute;
    padding: 4px 8px;
    color: var(--error);
  }
</style>
