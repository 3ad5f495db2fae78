<!-- Every part, this page's first, with whatever the library adds. -->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { CANDIDATES, type Candidate, type Page } from '../../../../games/high-guard/editing/catalogue';
  import { craftFrom } from '../../../../games/high-guard/editing/craft';
  import { offersOf, type Offer } from '../../../../games/high-guard/editing/offers';
  import game from '../../../../games/high-guard/game';
  import { MOST } from '../../../../games/high-guard/schema';
  import { addRow } from '../../../controls/add-row';
  import { getGoToRow } from '../../../controls/go-to-row';
  import Palette from '../../../controls/Palette.svelte';
  import { afterPaint } from '../../../controls/after-paint';
  import type { Props } from './editing';

  const { ship, edit, select, shelf, page }: Props & { page: Page } = $props();
  const goToRow = getGoToRow();

  const pages = $derived(uniq<Page>([page, 'weapons', 'hull', 'crew']));

  let fromLibrary = $state.raw<Partial<Record<Page, Candidate[]>>>({});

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
    // Every design has to be evaluated to be offered as a craft, which is worth the wait only on the page for craft.
    const [crew, hull] = await Promise.all([page === 'crew' ? craftInLibrary() : [], partsInPacks()]);
    fromLibrary = { crew, hull };
  }

  function onpick({ name, add, section }: Offer): string | undefined {
    const added = addRow(edit, `Add ${name}`, ({ blueprint }) => add(blueprint));
    select(added);
    // By then the list has closed, and handed the focus back.
    if (section) void afterPaint().then(() => goToRow?.(section));
    return added;
  }
</script>

{#if ship.blueprint.parts.length < MOST.parts}
  <Palette
    label="Add part"
    once={({ isWeapon }) => !isWeapon}
    look="primary"
    items={() =>
      offersOf(
        ship,
        pages.flatMap((each) => [...CANDIDATES[each](ship.blueprint), ...(fromLibrary[each] ?? [])]),
      )}
    {onpick}
    {onopen}
  />
{/if}
