<!-- A carrier keeps its own copy of a craft. Where the library's design now differs, this offers to take it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { craftFrom, differences, showDifferences, updateCraft } from '../../../../games/high-guard/editing/craft';
  import { partsOf, type Ship } from '../../../../games/high-guard/schema';
  import Button from '../../../controls/Button.svelte';
  import Callout from '../../../controls/Callout.svelte';
  import type { Props } from '../shared/editing';

  const { ship, edit, shelf }: Pick<Props, 'ship' | 'edit' | 'shelf'> = $props();
  const linked = $derived(
    partsOf(ship.blueprint, 'craft').filter(({ design }) => design && !shelf.isListed(design.id)),
  );
  const rules = $derived(ship.rules);
  const hasAny = $derived(linked.length > 0);

  let designs = $state.raw<Ship[]>([]);
  // Every edit changes the library, but none made here changes a craft's design, so it is read again only for new rules.
  $effect(() => {
    void rules;
    if (hasAny) void untrack(() => shelf.designs()).then((found) => (designs = found));
  });

  const offers = $derived(
    linked.flatMap((craft) => {
      const original = designs.find(({ designId }) => designId === craft.design?.id);
      const copy = original && craftFrom(original);
      const changes = copy ? differences(craft, copy) : [];
      return copy && changes.length > 0 ? [{ id: craft.id, copy, changes }] : [];
    }),
  );
</script>

{#each offers as { id, copy, changes } (id)}
  <Callout>
    <span>The {copy.name} aboard differs from the library's: {showDifferences(changes)}.</span>
    <Button small onclick={() => edit(`Update ${copy.name}`, ({ blueprint }) => updateCraft(blueprint, id, copy))}>
      Use the library's {copy.name}
    </Button>
  </Callout>
{/each}
