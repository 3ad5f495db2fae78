<!-- What can go on a missile: click to load it, or drag it onto any missile. -->
<script lang="ts">
  import { objections } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import { nameOfItem } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import type { Asm, Fighter, LoadItem, Rules } from '../../../../games/star-fleet-battles/schema';
  import type { DroneType } from '../../../../games/star-fleet-battles/tables/drones';
  import Toolbar from '../../../controls/Toolbar.svelte';
  import { letGo, pickUp } from './dragging';

  interface Props {
    asm: Asm;
    fighter: Fighter | undefined;
    rules: Rules;
    onpick: (item: LoadItem, fill: boolean) => void;
  }

  const { asm, fighter, rules, onpick }: Props = $props();
  const objectionTo = $derived(objections(asm, fighter, rules));
  /** The item under the pointer or the focus. */
  let considered = $state.raw<LoadItem>();
  const objection = $derived(considered && objectionTo(considered));
  const { x } = $derived(asm);

  const drones = $derived<DroneType[]>(x ? ['IX', 'VII', 'VIII'] : ['VI', 'I', 'IV']);
  const items = $derived<[string, LoadItem][]>([
    x ? ['X-armor', { kind: 'x-armor' }] : ['Armor', { kind: 'armor' }],
    ['ECM', { kind: 'ew', mode: 'ecm' }],
    ['ECCM', { kind: 'ew', mode: 'eccm' }],
    ['Chaff', { kind: 'chaff' }],
    ['Target', { kind: 'targeting' }],
    ['ADD', { kind: 'add' }],
    ...drones.map((type): [string, LoadItem] => [`Type ${type}`, { kind: 'drone', drone: { type } }]),
    x ? ['Ph pod', { kind: 'phaser-pod' }] : ['Pod', { kind: 'pod' }],
  ]);
</script>

<div>
  <div class="tray">
    <Toolbar label="Things to load" {items}>
      {#snippet children([label, item])}
        {const action = $derived(`Load ${nameOfItem(item, rules.year).name}`)}
        <button
          type="button"
          class={['asm-item', { barred: objectionTo(item) }]}
          data-kind={item.kind}
          aria-label={action}
          title={action}
          draggable="true"
          onclick={({ shiftKey }) => onpick(item, shiftKey)}
          onpointerenter={() => (considered = item)}
          onpointerleave={() => (considered = undefined)}
          onfocus={() => (considered = item)}
          onblur={() => (considered = undefined)}
          ondragstart={(event) => pickUp(event, { item })}
          ondragend={letGo}
        >
          {label}
        </button>
      {/snippet}
    </Toolbar>
  </div>
  <p class="hint clipped" aria-live="polite">
    {objection
      ? `With another: ${objection}`
      : 'Click to load one, or with Shift as many as fit. Click one on the missile to take it off.'}
  </p>
</div>

<style>
  .tray {
    display: flex;
    gap: 3px;
  }
  p {
    margin: 2px 0 -4px;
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
