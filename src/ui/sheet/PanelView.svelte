<!-- One panel of a sheet, on paper. -->
<script lang="ts">
  import type { Block } from '../../drawing/blocks';
  import { PALETTES } from '../../drawing/palette';
  import type { Tags } from '../../drawing/shapes';
  import { rootAttributes } from '../../drawing/svg';
  import { isCovered } from '../shell/focus';
  import { piecesOf } from './pieces';

  interface Props {
    panel: Block;
    label: string;
    /** Pixels a point. */
    scale: number;
    /** Only about so many of its shapes are shown yet. */
    most: number;
    selected?: string;
    onpick?: (tags: Tags) => void;
    onmove?: (handle: string, by: { x: number; y: number }) => void;
  }

  const { panel, label, scale, most, selected, onpick, onmove }: Props = $props();
  const MARGIN = 6;
  /** In pixels: a press that moves less than this is a click. */
  const DRAG_THRESHOLD = 4;
  /** In points: about one box. */
  const NUDGE = 10;
  const NUDGES: Record<string, { x: number; y: number }> = {
    ArrowLeft: { x: -NUDGE, y: 0 },
    ArrowRight: { x: NUDGE, y: 0 },
    ArrowUp: { x: 0, y: -NUDGE },
    ArrowDown: { x: 0, y: NUDGE },
  };

  const allPieces = $derived(piecesOf(panel.shapes, PALETTES.colour));
  const pieces = $derived(most > 0 ? allPieces.filter(({ after }) => after < most) : []);
  const width = $derived(panel.width + 2 * MARGIN);
  const height = $derived(panel.height + 2 * MARGIN);

  let root = $state<SVGSVGElement>();
  let press: { target: Element; x: number; y: number; dragged?: SVGElement[] } | undefined;

  function tagOf(target: Element, tag: keyof Tags): string | undefined {
    return target.closest<SVGElement>(`[data-${tag}]`)?.dataset[tag];
  }

  function taggedWith(svg: Element, tag: keyof Tags, value: string): SVGElement[] {
    return [...svg.querySelectorAll<SVGElement>(`[data-${tag}="${CSS.escape(value)}"]`)];
  }

  function markSelected(svg: SVGSVGElement): (() => void) | undefined {
    if (selected === undefined || pieces.length === 0) return undefined;
    const marked = taggedWith(svg, 'part', selected);
    for (const element of marked) element.classList.add('selected');
    return () => marked.forEach((element) => element.classList.remove('selected'));
  }

  function drag({ currentTarget: svg, clientX, clientY, pointerId }: PointerEvent & { currentTarget: Element }): void {
    const handle = press && onmove && tagOf(press.target, 'handle');
    if (!press || !handle) return;
    const [x, y] = [clientX - press.x, clientY - press.y];
    if (!press.dragged && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    svg.setPointerCapture(pointerId);
    press.dragged ??= taggedWith(svg, 'handle', handle);
    for (const element of press.dragged) element.style.translate = `${x / scale}px ${y / scale}px`;
  }

  function release(event: PointerEvent): void {
    if (!press) return;
    const { target, x, y, dragged } = press;
    press = undefined;
    for (const element of dragged ?? []) element.style.translate = '';
    if (event.type !== 'pointerup') return;
    if (dragged)
      onmove?.(tagOf(target, 'handle') ?? '', { x: (event.clientX - x) / scale, y: (event.clientY - y) / scale });
    else onpick?.({ part: tagOf(target, 'part'), box: tagOf(target, 'box'), round: tagOf(target, 'round') });
  }

  /** Alt and an arrow move the selected part, as a drag would. In a field they are the field's. */
  function nudge(event: KeyboardEvent): void {
    const by = NUDGES[event.key];
    const inField = event.target instanceof Element && event.target.matches('input, select, textarea');
    if (!by || !event.altKey || inField || isCovered() || !root || selected === undefined) return;
    const handle = taggedWith(root, 'part', selected)
      .map((element) => tagOf(element, 'handle'))
      .find(Boolean);
    if (!handle) return;
    event.preventDefault();
    onmove?.(handle, by);
  }
</script>

<svelte:window onkeydown={onmove && nudge} />

<svg
  bind:this={root}
  class={{ movable: onmove }}
  role="img"
  aria-label={label}
  viewBox="{-MARGIN} {-MARGIN} {width} {height}"
  width={width * scale}
  height={height * scale}
  {...rootAttributes(PALETTES.colour)}
  {@attach markSelected}
  onpointerdown={({ button, target, clientX, clientY }) => {
    if (button === 0 && target instanceof Element) press = { target, x: clientX, y: clientY };
  }}
  onpointermove={drag}
  onpointerup={release}
  onpointercancel={release}
>
  {#each pieces as { key, markup, transform } (key)}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- shapesMarkup escapes every word and id -->
    <g {transform}>{@html markup}</g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    border-radius: 2px;
    background: #ffffff;
    box-shadow: 0 1px 4px #00000040;
    user-select: none;
  }
  svg :global(:is([data-part], [data-box], [data-round])) {
    pointer-events: all;
    cursor: pointer;
  }
  .movable :global([data-handle]) {
    pointer-events: all;
    cursor: grab;
    touch-action: none;
  }
  svg :global([data-part]:hover > .frame) {
    fill: #2f74e61f;
  }
  svg :global(.selected) {
    outline: 1px solid #2f74e6;
    outline-offset: 0.5px;
  }
  svg :global(.selected > .frame) {
    fill: #2f74e630;
  }
</style>
