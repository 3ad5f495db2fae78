<!-- The ship's surroundings in twelfths, bow up, with those in the arcs filled. -->
<script lang="ts">
  import { bears, type Arc } from '../../../../games/star-fleet-battles/tables/arcs';

  const { arcs, size = 16 }: { arcs: readonly Arc[]; size?: number } = $props();

  const point = (bearing: number): string => {
    const angle = (bearing * Math.PI) / 180;
    return `${(9 * Math.sin(angle)).toFixed(2)} ${(-9 * Math.cos(angle)).toFixed(2)}`;
  };
  const STARTS = Array.from({ length: 12 }, (_, twelfth) => twelfth * 30);
  const wedges = $derived(
    STARTS.filter((from) => bears(arcs, from + 15))
      .map((from) => `M0 0L${point(from)}A9 9 0 0 1 ${point(from + 30)}Z`)
      .join(''),
  );
</script>

<svg width={size} height={size} viewBox="-10 -10 20 20" aria-hidden="true">
  <circle r="9" />
  <path d={wedges} />
</svg>

<style>
  circle {
    fill: none;
    stroke: var(--line-strong);
    vector-effect: non-scaling-stroke;
  }
  path {
    fill: var(--accent);
  }
</style>
