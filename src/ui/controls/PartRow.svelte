<!-- One part of a ship: icon, name, its few main controls, cost. Rarer options open beneath when it is selected. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Copy from '@lucide/svelte/icons/copy';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { PlainFinding } from '../../core/finding';
  import type { Block } from '../../drawing/blocks';
  import Button from './Button.svelte';
  import Drawing from './Drawing.svelte';
  import { getGoToAdded } from './go-to-row';
  import SeverityMark from './SeverityMark.svelte';

  interface Props {
    part: string;
    name: string;
    note?: string;
    icon?: Block | Snippet;
    cost?: string;
    /** The ship's findings. The row marks those that concern its part. */
    findings?: readonly (PlainFinding & { part?: string })[];
    selected: string | undefined;
    select: (part: string | undefined) => void;
    onremove?: () => void;
    /** May return the id of the copy, to which the keyboard then goes. */
    onduplicate?: () => unknown;
    children?: Snippet;
    details?: Snippet;
  }

  const {
    part,
    name,
    note,
    icon,
    cost,
    findings = [],
    selected,
    select,
    onremove,
    onduplicate,
    children,
    details,
  }: Props = $props();

  const open = $derived(selected === part);
  const own = $derived(findings.filter((finding) => finding.part === part));

  const goToAdded = getGoToAdded();

  /** Only when the row itself was used: a part that is selected from elsewhere is scrolled to from there. */
  function bringIntoView({ parentElement: whole }: HTMLElement): void {
    if (whole?.contains(document.activeElement)) whole.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['part', { open }]} data-part={part} role="group" aria-label={name}>
  <div class="row">
    <button
      type="button"
      class="name"
      aria-expanded={details ? open : undefined}
      aria-pressed={details ? undefined : open}
      onclick={() => select(open ? undefined : part)}
    >
      {#if typeof icon === 'function'}
        {@render icon()}
      {:else if icon}
        <Drawing block={icon} size={24} />
      {/if}
      <span class="words" title={name}>
        <span class="clipped">{name}</span>
        {#if note}<span class="hint clipped">{note}</span>{/if}
      </span>
      {#if details}<span class="chevron soft"><ChevronDown size={12} /></span>{/if}
      <SeverityMark findings={own} />
    </button>
    {@render children?.()}
    {#if cost !== undefined}<span class="cost hint figure">{cost}</span>{/if}
    <span class="actions">
      {#if onduplicate}<Button small icon={Copy} label="Copy {name}" onclick={() => goToAdded(onduplicate())} />{/if}
      {#if onremove}<Button small icon={X} label="Remove {name}" onclick={onremove} />{/if}
    </span>
  </div>
  {#if open && details}<div class="details" {@attach bringIntoView}>{@render details()}</div>{/if}
</div>

<style>
  .part {
    margin: -2px -8px;
    padding: 0 2px 0 8px;
    border-radius: var(--radius);
  }
  .part:hover {
    background: var(--hover);
  }
  .part.open {
    background: var(--accent-soft);
  }
  .row,
  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
  }
  .name {
    flex: 1;
    min-width: 84px;
    margin-left: -4px;
    padding-left: 4px;
    border-radius: var(--radius);
  }
  .words {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }
  .chevron {
    display: flex;
    margin-left: -3px;
  }
  .open .chevron {
    rotate: 180deg;
  }
  .cost {
    min-width: 88px;
    text-align: right;
  }
  .actions {
    display: flex;
  }
  .details {
    display: grid;
    gap: 6px;
    padding: 2px 6px 8px 0;
  }
</style>
