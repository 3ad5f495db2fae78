<!-- The sheet on which damage is crossed off by clicking. -->
<script lang="ts">
  import { medianBy, xor } from 'es-toolkit';
  import { craftAboard, craftIn, withoutCraft } from '../../../campaign/berths';
  import { boxesOn, tracksOf, withHits } from '../../../campaign/damage';
  import { afterSpending, expendablesOf } from '../../../campaign/spending';
  import { canFight, type Vessel } from '../../../campaign/vessel';
  import { printArea } from '../../../drawing/paper';
  import type { Tags } from '../../../drawing/shapes';
  import { panelsOf } from '../../sheet/panels';
  import { afterPaint } from '../../state/after-paint';
  import { notify } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';
  import DamageSheet from '../shared/DamageSheet.svelte';

  const { office, vessel }: { office: Office; vessel: Vessel } = $props();
  const { sheets } = $derived(office.desk);
  const spent = $derived(office.formOf(vessel.id).spent);
  const isLost = ({ id }: Vessel): boolean => office.formOf(id).lost === true;
  const carrier = $derived(withoutCraft(office.now, vessel, craftAboard(office.now, vessel).filter(isLost)));
  const left = $derived(afterSpending(office.now, carrier, spent));
  const { ship } = $derived(left);

  /** Pixels a point, at which the smallest box can be hit. */
  const CLICKABLE = 1.1;
  /** In points. An upright sheet is laid out narrower than paper, so that it fits beside the list at that scale. */
  const COLUMN = { ...printArea('a4', 'portrait'), width: 420 };

  const layout = $derived(sheets.orientation === 'portrait' ? { area: COLUMN } : {});
  const panels = $derived(panelsOf(sheets, ship, layout).filter((panel) => boxesOn([panel]).length > 0));
  const boxes = $derived(boxesOn(panels));
  const damaged = $derived(office.damageOf(vessel));

  let shifted = false;

  /** One more is spent or, if its box is already crossed off, one fewer. Craft that are ships go last. */
  function spend({ round, part, box = '' }: Tags): void {
    const alike = expendablesOf(office.now, vessel).filter(({ munition }) => munition === round);
    const rounds = alike.find(({ holders }) => holders.some((holder) => holder.part === part)) ?? alike[0];
    const restores = left.emptied.includes(box);
    const count = (spent?.[rounds?.key ?? ''] ?? 0) + (restores ? -1 : 1);
    const riders = craftIn(office.now, vessel, part).filter(canFight);
    const rider = restores ? riders.findLast(isLost) : riders.find((each) => !isLost(each));
    if (rounds && count >= 0 && count <= rounds.held && !(restores && rider)) office.spend(vessel, rounds.key, count);
    else if (rider) {
      office.markLost(rider, !restores);
      // A box has no name on it, and the rider's row may be out of sight.
      notify({ message: `${rider.name} is marked ${restores ? 'safe' : 'lost'}.` });
    }
  }

  function mark({ box }: Tags): void {
    if (box === undefined) return;
    const track = shifted && tracksOf(boxes, ship, office.now.logistics).find((each) => each.boxes.includes(box));
    const next = track ? withHits(damaged, track, track.boxes.indexOf(box) + 1) : xor(damaged, [box]);
    office.markDamage(vessel, next, boxes.length);
  }

  /** A sheet wider than its column is scrolled to where most of its boxes are, once they are all drawn. */
  async function centreBoxes(sheet: HTMLElement): Promise<void> {
    do await afterPaint();
    while (sheet.isConnected && sheet.querySelector('[aria-busy=true]'));
    const [desk, drawnBoxes] = [sheet.querySelector('[role=group]'), [...sheet.querySelectorAll('[data-box]')]];
    if (!desk || drawnBoxes.length === 0) return;
    const middle = medianBy(drawnBoxes, (box) => box.getBoundingClientRect().x);
    desk.scrollBy(middle - desk.getBoundingClientRect().x - desk.clientWidth / 2, 0);
  }
</script>

<p class="clipped">
  <b>{vessel.name}:</b> <span class="soft">click a box or a round to cross it off; Shift-click for a run of boxes</span>
</p>
<div
  role="presentation"
  onpointerdown={({ shiftKey }) => (shifted = shiftKey)}
  {@attach (sheet) => void (vessel && centreBoxes(sheet))}
>
  <DamageSheet
    vessel={left}
    {panels}
    {damaged}
    leastScale={CLICKABLE}
    onpick={(tags) => (tags.round ? spend : mark)(tags)}
  />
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
  div :global(svg[role='img'] :is(path, text):not([data-box], [data-round] *)) {
    pointer-events: none;
  }
</style>
