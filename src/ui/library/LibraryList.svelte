<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { xor } from 'es-toolkit';
  import { GAME_IDS, GAMES, type GameId } from '../../games/catalogue';
  import RowList from '../controls/RowList.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import Select from '../controls/Select.svelte';
  import { library } from '../state/library.svelte';
  import { reporting } from '../state/notices.svelte';
  import { Remembered } from '../state/remembered.svelte';
  import { workspace } from '../state/workspace.svelte';
  import LibraryRow from './LibraryRow.svelte';
  import { bestNamed, libraryLines, tagsIn, type Line } from './shelves';

  const GAME_OPTIONS = [
    { value: '' as const, label: 'All' },
    ...GAME_IDS.map((value) => ({ value, label: GAMES[value].short })),
  ];
  const game = new Remembered<GameId | ''>('library-game', '');
  const folded = new Remembered<string>('library-folded', '');

  let query = $state('');
  let chosenTag = $state<string>();
  let currentId = $state<string>();
  let list = $state<RowList<Line>>();

  const tags = $derived(tagsIn(library.summaries));
  const tag = $derived(tags.find((each) => each === chosenTag));
  const lines = $derived(
    libraryLines(
      library.summaries,
      { query: query.trim(), game: game.value || undefined, tag },
      library.isStarter,
      folded.value.split(' '),
    ),
  );

  const current = $derived(lines.find(({ id }) => id === currentId) ?? lines[0]);

  function fromSearch(event: KeyboardEvent): void {
    const first = lines.find((line) => 'kind' in line);
    if (!first) return;
    if (event.key === 'Enter') void reporting(() => workspace.open((bestNamed(lines, query) ?? first).id));
    else if (event.key === 'ArrowDown') {
      event.preventDefault();
      void list?.moveTo(first);
    }
  }
</script>

<div class="filters">
  <input
    id="library-search"
    class="input"
    type="search"
    aria-label="Search the library"
    placeholder="Search the library"
    bind:value={query}
    onkeydown={fromSearch}
  />
  <Segmented bare label="Game" value={game.value} options={GAME_OPTIONS} onchange={(next) => (game.value = next)} />
  {#if tags.length > 0}
    <Select
      bare
      label="Tag"
      value={tag}
      options={[{ value: undefined, label: 'Any tag' }, ...tags.map((value) => ({ value, label: value }))]}
      onchange={(next) => (chosenTag = next)}
    />
  {/if}
</div>
{#if lines.length === 0}
  <p class="hint">Nothing matches.</p>
{:else}
  <RowList
    bind:this={list}
    label="Documents"
    items={lines}
    keyOf={(line) => line.id}
    size={40}
    {current}
    onmove={({ id }) => (currentId = id)}
  >
    {#snippet children(line, attributes)}
      <div role="listitem" onfocusin={() => (currentId = line.id)}>
        {#if 'kind' in line}
          <LibraryRow summary={line} {attributes} />
        {:else}
          <button
            {...attributes}
            type="button"
            class="eyebrow"
            aria-expanded={!line.folded}
            onclick={() => (folded.value = xor(folded.value.split(' '), [line.id]).join(' '))}
          >
            {#if line.folded}<ChevronRight size={12} />{:else}<ChevronDown size={12} />{/if}
            <span>{line.title}</span>
            {line.count}
          </button>
        {/if}
      </div>
    {/snippet}
  </RowList>
{/if}

<style>
  .filters {
    display: grid;
    gap: 6px;
    padding: 0 10px 4px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 32px;
    padding: 8px 14px 2px 10px;
  }
  button span {
    flex: 1;
  }
  p {
    flex: 1;
    padding: 12px;
  }
</style>
