<!-- The rounds in one sort of place: a row for each kind, a column for each warhead. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { upperFirst } from 'es-toolkit';
  import { sum } from '../../../../core/exact';
  import { roomUsed, type Holder } from '../../../../core/holder';
  import { kindsIn, stowageOf, tonsByKind } from '../../../../games/high-guard/house-rules/magazines/holders';
  import {
    choiceOf,
    isFixed,
    KINDS,
    WARHEADS,
    type HolderId,
    type Kind,
    type Warhead,
  } from '../../../../games/high-guard/house-rules/magazines/rounds';
  import { apportion, mostRounds, stow } from '../../../../games/high-guard/house-rules/magazines/stowing';
  import { READINGS } from '../../../../games/high-guard/house-rules/magazines/wording';
  import { showFigure } from '../../../../games/high-guard/ship/units';
  import Button from '../../../controls/Button.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import { marked, type Props } from '../shared/editing';

  const {
    ship,
    edit,
    selected,
    title,
    holders,
  }: Pick<Props, 'ship' | 'edit' | 'selected'> & { title: string; holders: Holder[] } = $props();

  const ids = $derived(holders.map((holder) => holder.id as HolderId));
  const place = $derived(holders[0]?.kind);
  const fixed = $derived(ids.some(isFixed));
  const fullness = $derived(
    `${showFigure(sum(holders.map(roomUsed)))} of ${showFigure(sum(holders.map((holder) => holder.capacity)))} ${holders[0]?.unit}`,
  );
  const reset = $derived(place === 'cargo' ? 'Unload' : 'Fill automatically');

  const warheadsOf = (kinds: Kind[]): readonly Warhead[] =>
    kinds.every((kind) => kind === 'sand') ? ['conventional'] : WARHEADS;
</script>

<Section {title} {...marked(selected, ...ids)}>
  {#snippet aside()}
    {#if ids.some((id) => ship.loadout.byHand[id])}
      <Button
        small
        look="quiet"
        onclick={() => edit(reset, ({ loadout }) => ids.forEach((id) => delete loadout.byHand[id]))}
      >
        {reset}
      </Button>
    {/if}
    <span class="hint figure">{fullness}</span>
  {/snippet}
  <div class="grid" role="group" aria-label={title}>
    <span></span>
    <span class="hint">{place === 'magazine' ? 'Split' : ''}</span>
    {#each warheadsOf(holders.flatMap(kindsIn)) as warhead (warhead)}<span class="hint">
        {upperFirst(warhead)}
      </span>{/each}
    {#each holders as holder (holder.id)}
      {const stowage = $derived(stowageOf(holder))}
      {#each kindsIn(holder) as kind (kind)}
        {const { name } = $derived(KINDS[kind])}
        <span class="kind">{name}</span>
        {#if place === 'magazine'}
          <NumberField
            bare
            decimal
            label="Tons of {name.toLowerCase()}"
            value={fixed ? holder.capacity : tonsByKind(stowage)[kind]}
            disabled={fixed}
            help={fixed ? READINGS.fixed : undefined}
            unit="t"
            width={86}
            max={holder.capacity.valueOf()}
            onchange={(tons) =>
              edit('Split the modular magazine', ({ loadout }) => apportion(loadout, holder, kind, tons))}
          />
        {:else}
          <span></span>
        {/if}
        {#each warheadsOf([kind]) as warhead (warhead)}
          <NumberField
            bare
            label={kind === 'sand' ? name : `${upperFirst(warhead)} ${name.toLowerCase()}`}
            value={stowage[choiceOf(kind, warhead)] ?? 0}
            width={86}
            max={mostRounds(holder, kind)}
            onchange={(count) => edit('Change ordnance', ({ loadout }) => stow(loadout, holder, kind, warhead, count))}
          />
        {/each}
      {/each}
    {/each}
  </div>
  {#if fixed}
    <p class="hint note">
      <Lock size={12} /> The split is fixed in the design. Changing it is a refit, on the Weapons tab.
    </p>
  {:else if place === 'cargo'}
    <p class="hint">With rounds here, each interior explosion destroys the ship 1 time in 36. {READINGS.cargo}</p>
  {/if}
</Section>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(4, 86px);
    align-items: center;
    gap: 3px 6px;
  }
  .kind {
    grid-column: 1;
  }
  .note {
    display: flex;
    align-items: center;
    gap: 5px;
  }
</style>
