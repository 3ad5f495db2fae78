<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import Package from '@lucide/svelte/icons/package';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { PlainFinding } from '../../core/finding';
  import type { FleetDocument, FleetShip } from '../../fleet/documents';
  import type { Entry } from '../../games/contract';
  import { titleOf } from '../../games/title';
  import Button from '../controls/Button.svelte';
  import Menu from '../controls/Menu.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import SeverityMark from '../controls/SeverityMark.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { EditorTab } from '../games/contract';
  import type { Session } from '../state/session.svelte';
  import { SHIP_DRAG } from './dragging';
  import LoadoutSelect from './LoadoutSelect.svelte';
  import { editRow } from './row-edits';
  import { shipMenu } from './ship-menu';

  interface Props {
    session: Session<FleetDocument>;
    row: FleetShip;
    entry: Entry;
    /** Those of the fleet's findings that concern its class. */
    faults: PlainFinding[];
    /** What the row adds to the fleet's price, and how many characters the column is wide. */
    price: string;
    priceWidth: number;
    /** How many more ships the fleet can hold. */
    room: number;
    selected: boolean;
    /** Without them the row keeps their room. */
    controls: boolean;
    select: (shipId: string) => void;
    openShip: (shipId: string, at?: { edits?: EditorTab['edits'] }) => void;
  }

  const { session, row, entry, faults, price, priceWidth, room, selected, controls, select, openShip }: Props =
    $props();
  const title = $derived(titleOf(entry));
  let element = $state<HTMLElement>();

  /** Enter and the arrows go from name to name, so that a whole fleet is named without the mouse. */
  function nameNext(event: KeyboardEvent): void {
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    const rows = [...document.querySelectorAll<HTMLElement>('[data-ship]')];
    rows[rows.findIndex((each) => each === element) + by]?.querySelector('input')?.select();
  }

  function ondragstart({ dataTransfer }: DragEvent): void {
    dataTransfer?.setData(SHIP_DRAG, row.id);
    if (element) dataTransfer?.setDragImage(element, 10, 20);
  }
</script>

<div
  bind:this={element}
  class={['ship', { selected }]}
  role="group"
  aria-label={title}
  data-ship={row.id}
  onpointerdown={() => select(row.id)}
  onfocusin={() => select(row.id)}
>
  <span class="grip soft" role="presentation" draggable="true" title="Drag to move" {ondragstart}>
    {#if controls}<GripVertical size={13} />{/if}
  </span>
  <div class="names" role="presentation" onkeydown={nameNext}>
    <TextField
      inPlace
      label="Name of the ship"
      placeholder={entry.className}
      value={row.name}
      onchange={(name) => editRow(session, row.id, 'Rename ship', (draft) => (draft.name = name))}
    />
    <span class="hint clipped">
      {title === entry.className ? '' : `${entry.className} · `}{entry.evaluation.caption}
    </span>
  </div>
  <SeverityMark findings={[...faults, ...entry.evaluation.findings]} />
  {#if row.loadouts.length > 0}
    <div class="loadout"><LoadoutSelect {session} {row} label="Loadout of {title}" /></div>
  {/if}
  <div class="quantity">
    {#if controls}<NumberField
        bare
        stepper
        label="Quantity of {title}"
        width={row.quantity > 999 ? 96 : undefined}
        min={1}
        max={row.quantity + room}
        value={row.quantity}
        onchange={(quantity) => editRow(session, row.id, 'Change quantity', (draft) => (draft.quantity = quantity))}
      />{/if}
  </div>
  <span class="price figure" style:min-width="{priceWidth}ch">{price}</span>
  <span class="actions">
    {#if controls}
      <Button small icon={Pencil} label="Edit {title}" onclick={() => openShip(row.id)} />
      <Button small icon={Package} label="Load {title}" onclick={() => openShip(row.id, { edits: 'loadout' })} />
      <Menu items={() => shipMenu(session, row)}>
        {#snippet trigger(attributes)}<Button
            {...attributes}
            small
            icon={Ellipsis}
            label="More for {title}"
          />{/snippet}
      </Menu>{/if}
  </span>
</div>

<style>
  .ship {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 45px;
    padding: 0 8px 0 2px;
    border-bottom: 1px solid var(--line);
  }
  .ship:hover {
    background: var(--hover);
  }
  .ship.selected {
    background: var(--accent-soft);
  }
  .grip {
    display: flex;
    align-items: center;
    align-self: stretch;
    width: 13px;
    margin-right: -6px;
    cursor: grab;
  }
  .names {
    --control-height: 22px;
    display: grid;
    flex: 1;
    min-width: 0;
    font-weight: 500;
  }
  .names :global(input::placeholder) {
    color: var(--text);
  }
  .names :global(input:focus::placeholder) {
    color: var(--text-soft);
  }
  .names .hint {
    padding-left: 8px;
    font-weight: 400;
  }
  .loadout {
    width: 96px;
  }
  .quantity {
    flex: none;
    min-width: 80px;
  }
  .price {
    text-align: right;
  }
  .actions {
    display: flex;
    width: 72px;
  }
</style>
