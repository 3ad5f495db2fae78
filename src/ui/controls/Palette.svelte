<!-- A button that opens a searchable list of things to add. It stays open, so that several can be added in a row. -->
<script lang="ts" generics="Item extends PickerItem">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from './Button.svelte';
  import Picker from './Picker.svelte';
  import Popover from './Popover.svelte';
  import type { PickerItem } from './types';

  interface Props {
    /** "Add part". */
    label: string;
    /** Asked for only while the list is open, so costs are not worked out on every edit. */
    items: () => readonly Item[];
    onpick: (item: Item) => void;
    onopen?: () => void;
    /** Closes after one pick. */
    once?: boolean;
    look?: 'plain' | 'primary' | 'quiet';
    small?: boolean;
    align?: 'start' | 'end';
  }

  const { label, items, onpick, onopen, once = false, look = 'plain', small = true, align = 'end' }: Props = $props();
</script>

<Popover {label} {align} {onopen} flush>
  {#snippet trigger(attributes)}
    <Button {...attributes} {look} {small} icon={Plus} data-palette={look}>{label}</Button>
  {/snippet}
  {#snippet children(close)}
    <Picker
      {label}
      items={items()}
      onpick={(item) => {
        onpick(item);
        if (once) close();
      }}
    />
  {/snippet}
</Popover>
