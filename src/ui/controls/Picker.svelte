<!-- A search box over a list. The arrow keys move, and Enter picks. -->
<script lang="ts" generics="Item extends PickerItem">
  import Search from '@lucide/svelte/icons/search';
  import { clamp, groupBy, partition } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { afterPaint } from './after-paint';
  import Drawing from './Drawing.svelte';
  import NotLegal from './NotLegal.svelte';
  import { matcher, searchable } from './search';
  import type { PickerItem } from './types';

  interface Props {
    label: string;
    items: readonly Item[];
    onpick: (item: Item) => void;
    /** Where else to look, if nothing matches. */
    advice?: string;
    /** The rule that an item would break, where that takes time to learn. Asked only of the rows that come into view. */
    faultOf?: (id: string) => Promise<string | undefined>;
  }

  const { label, items, onpick, advice = '', faultOf }: Props = $props();
  const id = $props.id();
  const [FIRST_ROWS, BATCH, READY_ROWS] = [15, 45, 150];

  let query = $state('');
  let input = $state<HTMLInputElement>();

  const indexed = $derived(
    items.map((item) => {
      const name = searchable(item.name);
      return { item, name, all: `${name} ${searchable(`${item.group ?? ''} ${item.keywords ?? ''}`)}` };
    }),
  );
  /** The matches, in ranks from the closest. There are none until something is typed. */
  const ranks = $derived.by(() => {
    const matches = matcher(query);
    const phrase = searchable(query.trim());
    if (!phrase) return undefined;
    const rank = ({ name }: { name: string }): number =>
      [name === phrase, name.startsWith(phrase), name.includes(phrase), matches(name), true].indexOf(true);
    return Object.values(
      groupBy(
        indexed.filter(({ all }) => matches(all)),
        rank,
      ),
    ).map((alike) => alike.map(({ item }) => item));
  });
  /**
   * The first allowed item of the closest rank leads. The rest are not sorted, since `barred` may take time to learn.
   * Only typing changes the leader, so Enter pressed again never picks something else.
   */
  const leader = $derived((void query, untrack(() => ranks?.[0]?.find(({ barred }) => !barred)?.id)));
  const found = $derived(ranks ? partition(ranks.flat(), (item) => item.id === leader).flat() : items);
  /** The rows in view come first. A batch more follows each of the next frames, and each scroll to the end. */
  let most = $derived((void query, FIRST_ROWS));
  const groups = $derived(Object.values(groupBy(found.slice(0, most), (item) => `:${item.group}`)));
  const shown = $derived(groups.flat());
  let active = $derived((void query, 0));

  $effect(() => {
    const [asked, next] = [query, most + BATCH];
    if (most >= Math.min(READY_ROWS, found.length)) return;
    void afterPaint().then(() => asked === query && (most = Math.max(most, next)));
  });

  function pick(item: Item | undefined): void {
    if (!item) return;
    onpick(item);
    input?.focus();
    input?.select();
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    if (list.scrollHeight - list.scrollTop < 2 * list.clientHeight && most < found.length) most += BATCH;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      active = clamp(active + by, 0, Math.max(0, shown.length - 1));
      document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter') pick(shown[active]);
    else return;
    event.preventDefault();
  }
</script>

<div class="search">
  <Search size={14} />
  <input
    bind:this={input}
    bind:value={query}
    role="combobox"
    aria-label={label}
    aria-expanded={shown.length > 0}
    aria-controls={id}
    aria-activedescendant={shown[active] && `${id}-${active}`}
    placeholder="{label}…"
    autocomplete="off"
    spellcheck="false"
    {onkeydown}
  />
</div>
<div {id} class="list" role="listbox" aria-label={label} hidden={shown.length === 0} {onscroll}>
  {#each groups as group (group[0]?.group)}
    <div role="group" aria-label={group[0]?.group ?? label}>
      {#if group[0]?.group}<div class="eyebrow" aria-hidden="true">{group[0].group}</div>{/if}
      {#each group as item (item.id)}
        {const index = $derived(shown.indexOf(item))}
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <div
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === active}
          onpointermove={() => (active = index)}
          onclick={() => pick(item)}
        >
          {#if item.icon}<Drawing block={item.icon} size={24} />{/if}
          <span class="words">
            <span class={['clipped', { soft: item.barred }]}>{item.name}</span>
            {#if item.barred ?? item.note}
              <span class={['hint', { barred: item.barred }]}>{item.barred ?? item.note}</span>
            {/if}
          </span>
          {#if faultOf}<NotLegal ask={() => faultOf(item.id)} />{/if}
          {#if item.aside}<span class="hint figure">{item.aside}</span>{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>
{#if found.length === 0}
  <p class="hint" role="status">Nothing matches. {advice}</p>
{/if}

<style>
  .search {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
    color: var(--text-soft);
  }
  input {
    flex: 1;
    min-width: 340px;
    height: 36px;
    border: 0;
    outline: none;
    background: none;
    color: var(--text);
  }
  input::placeholder {
    color: var(--text-soft);
  }
  .list {
    padding: 4px;
    overflow: auto;
    contain: inline-size;
    scroll-padding-top: 28px;
  }
  .eyebrow {
    padding: 8px 8px 3px;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 30px;
    padding: 3px 8px;
    border-radius: 5px;
    outline: none;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  .barred {
    color: var(--warning);
  }
  p {
    padding: 8px 12px;
  }
</style>
