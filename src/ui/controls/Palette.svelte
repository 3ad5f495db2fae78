<!-- A button that opens a searchable list of things to add. It stays open, so that several can be added in a row. -->
<script lang="ts" generics="Item extends PickerItem">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from './Button.svelte';
  import { getGoToAdded } from './go-to-row';
  import Picker from './Picker.svelte';
  import Popover from './Popover.svelte';
  import type { PickerItem } from './types';

  interface Props {
    /** "Add part". */
    label: string;
    /** Asked for only while the list is open, so costs are not worked out on every edit. */
    items: () => readonly Item[];
    /** May return, or promise, the id of the row that it adds. The keyboard goes there when the list closes. */
    onpick: (item: Item) => unknown;
    onopen?: () => void;
    advice?: string;
    faultOf?: (id: string) => Promise<string | undefined>;
    /** Closes after one pick, or after a pick of this kind. */
    once?: boolean | ((item: Item) => boolean);
    look?: 'plain' | 'primary' | 'quiet';
    small?: boolean;
    align?: 'start' | 'end';
  }

  const {
    label,
    items,
    onpick,
    onopen,
    advice,
    faultOf,
    once = false,
    look = 'plain',
    small = true,
    align = 'end',
  }: Props = $props();
  const goToAdded = getGoToAdded();

  let added: unknown;

  function open(): void {
    added = undefined;
    onopen?.();
  }

  function onclose(): void {
    // By the time that it goes, the popover has handed the focus back.
    void goToAdded(added);
  }
</script>

<Popover {label} {align} onopen={open} {onclose} flush>
  {#snippet trigger(attributes)}
    <Button {...attributes} {look} {small} icon={Plus} data-palette={look}>{label}</Button>
  {/snippet}
  {#snippet children(close)}
    <Picker
      {label}
      items={items()}
      {advice}
      {faultOf}
      onpick={(item) => {
        added = onpick(item);
        if (typeof once === 'function' ? once(item) : once) close();
      }}
    />
  {/snippet}
</Popover>
