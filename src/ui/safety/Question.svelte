<!-- Asks before something that cannot be undone. The focus goes to the safe answer, and back again afterwards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';

  interface Props {
    /** "Delete for good". */
    yes: string;
    onyes: () => void;
    onkeep: () => void;
    children: Snippet;
  }

  const { yes, onyes, onkeep, children }: Props = $props();

  function takeFocus(question: HTMLElement): () => void {
    const asker = document.activeElement as HTMLElement | null;
    question.querySelector('button')?.focus();
    return () => asker?.focus();
  }
</script>

<div role="alert" {@attach takeFocus}>
  <Callout tone="warning">
    {@render children()}
    <span class="cluster">
      <Button small onclick={onkeep}>Keep</Button>
      <Button small onclick={onyes}>{yes}</Button>
    </span>
  </Callout>
</div>
