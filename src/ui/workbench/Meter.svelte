<!-- A total, against its limit if it has one. It opens into its arithmetic. -->
<script lang="ts">
  import { isOver, showAmount, showWithUnit, type Total } from '../../core/total';
  import Popover from '../controls/Popover.svelte';
  import Arithmetic from './Arithmetic.svelte';

  const { total, select }: { total: Total; select?: (part: string) => void } = $props();

  const over = $derived(isOver(total));
  const share = $derived(total.limit && (over ? 1 : Math.max(0, total.value.valueOf() / (total.limit.valueOf() || 1))));
  const left = $derived(
    total.limit && `${showAmount(total, total.limit.sub(total.value).abs())} ${over ? 'over' : 'left'}`,
  );
</script>

<Popover label="{total.label}, itemised">
  {#snippet trigger(attributes)}
    <button type="button" {...attributes} class={{ over }} data-meter={total.key}>
      <span class="hint figure top"><span>{total.label}</span> <span class="left">{left}</span></span>
      <span class="figure">
        {#if total.unitFirst}
          <b>{showWithUnit(total, total.value)}</b>
          {#if total.limit}<span class="soft">/ {showAmount(total, total.limit)}</span>{/if}
        {:else if total.limit}
          <b>{showAmount(total, total.value)}</b> <span class="soft">/ {showWithUnit(total, total.limit)}</span>
        {:else}
          <b>{showAmount(total, total.value)}</b>
          {#if total.unit !== total.label}<span class="soft">{total.unit}</span>{/if}
        {/if}
      </span>
      <span class={['track', { none: share === undefined }]}><span style:scale="{share ?? 0} 1"></span></span>
    </button>
  {/snippet}
  {#snippet children(close)}<Arithmetic
      {total}
      select={select &&
        ((part) => {
          close();
          select(part);
        })}
    />{/snippet}
</Popover>

<style>
  button {
    display: grid;
    flex: 0 1 150px;
    min-width: min-content;
    padding: 4px 8px 6px;
    border-radius: var(--radius);
    line-height: 1.3;
  }
  button:hover {
    background: var(--hover);
  }
  .top {
    display: flex;
    justify-content: space-between;
    gap: 10px;
  }
  b {
    font-size: 15px;
    font-weight: 600;
  }
  .over :is(b, .left) {
    color: var(--error);
  }
  .track {
    display: grid;
    height: 4px;
    margin-top: 3px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  .none {
    background: none;
  }
  .track span {
    background: var(--accent);
    transform-origin: left;
  }
  .over .track span {
    background: var(--error);
  }
</style>
