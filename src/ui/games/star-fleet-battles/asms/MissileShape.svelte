<!-- A missile from the side, nose to the right, with what hangs in its positions. With `onremove` it is the bench's. -->
<script lang="ts">
  import type { Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { nameOfItem, positionsOf } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import Toolbar from '../../../controls/Toolbar.svelte';

  const { missile, year, onremove }: { missile: Missile; year: number; onremove?: (index: number) => void } = $props();
  const { asm, figures } = $derived(missile);
</script>

<span class={['missile', { large: onremove, over: figures.filled > figures.positions }]}>
  <span class="tail"></span>
  <span class="body" style:flex-grow={figures.positions}>
    {#if onremove}
      <Toolbar label="On the missile" items={asm.load}>
        {#snippet children(item, index)}
          {const { name, short } = $derived(nameOfItem(item, year))}
          <button
            type="button"
            class="asm-item"
            data-kind={item.kind}
            style:flex-grow={positionsOf(item)}
            title="Take off {name}"
            aria-label="Take off {name}"
            onclick={() => onremove(index)}
          >
            {short}
          </button>
        {/snippet}
      </Toolbar>
    {:else}
      {#each asm.load as item, index (index)}
        <span class="asm-item" data-kind={item.kind} style:flex-grow={positionsOf(item)}></span>
      {/each}
    {/if}
    {#each { length: Math.max(0, figures.positions - figures.filled) }, index (index)}<span class="free"></span>{/each}
  </span>
  <span class={['nose', asm.warhead]}>
    {#if onremove}{figures.warhead}{:else if asm.x}X{/if}
  </span>
  <span class="air" style:flex-grow={10 - figures.positions}></span>
</span>

<style>
  .missile {
    --metal: var(--text-soft);
    --height: 12px;
    --gap: 1px;
    display: flex;
    align-items: center;
  }
  .large {
    --height: 44px;
    --gap: 3px;
  }
  .over {
    --metal: var(--error);
  }
  .tail {
    width: calc(var(--height) * 0.5);
    height: calc(var(--height) * 1.4);
    margin-right: -1px;
    background: var(--metal);
    clip-path: polygon(0 0, 100% 14.3%, 100% 85.7%, 0 100%, 35% 65%, 35% 35%);
  }
  .body,
  .air,
  .asm-item,
  .free {
    flex: 1 1 0;
    min-width: 0;
  }
  .body {
    display: flex;
    gap: var(--gap);
    height: var(--height);
    padding: var(--gap);
    border: 1px solid var(--metal);
    background: var(--surface);
  }
  .nose {
    display: flex;
    align-items: center;
    width: calc(var(--height) * 1.1);
    height: var(--height);
    padding-left: calc(var(--height) * 0.14);
    border-radius: 0 100% 100% 0 / 0 50% 50% 0;
    background: var(--metal);
    color: var(--surface);
    font-weight: 700;
  }
  :not(.large) > .nose {
    font-size: 9px;
  }
  .bomb {
    border-radius: 0 45% 45% 0 / 0 50% 50% 0;
  }
  .free {
    background: var(--line);
  }
  .large .free {
    border: 1px dashed var(--line-strong);
    border-radius: 3px;
    background: none;
  }
  span.asm-item {
    background: var(--item);
  }
  button {
    overflow: hidden;
    border-radius: 3px;
    font-size: 10.5px;
    line-height: 1.1;
  }
  button:hover {
    text-decoration: line-through;
  }
</style>
