<!-- What can go on a missile: click to load it, or drag it onto any missile. -->
<script lang="ts">
  import { objectionTo } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import type { Launcher } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { nameOfItem } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import type { Asm, LoadItem, Rules } from '../../../../games/star-fleet-battles/schema';
  import type { DroneType } from '../../../../games/star-fleet-battles/tables/drones';
  import { dragSource } from './dragging';

  const {
    asm,
    launcher,
    rules,
    onpick,
  }: { asm: Asm; launcher: Launcher; rules: Rules; onpick: (item: LoadItem) => void } = $props();

  const drones = $derived<DroneType[]>(asm.x ? ['IX', 'VII', 'VIII'] : ['VI', 'I', 'IV']);
  const items = $derived<[string, LoadItem][]>([
    asm.x ? ['X-armor', { kind: 'x-armor' }] : ['Armor', { kind: 'armor' }],
    ['ECM', { kind: 'ew', mode: 'ecm' }],
    ['ECCM', { kind: 'ew', mode: 'eccm' }],
    ['Chaff', { kind: 'chaff' }],
    ['Target', { kind: 'targeting' }],
    ['ADD', { kind: 'add' }],
    ...drones.map((type): [string, LoadItem] => [`Type ${type}`, { kind: 'drone', drone: { type } }]),
    asm.x ? ['Ph pod', { kind: 'phaser-pod' }] : ['Pod', { kind: 'pod' }],
  ]);
</script>

<div class="tray" role="group" aria-label="Things to load">
  {#each items as [label, item] (label)}
    {const objection = $derived(objectionTo(item, asm, launcher, rules))}
    {const action = $derived(`Load ${nameOfItem(item, rules.year).name}`)}
    <button
      type="button"
      class={['asm-item', { barred: objection }]}
      data-kind={item.kind}
      aria-label={action}
      title={objection ?? action}
      onclick={() => onpick(item)}
      {...dragSource({ item })}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  .tray {
    display: flex;
    gap: 3px;
  }
  button {
    flex: auto;
    height: var(--control-height);
    border-radius: var(--radius);
    font-size: 11px;
    white-space: nowrap;
    cursor: grab;
  }
  .tray .barred {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--text-soft);
    font-weight: 400;
  }
</style>
