<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { partition } from 'es-toolkit';
  import { isError } from '../../core/finding';
  import { plural } from '../../core/words';
  import Button from '../controls/Button.svelte';
  import { countFrames } from '../state/frames.svelte';
  import { sheet } from '../state/layout.svelte';
  import FindingList from './FindingList.svelte';
  import type { ShownFinding } from './findings';

  const { findings }: { findings: readonly ShownFinding[] } = $props();
  const BATCH = 20;
  /** No more are in view before the list is scrolled. */
  const IN_VIEW = 6;
  const frames = countFrames();

  let most = $state(BATCH);
  const [errors, warnings] = $derived(partition(findings, isError));
  const verdict = $derived(
    [
      errors.length ? `Not legal: ${plural(errors.length, 'error')}` : 'Legal',
      warnings.length && plural(warnings.length, 'warning'),
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<section aria-label="Findings" class={{ brief: sheet.enlarged }}>
  <h2 class={{ illegal: errors.length > 0 }}>
    {#if errors.length > 0}<CircleX size={15} />{:else}<CircleCheck size={15} />{/if}
    <span role="status">{verdict}</span>
  </h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="group" aria-label="List of findings" tabindex={findings.length > 0 ? 0 : -1} data-holds-focus>
    <FindingList findings={[...errors, ...warnings].slice(0, frames.painted > 0 ? most : IN_VIEW)} />
    {#if findings.length === 0}
      <p class="hint">Every rule is checked as you work, and none is broken.</p>
    {:else if findings.length > most}
      <Button small look="quiet" onclick={() => (most += 10 * BATCH)}>
        Show more of the other {findings.length - most}
      </Button>
    {/if}
  </div>
</section>

<style>
  /* A fixed height, so that the sheet does not jump as findings come and go. */
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    height: clamp(140px, 21vh, 190px);
    border-top: 1px solid var(--line);
    contain: strict;
  }
  .brief {
    height: 34px;
  }
  .brief div {
    display: none;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 7px;
    padding: 8px 14px 4px;
    color: var(--good);
    font-size: 12.5px;
    font-weight: 600;
  }
  .illegal {
    color: var(--error);
  }
  div {
    flex: 1;
    padding: 0 14px 8px;
    overflow: auto;
  }
</style>
