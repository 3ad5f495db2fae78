<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { sumBy } from 'es-toolkit';
  import { plural } from '../../core/words';
  import type { FleetDocument, Squadron } from '../../fleet/documents';
  import { disbandSquadron } from '../../fleet/roster-edits';
  import { GAMES } from '../../games/catalogue';
  import type { Entry } from '../../games/contract';
  import Button from '../controls/Button.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Session } from '../state/session.svelte';

  interface Props {
    session: Session<FleetDocument>;
    /** Without one, the heading of the ships that are in none. */
    squadron: Squadron | undefined;
    entries: Entry[];
    price: string;
  }

  const { session, squadron, entries, price }: Props = $props();
  const { groupWord } = $derived(GAMES[session.game.id]);
  const hulls = $derived(sumBy(entries, (entry) => entry.quantity));

  function rename(name: string): void {
    session.edit(`Rename ${groupWord}`, (fleet) =>
      Object.assign(fleet.squadrons.find(({ id }) => id === squadron?.id) ?? {}, { name }),
    );
  }
</script>

<div class="squadron" data-squadron={squadron?.id}>
  {#if squadron}
    <TextField inPlace label="Name of the {groupWord}" value={squadron.name} onchange={rename} />
  {:else}
    <span class="soft none">In no {groupWord}</span>
  {/if}
  <span class="hint figure">
    {hulls > 0 ? `${plural(hulls, 'ship')} · ${price}` : 'Drag ships here'}
  </span>
  {#if squadron}
    <Button
      small
      icon={X}
      label="Disband {squadron.name}"
      onclick={() => session.edit(`Disband ${groupWord}`, (fleet) => disbandSquadron(fleet, squadron.id))}
    />
  {/if}
</div>

<style>
  .squadron {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 24px;
    align-items: center;
    gap: 6px;
    height: 32px;
    padding: 0 8px 0 7px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
    font-weight: 600;
  }
  .none {
    padding-left: 8px;
  }
  .hint {
    font-weight: 400;
  }
</style>
