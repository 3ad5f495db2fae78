<!-- The palette of one page of the designer, with whatever the library adds to it. -->
<script lang="ts">
  import {
    CANDIDATES,
    offersOf,
    type Candidate,
    type Offer,
    type Page,
  } from '../../../../games/high-guard/editing/catalogue';
  import { craftFrom, fitPart } from '../../../../games/high-guard/editing/edits';
  import game from '../../../../games/high-guard/game';
  import { MOST } from '../../../../games/high-guard/schema';
  import Palette from '../../../controls/Palette.svelte';
  import type { Props } from './editing';

  const { ship, edit, select, shelf, page, label }: Props & { page: Page; label: string } = $props();

  /** Each is tried on the ship, so a large library offers only the smallest of those that fit. */
  const MOST_CRAFT = 200;

  let fromLibrary = $state.raw<Candidate[]>([]);

  async function craftInLibrary(): Promise<Candidate[]> {
    return (await shelf.designs())
      .filter(({ blueprint }) => blueprint.tons < ship.blueprint.tons)
      .sort((a, b) => a.blueprint.tons - b.blueprint.tons)
      .slice(0, MOST_CRAFT)
      .map((design) => ({ group: 'From the library', name: design.className, part: craftFrom(design) }));
  }

  async function partsInPacks(): Promise<Candidate[]> {
    const fresh = { pack: 'User-defined', part: game.newCustomPart('own-part') };
    return [fresh, ...(await shelf.customParts())].map(({ pack, part }) => ({
      group: pack,
      part: { kind: 'custom', part },
    }));
  }

  async function onopen(): Promise<void> {
    if (page !== 'weapons') fromLibrary = await (page === 'crew' ? craftInLibrary() : partsInPacks());
  }

  function onpick({ name, part }: Offer): void {
    let added: string | undefined;
    edit(`Add ${name}`, ({ blueprint }) => void (added = fitPart(blueprint, part)));
    select(added);
  }
</script>

{#if ship.blueprint.parts.length < MOST.parts}
  <Palette
    {label}
    once
    items={() => offersOf(ship, [...CANDIDATES[page](ship.blueprint), ...fromLibrary])}
    {onpick}
    {onopen}
  />
{/if}
