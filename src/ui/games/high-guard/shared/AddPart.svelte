<!-- The palette of one page of the designer, with whatever the library adds to it. -->
<script lang="ts">
  import { CANDIDATES, type Candidate, type Page } from '../../../../games/high-guard/editing/catalogue';
  import { craftFrom, fitPart } from '../../../../games/high-guard/editing/edits';
  import { offersOf, type Offer } from '../../../../games/high-guard/editing/offers';
  import game from '../../../../games/high-guard/game';
  import { MOST } from '../../../../games/high-guard/schema';
  import Palette from '../../../controls/Palette.svelte';
  import type { Props } from './editing';

  const { ship, edit, select, shelf, page, label }: Props & { page: Page; label: string } = $props();

  let fromLibrary = $state.raw<Candidate[]>([]);

  async function craftInLibrary(): Promise<Candidate[]> {
    return (await shelf.designs())
      .filter(({ blueprint }) => blueprint.tons < ship.blueprint.tons)
      .sort((a, b) => a.blueprint.tons - b.blueprint.tons)
      .map((design) => ({ group: 'From the library', name: design.className, part: craftFrom(design) }));
  }

  async function partsInPacks(): Promise<Candidate[]> {
    const inPacks = await shelf.customParts();
    return [
      { group: 'Your own', name: 'Define your own', part: { kind: 'custom', part: game.newCustomPart('own-part') } },
      ...inPacks.map(({ pack, part }): Candidate => ({ group: pack, part: { kind: 'custom', part } })),
    ];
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
    once={page !== 'weapons'}
    look={page === 'weapons' ? 'primary' : 'plain'}
    items={() => offersOf(ship, [...CANDIDATES[page](ship.blueprint), ...fromLibrary])}
    {onpick}
    {onopen}
  />
{/if}
