<!-- The sheet on which damage is crossed off by clicking. -->
<script lang="ts">
  import { medianBy, xor } from 'es-toolkit';
  import { boxesOn, tracksOf, withHits } from '../../../campaign/damage';
  import type { Vessel } from '../../../campaign/vessel';
  import { printArea } from '../../../drawing/paper';
  import type { Tags } from '../../../drawing/shapes';
  import { panelsOf } from '../../sheet/panels';
  import { afterPaint } from '../../state/after-paint';
  import type { Office } from '../office.svelte';
  import DamageSheet from '../shared/DamageSheet.svelte';

  const { office, vessel }: { office: Office; vessel: Vessel } = $props();
  const { sheets } = $derived(office.desk);
  const { ship } = $derived(vessel);

  /** Pixels a point, at which the smallest box can be hit. */
  const CLICKABLE = 1.1;
  /** In points. An upright sheet is laid out narrower than paper, so that it fits beside the list at that scale. */
  const COLUMN = { ...printArea('a4', 'portrait'), width: 420 };

  const area = $derived(sheets.orientation === 'portrait' ? COLUMN : undefined);
  const panels = $derived(panelsOf(sheets, ship, area).filter((panel) => boxesOn([panel]).length > 0));
  const boxes = $derived(boxesOn(panels));
  const damaged = $derived(office.damageOf(vessel));

  let shifted = false;

  function mark({ box }: Tags): void {
    if (box === undefined) return;
    const track = shifted && tracksOf(boxes, ship, office.now.logistics).find((each) => each.boxes.includes(box));
    const next = track ? withHits(damaged, track, track.boxes.indexOf(box) + 1) : xor(damaged, [box]);
    office.markDamage(vessel, next, boxes.length);
  }

  /** A sheet wider than its column is scrolled to where most of its boxes are. */
  function centreBoxes(sheet: HTMLElement): void {
    void ship;
    void afterPaint()
      .then(afterPaint)
      .then(() => {
        const [desk, drawnBoxes] = [sheet.querySelector('[role=group]'), [...sheet.querySelectorAll('[data-box]')]];
        if (!desk || drawnBoxes.length === 0) return;
        const middle = medianBy(drawnBoxes, (box) => box.getBoundingClientRect().x);
        desk.scrollBy(middle - desk.getBoundingClientRect().x - desk.clientWidth / 2, 0);
      });
  }
</script>

<p class="clipped">
  <b>{vessel.name}:</b> <span class="soft">click a box to cross it off, or Shift-click for all up to it</span>
</p>
<div role="presentation" onpointerdown={({ shiftKey }) => (shifted = shiftKey)} {@attach centreBoxes}>
  <DamageSheet {vessel} {panels} {damaged} leastScale={CLICKABLE} onpick={mark} />
</div>

<style>
  p {
    flex: none;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  b {
    font-weight: 600;
  }
  div {
    display: contents;
  }
  /* A cross or a label lies over its box, and must not take the click. */
  div :global(svg[role='img'] :is(path, text):not([data-box])) {
    pointer-events: none;
  }
</style>
