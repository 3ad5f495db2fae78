<!-- The sheet of the ship being edited, as it will print. -->
<script lang="ts">
  import { attempt, sumBy } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { breathe } from '../../core/breathe';
  import type { Ship, Spec } from '../../games/contract';
  import type { Sheets } from '../../games/sheet-contract';
  import { titleOf } from '../../games/title';
  import type { Edit } from '../games/contract';
  import { afterPaint } from '../controls/after-paint';
  import { liveOptions, livePanels } from './panels';
  import { countShapes, SHAPES_IN_A_FRAME } from './pieces';
  import SheetView from './SheetView.svelte';

  interface Props {
    sheets: Sheets;
    ship: Ship;
    selected?: string;
    select?: (part: string | undefined) => void;
    edit?: Edit<Spec>;
  }

  const { sheets, ship, selected, select, edit }: Props = $props();

  // svelte-ignore state_referenced_locally
  let drawn = $state.raw(ship);
  const panels = $derived(livePanels(sheets, drawn));

  // A large sheet takes a frame of its own, so it follows the frame that shows the edit.
  $effect.pre(() => {
    const latest = ship;
    return untrack(() => {
      if (latest === drawn) return;
      if (sumBy(panels, ({ shapes }) => countShapes(shapes)) <= SHAPES_IN_A_FRAME) return void (drawn = latest);
      let wanted = true;
      void afterPaint().then(async () => {
        // Laying it out is as much work as showing it. A fault is met again when it is shown.
        if (wanted) attempt(() => livePanels(sheets, latest));
        await breathe();
        if (wanted) drawn = latest;
      });
      return () => (wanted = false);
    });
  });

  function move(handle: string, by: { x: number; y: number }): void {
    edit?.('Move on the sheet', (draft) => sheets.move?.(draft, handle, by, ship, liveOptions(sheets)));
  }
</script>

<SheetView
  {panels}
  {selected}
  label="Sheet of {titleOf(ship)}"
  onpick={({ part }) => select?.(part)}
  onmove={edit && sheets.move && move}
/>
