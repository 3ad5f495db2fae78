<!-- Click an arc to cover it or not. A weapon with no such mount turns to face it instead. -->
<script lang="ts">
  import type { Arc } from '../../../../games/full-thrust/schema';
  import { arcSegment, type Compass } from '../../../../games/full-thrust/sheets/icons/ring';
  import { ARC_NAMES } from '../../../../games/full-thrust/tables/arcs';

  interface Props {
    arcs: readonly Arc[];
    compass: Compass;
    onpick: (arc: Arc) => void;
  }

  const { arcs, compass, onpick }: Props = $props();
  const BAND = { outer: 18, inner: 6.5, nick: 0 };
  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  const { ring, orientation } = $derived(compass);
  /** The ring is one stop for Tab, which moves with the focus. */
  let focused = $state<Arc>();
  const stop = $derived(ring.find((arc) => arc === focused) ?? ring[0]);

  function onkeydown(event: KeyboardEvent & { currentTarget: SVGElement }, arc: Arc): void {
    const step = STEPS[event.key];
    const segments = event.currentTarget.parentElement?.querySelectorAll<SVGElement>('path') ?? [];
    if (step) [...segments].at((ring.indexOf(arc) + step) % segments.length)?.focus();
    else if (event.key === ' ' || event.key === 'Enter') onpick(arc);
    else return;
    event.preventDefault();
  }
</script>

<svg viewBox="-19 -19 38 38" width="38" height="38" role="group" aria-label="Arcs">
  {#each ring as arc (arc)}
    <path
      d={arcSegment(arc, { ring, orientation }, BAND)}
      role="checkbox"
      tabindex={arc === stop ? 0 : -1}
      aria-checked={arcs.includes(arc)}
      onfocusin={() => (focused = arc)}
      onclick={() => onpick(arc)}
      onkeydown={(event) => onkeydown(event, arc)}
    >
      <title>{ARC_NAMES[arc]}</title>
    </path>
  {/each}
</svg>

<style>
  path {
    fill: var(--line-strong);
    fill-opacity: 0.55;
    stroke: var(--surface);
    stroke-width: 1.5;
    outline: none;
    cursor: pointer;
  }
  path[aria-checked='true'] {
    fill: var(--accent);
    fill-opacity: 1;
  }
  path:hover {
    fill: var(--accent);
    fill-opacity: 0.6;
  }
  path:focus-visible {
    stroke: var(--text);
    stroke-width: 2.5;
  }
</style>
