<!-- A named arc in one click, or any mix of the six basic arcs by clicking round the ring. -->
<script lang="ts">
  import {
    arcsWithSector,
    ARC_NAMES,
    ARCS,
    bears,
    SECTORS,
    showArcs,
    type Arc,
  } from '../../../../games/star-fleet-battles/tables/arcs';
  import Button from '../../../controls/Button.svelte';
  import Popover from '../../../controls/Popover.svelte';
  import ArcRing from './ArcRing.svelte';

  interface Props {
    name: string;
    arcs: readonly Arc[];
    /** The only arcs that it may have, if it cannot mix them. */
    only?: readonly Arc[];
    onchange: (arcs: Arc[]) => void;
  }

  const { name, arcs, only, onchange }: Props = $props();

  const named = $derived(only ?? ARC_NAMES.filter((arc) => !SECTORS.includes(arc)));
  const middle = (sector: Arc): number => ARCS[sector].from + 30;
</script>

<Popover label="Arcs of {name}" align="end">
  {#snippet trigger(attributes)}
    <Button {...attributes} small aria-label="Arcs of {name}: {showArcs(arcs) || 'none'}">
      <ArcRing {arcs} /><span class="shown clipped">{showArcs(arcs) || 'none'}</span>
    </Button>
  {/snippet}
  {#snippet children(close)}<div class="picker">
      {#if !only}
        <div class="ring">
          <ArcRing {arcs} size={76} />
          {#each SECTORS as sector (sector)}
            <button
              type="button"
              aria-pressed={bears(arcs, middle(sector) - 15) && bears(arcs, middle(sector) + 15)}
              style:transform="rotate({middle(sector)}deg) translateY(-54px) rotate({-middle(sector)}deg)"
              onclick={() => onchange(arcsWithSector(arcs, sector))}
            >
              {sector}
            </button>
          {/each}
        </div>
      {/if}
      <div class="named">
        {#each named as arc (arc)}
          <Button
            small
            look={showArcs(arcs) === arc ? 'primary' : 'plain'}
            onclick={() => {
              onchange([arc]);
              close();
            }}
          >
            {arc}
          </Button>
        {/each}
      </div>
    </div>
  {/snippet}
</Popover>

<style>
  .shown {
    width: 42px;
    text-align: left;
  }
  .picker {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .ring {
    display: grid;
    place-items: center;
    width: 138px;
    height: 128px;
  }
  .ring > :global(*) {
    grid-area: 1 / 1;
  }
  .ring button {
    width: 28px;
    height: 28px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    font-size: var(--small);
    text-align: center;
  }
  .ring button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .named {
    display: grid;
    grid-template-columns: repeat(3, 46px);
    gap: 4px;
  }
</style>
