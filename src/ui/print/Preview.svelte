<!-- The pages of the pack. Only those in view are drawn. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { chunk } from 'es-toolkit';
  import { tick } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { plural } from '../../core/words';
  import type { Size } from '../../drawing/shapes';
  import Button from '../controls/Button.svelte';
  import Picker from '../controls/Picker.svelte';
  import Popover from '../controls/Popover.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import type { PickerItem } from '../controls/types';
  import PreviewPage from './PreviewPage.svelte';
  import type { Preview } from './worker';

  const { preview }: { preview: Preview } = $props();

  const GAP = 14;
  const SCROLL_BAR = 12;
  const ACROSS = [1, 2, 4].map((value) => ({ value, label: String(value) }));

  let across = $state(2);
  let width = $state(0);
  let height = $state(0);
  let list = $state<VListHandle>();

  const columns = $derived(Math.min(across, Math.max(1, preview.pages.length)));
  const largest = (side: keyof Size): number => preview.pages.reduce((most, page) => Math.max(most, page[side]), 1);
  /** One page across fills the width, to be read. Several are seen whole. */
  const scale = $derived.by(() => {
    const wide = ((width - SCROLL_BAR - GAP) / columns - GAP) / largest('width');
    return Math.max(0, across === 1 ? wide : Math.min(wide, (height - GAP) / largest('height')));
  });
  const rowHeight = $derived(largest('height') * scale + GAP);
  const rows = $derived(chunk([...preview.pages.entries()], columns));

  function places(): (PickerItem & { page: number })[] {
    return preview.bookmarks
      .flatMap((chapter) =>
        chapter.children.length > 0 ? chapter.children.map((ship) => ({ ...ship, group: chapter.name })) : [chapter],
      )
      .map((place, at) => ({ ...place, id: String(at), aside: `page ${place.page + 1}` }));
  }

  const show = (page: number): void => list?.scrollToIndex(Math.floor(page / columns));

  /** The page at the top stays in view. */
  async function regroup(count: number): Promise<void> {
    const top = (list?.findItemIndex(list.getScrollOffset() + GAP) ?? 0) * columns;
    across = count;
    await tick();
    show(top);
  }
</script>

<div class="bar cluster">
  <strong role="status">{preview.partial ? 'Drawing the ships…' : plural(preview.pages.length, 'page')}</strong>
  <Popover label="Go to" flush>
    {#snippet trigger(attributes)}<Button {...attributes} icon={Search}>Go to…</Button>{/snippet}
    {#snippet children(close)}
      <Picker
        label="Go to a ship or a part"
        items={places()}
        onpick={({ page }) => {
          show(page);
          close();
        }}
      />
    {/snippet}
  </Popover>
  <span class="hint" aria-hidden="true">Pages across</span>
  <Segmented bare label="Pages across" value={across} options={ACROSS} onchange={regroup} />
</div>
<div class="desk" bind:clientWidth={width} bind:clientHeight={height}>
  {#if rows.length === 0}
    <p class="soft">These parts leave nothing to print.</p>
  {:else if width > 0}
    {#key columns}
      <VList bind:this={list} data={rows} itemSize={rowHeight} tabindex={0} role="region" aria-label="Pages">
        {#snippet children(row)}
          <div class="row" style:gap="{GAP}px" style:padding-block="{GAP / 2}px">
            {#each row as [index, size] (index)}<PreviewPage {index} {size} {scale} />{/each}
          </div>
        {/snippet}
      </VList>
    {/key}
  {/if}
</div>

<style>
  .bar {
    gap: 12px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
  }
  .hint {
    margin-left: auto;
  }
  .desk {
    flex: 1;
    min-height: 0;
    background: var(--surface-desk);
  }
  .row {
    display: flex;
    align-items: start;
    justify-content: center;
  }
  p {
    padding: 40px;
    text-align: center;
  }
</style>
