<script lang="ts" generics="Item extends PickerItem">
  import { nameMounts } from '../../../../games/star-fleet-battles/rules/option-mounts';
  import type { SfbFinding } from '../../../../games/star-fleet-battles/schema';
  import type { BoxGroup } from '../../../../games/star-fleet-battles/ship/boxes';
  import { showArcs } from '../../../../games/star-fleet-battles/tables/arcs';
  import Picker from '../../../controls/Picker.svelte';
  import Popover from '../../../controls/Popover.svelte';
  import SeverityMark from '../../../controls/SeverityMark.svelte';
  import type { PickerItem } from '../../../controls/types';
  import ArcRing from '../shared/ArcRing.svelte';
  import { signed } from '../shared/fields';

  interface Props {
    group: BoxGroup;
    chosen: boolean;
    findings: readonly SfbFinding[];
    items: () => Item[];
    onopen: () => void;
    onpick: (item: Item) => void;
  }

  const { group, chosen, findings, items, onopen, onpick }: Props = $props();

  const empty = $derived(group.kind === 'option');
  const name = $derived(empty ? 'Empty' : (group.option ?? group.system).name);
  const where = $derived(`Option ${nameMounts(group.mounts)}`);
</script>

<Popover label={where} flush side="right" {onopen}>
  {#snippet trigger(attributes)}
    <button
      {...attributes}
      type="button"
      data-part={group.id}
      class={{ empty, chosen, pair: group.mounts.length > 1 }}
      aria-label="{where}: {name}"
    >
      <span class="line hint">
        <b>{group.mounts.map(({ letter }) => letter).join(' + ')}</b>
        {#if !empty}<SeverityMark {findings} />{/if}
        <span class="end figure">{showArcs(group.arcs)}</span>
        {#if group.arcs.length > 0}<ArcRing arcs={group.arcs} size={14} />{/if}
      </span>
      <span class="line">
        <span class="clipped" title={name}>{name}</span>
        {#if group.option?.bpv}<span class="end hint figure">{signed(group.option.bpv)}</span>{/if}
      </span>
    </button>
  {/snippet}
  {#snippet children(close)}<Picker
      label="Choose an option"
      items={items()}
      onpick={(item) => {
        close();
        onpick(item);
      }}
    />
  {/snippet}
</Popover>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    height: 46px;
    padding: 0 7px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 12px;
  }
  button:hover,
  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .empty {
    border-style: dashed;
    color: var(--text-soft);
  }
  .pair {
    height: 102px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .end {
    margin-left: auto;
  }
</style>
