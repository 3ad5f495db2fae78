<script lang="ts">
  import { readinessOf } from '../../../campaign/reports/readiness';
  import { canFight, isAfloat, type Vessel } from '../../../campaign/vessel';
  import type { RowAttributes } from '../../controls/RowList.svelte';
  import type { Office } from '../office.svelte';
  import Gauge from './Gauge.svelte';

  interface Props {
    office: Office;
    vessel: Vessel;
    selected: boolean;
    attributes: RowAttributes;
  }

  const { office, vessel, selected, attributes }: Props = $props();

  const { ammunition, damage, state, remarks } = $derived(readinessOf(office.shown, vessel));
  const caption = $derived(
    [vessel.ship.className, vessel.hull.tender && 'tender', ...remarks.map(({ text }) => text)]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<button
  {...attributes}
  type="button"
  class={{ selected }}
  aria-current={selected}
  onclick={() => (office.shipId = vessel.id)}
>
  <span class="words">
    <span class={['clipped name', vessel.status]}>{vessel.name}</span>
    <span class="hint clipped" title={caption}>
      {#if !canFight(vessel)}<b>{state}</b> ·{/if}
      {caption}
    </span>
  </span>
  <Gauge
    label="Ammo"
    share={ammunition}
    tone={ammunition?.equals(1) ? 'good' : ammunition?.gte(0.5) ? 'warning' : 'error'}
  />
  <Gauge label="Damage" share={isAfloat(vessel) ? damage : undefined} tone="error" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    height: 45px;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
  }
  button:hover {
    background: var(--hover);
  }
  button.selected {
    background: var(--accent-soft);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .name {
    font-weight: 500;
  }
  .lost {
    color: var(--text-soft);
    text-decoration: line-through;
  }
  b {
    color: var(--warning);
    font-weight: 600;
  }
</style>
