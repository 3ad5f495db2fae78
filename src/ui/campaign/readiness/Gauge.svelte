<!-- A share, as a figure over a bar. -->
<script lang="ts">
  import { showShare } from '../../../campaign/reports/readiness';
  import type { Fraction } from '../../../core/exact';

  const { label, share, tone }: { label: string; share: Fraction | undefined; tone: 'good' | 'warning' | 'error' } =
    $props();
</script>

<span class="gauge">
  {#if share}
    <span class="hint figure top">{label} <b>{showShare(share)}</b></span>
    <span class="track"><span class={tone} style:scale="{share.valueOf()} 1"></span></span>
  {/if}
</span>

<style>
  .gauge {
    display: grid;
    flex: none;
    gap: 2px;
    width: 84px;
  }
  .top {
    display: flex;
    justify-content: space-between;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
  .track {
    display: grid;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  .track span {
    background: var(--good);
    transform-origin: left;
  }
  .track .warning {
    background: var(--warning);
  }
  .track .error {
    background: var(--error);
  }
</style>
