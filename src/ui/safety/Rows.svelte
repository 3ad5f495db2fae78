<!-- A list of things that can be brought back, with the buttons for each. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import FirstRows from '../controls/FirstRows.svelte';

  interface Props {
    label: string;
    /** Undefined while they are being fetched. */
    items: Item[] | undefined;
    empty: string;
    title: (item: Item) => string;
    detail: (item: Item) => string;
    buttons: Snippet<[Item]>;
  }

  const { label, items, empty, title, detail, buttons }: Props = $props();
</script>

{#if items?.length}
  <FirstRows rows={items} first={40}>
    {#snippet children(shown)}
      <ul class="plain-list" aria-label={label}>
        {#each shown as item, index (index)}
          <li>
            <div class="words">
              <div class="clipped">{title(item)}</div>
              <div class="clipped hint">{detail(item)}</div>
            </div>
            {@render buttons(item)}
          </li>
        {/each}
      </ul>
    {/snippet}
  </FirstRows>
{:else if items}
  <p class="soft">{empty}</p>
{/if}

<style>
  ul {
    min-height: 46px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 5px 8px 5px 10px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  p {
    padding: 22px 16px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
