<!-- A change that a planner offers: it can be tried on the sheet and the meters, or applied as one undo step. -->
<script lang="ts">
  import type { PlainFinding } from '../../core/finding';
  import type { Step } from '../../fleet/planning/proposal';
  import type { Subject } from '../../fleet/planning/subject';
  import Button from '../controls/Button.svelte';
  import SeverityMark from '../controls/SeverityMark.svelte';
  import type { Session } from '../state/session.svelte';
  import { outcomeOf } from './outcome';

  interface Props {
    session: Session<Subject>;
    label: string;
    reasons: readonly string[];
    errors?: readonly PlainFinding[];
    /** The document that the answer is about. Once the session has moved on from it, the proposal is out of date. */
    about: Subject | undefined;
    steps: readonly Step[];
  }

  const { session, label, reasons, errors = [], about, steps }: Props = $props();
  const stale = $derived(about !== session.document);
  const previewed = $derived(session.previewLabel === label);

  let row = $state<HTMLElement>();

  async function make(how: 'preview' | 'edit'): Promise<void> {
    const before = session.document;
    const outcome = await outcomeOf(session.game, before, steps);
    if (!row || session.document !== before) return;
    // This row is about to go, and the focus must not go with it.
    if (how === 'edit') row.closest('section')?.focus({ preventScroll: true });
    session[how](label, (draft) => Object.assign(draft, outcome));
  }
</script>

<div bind:this={row} class={['proposal', { illegal: errors.length > 0 }]} role="group" aria-label={label}>
  <div>
    <p><SeverityMark findings={errors} />{label}</p>
    {#each reasons as reason, index (index)}<p class="hint">{reason}</p>{/each}
  </div>
  <Button
    small
    disabled={stale}
    aria-pressed={previewed}
    onclick={() => (previewed ? session.endPreview() : make('preview'))}
  >
    Preview
  </Button>
  <Button small disabled={stale} onclick={() => make('edit')}>Apply</Button>
</div>

<style>
  .proposal {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: start;
    gap: 6px;
    margin: -2px 0;
    padding: 7px 8px 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-side);
  }
  .illegal {
    border-color: var(--error);
  }
  p:first-child {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-top: 2px;
    font-weight: 500;
  }
</style>
