<!-- The start page: one obvious next step for each game. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { GAME_IDS, GAMES } from '../../games/catalogue';
  import Button from '../controls/Button.svelte';
  import { createNew } from '../state/documents';
  import { library } from '../state/library.svelte';
  import { reporting } from '../state/notices.svelte';
  import { workspace } from '../state/workspace.svelte';
  import ActionButton from './ActionButton.svelte';
  import { ACTIONS } from './actions';
  import GameBadge from './GameBadge.svelte';
  import { showShortcut } from './shortcuts';

  const MOST_SHOWN = 5;
  const fleets = $derived(library.summaries.filter(({ kind }) => kind === 'fleet' || kind === 'campaign'));
</script>

<div class="welcome">
  <header>
    <h1>What are you taking to the table?</h1>
    <p class="soft">
      Design ships, load them, have every rule checked, and print the sheets. Everything is saved as you go.
    </p>
  </header>
  <div class="games">
    {#each GAME_IDS as game (game)}
      {const { name, about, fleetWord } = GAMES[game]}
      <section aria-label={name}>
        <h2><GameBadge {game} /> {name}</h2>
        <p class="soft">{about}</p>
        <div class="cluster">
          <Button look="primary" icon={Plus} onclick={() => reporting(() => createNew('design', game))}>
            Design a ship
          </Button>
          <Button onclick={() => reporting(() => createNew('fleet', game))}>Build a {fleetWord}</Button>
        </div>
        <h3 class="eyebrow">Or carry on from</h3>
        <ul class="plain-list">
          {#each fleets.filter((each) => each.game === game).slice(0, MOST_SHOWN) as { id, name, price, kind } (id)}
            <li>
              <button type="button" onclick={() => reporting(() => workspace.open(id))}>
                <span class="clipped">{name}</span>
                <span class="hint figure">{kind === 'campaign' ? 'Campaign' : price}</span>
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
  <div class="cluster bring">
    <ActionButton worded action={ACTIONS.open} />
    <ActionButton worded action={ACTIONS.calculators} />
    <p class="soft">Or drop or paste files, share links and USP blocks anywhere in this window.</p>
  </div>
  <p class="hint">
    {showShortcut(ACTIONS.commands)} finds any command. Fleetwright is unofficial, and not endorsed by the games' publishers.
  </p>
</div>

<style>
  .welcome {
    display: grid;
    gap: 24px;
    width: 100%;
    max-width: 1060px;
    margin: auto;
    padding: 24px 36px;
    overflow: auto;
  }
  h1 {
    margin-bottom: 4px;
    font-size: 26px;
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  header p {
    font-size: 14px;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 0 16px;
  }
  section {
    display: grid;
    grid-row: span 5;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 10px;
    padding: 18px 18px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface-side);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 16px;
    font-weight: 600;
  }
  h3 {
    margin: 10px 0 -6px;
  }
  li {
    margin: 0 -8px;
  }
  li button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    padding: 5px 8px;
    border-radius: var(--radius);
  }
  li button:hover {
    background: var(--hover);
  }
  .bring p {
    margin-left: 6px;
  }
</style>
