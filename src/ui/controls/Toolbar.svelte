<!--
  A row of buttons that is one stop for Tab, with the arrow keys inside.
  The owner lays them out, as if they were its own children.
-->
<script lang="ts" generics="Item">
  import { Toolbar } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { KeyboardEventHandler } from 'svelte/elements';

  interface Props {
    label: string;
    items: readonly Item[];
    children: Snippet<[item: Item, index: number]>;
  }

  const { label, items, children: button }: Props = $props();

  let visited = $state<HTMLElement | null>(null);
  let place = $state(0);

  /** The library's own stop does not follow a click, and is lost with a button that is removed. */
  function mark(row: HTMLElement): void {
    const stop = Math.min(place, items.length - 1);
    row.querySelectorAll('button').forEach((each, index) => {
      each.dataset.toolbarItem = '';
      each.tabIndex = index === stop ? 0 : -1;
    });
  }

  function onfocusin({ target, currentTarget }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (!(target instanceof HTMLElement)) return;
    visited = target;
    place = [...currentTarget.children].indexOf(target);
  }
</script>

<Toolbar.Root>
  {#snippet child({ props: root })}
    <!-- One of the library's buttons stands for whichever has the focus: one for each is slow to show. -->
    <Toolbar.Button ref={visited}>
      {#snippet child({ props })}
        <span
          {...root}
          aria-label={label}
          onkeydown={props.onkeydown as KeyboardEventHandler<HTMLElement>}
          {onfocusin}
          {@attach mark}
        >
          {#each items as item, index (index)}
            {@render button(item, index)}
          {/each}
        </span>
      {/snippet}
    </Toolbar.Button>
  {/snippet}
</Toolbar.Root>

<style>
  span {
    display: contents;
  }
</style>
