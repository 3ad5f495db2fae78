<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Summary } from '../../files/summary';
  import type { FleetDocument } from '../../fleet/documents';
  import Button from '../controls/Button.svelte';
  import Menu from '../controls/Menu.svelte';
  import type { RowAttributes } from '../controls/RowList.svelte';
  import { DESIGN_DRAG } from '../fleet/dragging';
  import GameBadge from '../shell/GameBadge.svelte';
  import { documentMenu } from '../shell/menus';
  import { reporting } from '../state/notices.svelte';
  import type { Session } from '../state/session.svelte';
  import { workspace } from '../state/workspace.svelte';

  const { summary, attributes }: { summary: Summary; attributes: RowAttributes } = $props();
  const { tabindex } = $derived(attributes);
  const { id, kind, game, name, caption, price, legal } = $derived(summary);

  const open = $derived(workspace.session?.document);
  const current = $derived(open?.id === id);
  const joins = $derived(kind === 'design' && open?.kind === 'fleet' && open.game === game);
  /** The row's buttons are made only once it is pointed at or focused, which keeps a long list quick. */
  let visited = $state(false);

  async function join(): Promise<void> {
    const session = workspace.session as Session<FleetDocument>;
    await (await import('../fleet/add-design')).addDesign(session, id);
  }
</script>

<div
  class={['row', { current }]}
  role="presentation"
  onpointerenter={() => (visited = true)}
  onfocusin={() => (visited = true)}
>
  <button
    {...attributes}
    type="button"
    class="open"
    aria-current={current}
    title={name}
    draggable={joins}
    ondragstart={({ dataTransfer }) => dataTransfer?.setData(DESIGN_DRAG, id)}
    onclick={() => reporting(() => workspace.open(id))}
  >
    <GameBadge {game} />
    <span class="words">
      <span class="clipped">{name || 'Untitled'}</span>
      <span class="hint clipped">{[price, caption].filter(Boolean).join(' · ')}</span>
    </span>
    {#if !legal}<span class="illegal" role="img" aria-label="Not legal"><CircleX size={13} /></span>{/if}
  </button>
  {#if visited}
    <span class="more">
      <Menu align="start" items={() => documentMenu(summary)}>
        {#snippet trigger(opens)}<Button
            {...opens}
            {tabindex}
            small
            icon={Ellipsis}
            label="More for {name}"
          />{/snippet}
      </Menu>
    </span>
  {/if}
  {#if joins}<Button {tabindex} small icon={Plus} label="Add {name} to {open?.name}" onclick={join} />{/if}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    height: 40px;
    margin: 0 6px;
    padding-right: 2px;
    border-radius: var(--radius);
  }
  .row:hover {
    background: var(--hover);
  }
  .row.current {
    background: var(--accent-soft);
  }
  .open {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
    height: 100%;
    padding: 0 4px 0 6px;
    border-radius: var(--radius);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  .illegal {
    display: flex;
    color: var(--error);
  }
  /* Out of sight but still focusable, so that its menu can hand the focus back. */
  .row:not(:hover, :focus-within) .more:has(:global([aria-expanded='false'])) {
    width: 0;
    overflow: hidden;
  }
</style>
