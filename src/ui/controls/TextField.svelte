<!-- Takes effect as it is typed; one visit to the field is one undo step. -->
<script lang="ts">
  import { LIMITS } from '../../core/fields';
  import Field from './Field.svelte';
  import { asGesture } from './gesture';
  import { onLeave } from './on-leave';

  interface Props {
    label: string;
    value: string;
    onchange: (value: string) => void;
    placeholder?: string;
    /** Several lines, for notes. */
    rows?: number;
    maxlength?: number;
    /** Looks like plain text until it is pointed at: for renaming in place. */
    inPlace?: boolean;
    bare?: boolean;
    help?: string;
    span?: number | 'all';
  }

  const {
    label,
    value,
    onchange,
    placeholder,
    rows,
    maxlength = rows ? LIMITS.notes : LIMITS.name,
    inPlace = false,
    bare = inPlace,
    help,
    span,
  }: Props = $props();

  let gesture = {};
  /** What was typed, and what the owner made of it. An owner who tidies the text must not disturb the typing. */
  let draft = $state.raw<{ text: string; value: string }>();
  /** Any other value, as after an undo, replaces the typing. */
  const typed = $derived(draft?.value === value ? draft.text : value);

  function onfocus(): void {
    gesture = {};
  }

  const onblur = onLeave(() => (draft = undefined));

  function oninput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
    asGesture(gesture, () => onchange(text));
    draft = { text, value };
  }
</script>

<Field {label} {bare} {help} {span}>
  {#snippet children(id)}
    {#if rows}
      <textarea {id} class="input" {rows} {placeholder} {maxlength} value={typed} {onfocus} {onblur} {oninput}
      ></textarea>
    {:else}
      <input
        {id}
        class={['input', { 'in-place': inPlace }]}
        autocomplete="off"
        spellcheck="false"
        {placeholder}
        {maxlength}
        value={typed}
        {onfocus}
        {onblur}
        {oninput}
      />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    height: auto;
    padding: 5px 7px;
    resize: vertical;
  }
  .in-place {
    text-overflow: ellipsis;
  }
  .in-place:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
</style>
