<!-- The live USP. Pointing at a digit, or reaching it with the arrow keys, says what it means. -->
<script lang="ts">
  import { plantForFullAgility } from '../../../../games/high-guard/editing/edits';
  import Button from '../../../controls/Button.svelte';
  import type { Props } from './editing';

  const { ship, edit, selected, select }: Props = $props();

  let pointed = $state<number>();
  let focused = $state(0);
  let strip = $state<HTMLElement>();

  const { usp, ratings } = $derived(ship.evaluation.details);
  const digits = $derived(usp.groups.flat());
  const explained = $derived(digits[pointed ?? -1] ?? digits.find((digit) => digit.part === selected));
  const plant = $derived(plantForFullAgility(ship));

  function fitPlant(number: number): void {
    edit(`Fit power plant-${number}`, ({ blueprint }) => void (blueprint.powerPlant = number));
  }

  function onkeydown(event: KeyboardEvent): void {
    const to = { ArrowLeft: focused - 1, ArrowRight: focused + 1, Home: 0, End: digits.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    strip?.querySelectorAll('button')[to]?.focus();
  }
</script>

<div class="usp">
  <div class="strip" role="toolbar" tabindex="-1" aria-label="USP {usp.text}" bind:this={strip} {onkeydown}>
    <span class="code">{usp.typeCode}</span>
    {#each usp.groups as group, at (at)}
      <span class="code soft">-</span>
      {#each group as digit (digit.name)}
        {const index = $derived(digits.indexOf(digit))}
        <button
          type="button"
          class={{ on: digit === explained }}
          tabindex={index === focused ? 0 : -1}
          aria-label="{digit.name}: {digit.char}"
          aria-describedby="usp-meaning"
          onpointerenter={() => (pointed = index)}
          onpointerleave={() => (pointed = undefined)}
          onfocus={() => (pointed = focused = index)}
          onblur={() => (pointed = undefined)}
          onclick={() => select(digit.part)}
        >
          <span class={['code', { soft: digit.char === '0' }]}>{digit.char}</span>
          <span class="hint count">{digit.batteries ?? ''}</span>
        </button>
      {/each}
    {/each}
  </div>
  <div class="agility">
    <span class="code">{ratings.agility}<span class="hint">&nbsp;agility</span></span>
    {#if plant !== undefined}
      <Button small title="Fit power plant-{plant}" onclick={() => fitPlant(plant)}>
        Power for agility {ship.blueprint.maneuver}
      </Button>
    {/if}
  </div>
  <p id="usp-meaning" class="hint clipped">
    {#if explained}
      <b>{explained.name}.</b> {explained.explain()}.
    {:else}
      {usp.substitutions.join(', ') || 'Point at a digit for its meaning. Batteries are beneath.'}
    {/if}
  </p>
</div>

<style>
  .usp {
    position: sticky;
    top: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    padding: 6px 14px 5px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
  }
  .strip {
    display: flex;
    align-items: start;
  }
  .code {
    font-size: 17px;
    font-weight: 600;
    line-height: 22px;
  }
  button,
  .agility {
    display: grid;
    justify-items: center;
  }
  button {
    width: 18px;
    border-radius: 4px;
  }
  button.on {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .count {
    height: 14px;
    line-height: 12px;
  }
  .agility {
    grid-row: span 2;
    align-content: start;
    justify-items: end;
    gap: 4px;
  }
  .agility .hint {
    font-weight: 400;
  }
  b {
    color: var(--text);
  }
</style>
