<script lang="ts">
  import { version } from '../../../package.json';
  import icon from '../../../resources/icon.svg';
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { safety } from './safety.svelte';
  import { Task } from './task.svelte';
  import TaskOutcome from './TaskOutcome.svelte';

  const GAMES = [
    ['Star Fleet Battles', 'Amarillo Design Bureau'],
    ['Full Thrust', 'Jon Tuffley, Ground Zero Games'],
    ['Traveller Book 5, High Guard', 'Game Designers’ Workshop'],
  ];
  const HOUSE_RULES = [
    ['Anti-Ship Missiles', 'From John H. Kim’s site; mech links by Mark McDonald'],
    ['New Plasma Rules', 'Todd Warnken'],
    ['A Different Missile System for Full Thrust', 'Ray'],
    ['Office of Naval Intelligence', 'Author not named'],
    ['Magazines and Ordnance in High Guard', 'Author not named'],
  ];

  const task = new Task();
  let licences = $state<string>();

  function showLicences(): Promise<void> {
    return task.run('The licences cannot be read.', async () => {
      licences = await (await fetch('licences.md')).text();
    });
  }
</script>

{#snippet credits(heading: string, lines: string[][])}
  <h3 class="eyebrow">{heading}</h3>
  <dl>
    {#each lines as [work, author] (work)}
      <dt>{work}</dt>
      <dd class="soft">{author}</dd>
    {/each}
  </dl>
{/snippet}

<Dialog title="About Fleetwright" size={560} onclose={safety.close}>
  {#if licences}
    <textarea class="input" aria-label="Third-party licences" readonly value={licences}></textarea>
  {:else}
    <div class="masthead">
      <img src={icon} alt="" width="64" height="64" />
      <div>
        <p><strong>Fleetwright</strong> <span class="soft">{version}</span></p>
        <p class="soft">A fleet designer and loadout planner, under the MIT licence.</p>
      </div>
    </div>
    {@render credits('The house rules', HOUSE_RULES)}
    {@render credits('The games', GAMES)}
    <p class="hint">
      Fleetwright is unofficial, and is not endorsed by the games’ publishers, who own their names and rules. You need
      the rulebooks to play. It opens the files of Aaron Dalton’s ftShipBuilder and of High Guard Shipyard.
    </p>
  {/if}
  <TaskOutcome {task} />
  {#snippet footer()}
    <Button onclick={() => (licences ? (licences = undefined) : showLicences())}>
      {licences ? 'Credits' : 'Third-party licences'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .masthead {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  strong {
    font-size: 18px;
  }
  dl {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: 2px 12px;
    margin: -6px 0 6px;
  }
  textarea {
    height: 56vh;
    padding: 8px;
    font-size: var(--small);
    resize: none;
  }
</style>
