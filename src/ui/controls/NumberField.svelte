<!--
  Takes effect as it is typed. While the text is no good number, the last good value stands and the field says why.
  Leaving puts that value back, except in a form, where the text stays and holds up the form's buttons.
-->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { flushSync, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { exact, type Amount, type Fraction } from '../../core/exact';
  import Field from './Field.svelte';
  import { asGesture, type Gesture } from './gesture';
  import { groupEntry, readEntry, showEntry, stepped } from './number-entry';
  import { onLeave } from './on-leave';
  import { dropWatcher, holdForm } from './refused-figure';

  interface Props {
    label: string;
    value: Amount | undefined;
    onchange: (value: number, exactly: Fraction) => void;
    /** Makes the field optional: called when it is left empty. */
    onclear?: () => void;
    min?: number;
    /** The schema's maximum, so that nothing typed is refused on opening. */
    max: number;
    step?: Amount;
    /** Takes decimals and fractions. `mixed` does too, and shows 5 3/5. */
    decimal?: boolean;
    mixed?: boolean;
    /** Adds minus and plus buttons. */
    stepper?: boolean;
    unit?: string;
    placeholder?: string;
    disabled?: boolean;
    bare?: boolean;
    help?: string;
    span?: number | 'all';
    /** In pixels. By default a bare field is narrow and a labelled one fills its column. */
    width?: number;
  }

  const {
    label,
    value,
    onchange,
    onclear,
    min = 0,
    max,
    step = 1,
    decimal = false,
    mixed = false,
    stepper = false,
    unit,
    placeholder,
    disabled = false,
    bare = false,
    help,
    span,
    width = bare ? (stepper ? 80 : 56) : undefined,
  }: Props = $props();

  const watchForDrop = dropWatcher();

  let typed = $state<string>();
  let input = $state<HTMLInputElement>();
  let focused = $state(false);
  let typing = false;
  let gesture: Gesture & { before: Amount | undefined } = { before: undefined };

  const range = $derived({ min, max, whole: !decimal && !mixed });
  const shown = $derived(showEntry(value, mixed));
  // Marks would be a trap while editing: 200,000 less its last digit is read as 200.
  const text = $derived(typed ?? (focused ? shown : groupEntry(shown)));
  const cleared = $derived(onclear !== undefined && typed?.trim() === '');
  const read = $derived(typed === undefined || cleared ? undefined : readEntry(typed, range));
  const problem = $derived(read && 'problem' in read ? read.problem : undefined);

  // A change from elsewhere, such as undo, replaces what was typed, and is what Esc then goes back to.
  $effect(() => {
    void [shown, problem];
    if (!typing) untrack(startAfresh);
  });

  // Closing the window leaves the field.
  $effect(() => (problem || cleared ? on(window, 'beforeunload', () => finish()) : undefined));

  function startAfresh(): void {
    typed = undefined;
    gesture = { before: value };
  }

  function send(next: Amount | undefined): void {
    if (showEntry(next, mixed) === shown) return;
    if (next === undefined) onclear?.();
    else onchange(next.valueOf(), exact(next));
  }

  /** From the value before the typing began: 12 is reached by way of 1, and what 1 would remove must not be lost. */
  function sendAfresh(next: Amount | undefined): void {
    if (gesture.takeBack) flushSync(gesture.takeBack);
    asGesture(gesture, () => send(next));
  }

  /** The text outlasts the change of value that `edit` makes. */
  function keepingText(edit: () => void): void {
    typing = true;
    edit();
    void tick().then(() => (typing = false));
  }

  function type(entry: string): void {
    typed = entry;
    keepingText(() => read && 'value' in read && sendAfresh(read.value));
  }

  function finish(abandoned = problem !== undefined): void {
    if (typed !== undefined && (abandoned || cleared)) sendAfresh(abandoned ? gesture.before : undefined);
    typed = undefined;
  }

  function enter(field: HTMLInputElement): void {
    // Coming back from another window, the player goes on with the same figure.
    if (focused) return;
    gesture = { before: value };
    focused = true;
    // At once, since a later change of text would undo the selection.
    field.value = text;
    field.select();
  }

  function leave(): void {
    focused = document.activeElement === input;
    if (focused) return;
    if (problem && input?.form) keepingText(() => sendAfresh(gesture.before));
    else finish();
  }

  function nudge(times: number): void {
    typed = undefined;
    const next = stepped(value, exact(step).mul(times), range);
    // Setting a focused field forces a layout, which costs nothing before the edit and much in the middle of it.
    if (input) input.value = showEntry(next, mixed);
    send(next);
    void tick().then(() => input && (input.value = text));
  }

  /** The field keeps the focus, since the button is disabled once the end of the range is reached. */
  function press(times: number): void {
    input?.focus();
    nudge(times);
  }

  function onkeydown(event: KeyboardEvent): void {
    const times = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (times) {
      event.preventDefault();
      keepingText(() => asGesture(gesture, () => nudge(times)));
    } else if ((problem || cleared) && event.key === 'z' && (event.ctrlKey || event.metaKey)) {
      // This text is in no edit, so the window's undo would take back some other.
      event.preventDefault();
      event.stopPropagation();
      finish(true);
    } else if (event.key === 'Escape' && typed !== undefined && (problem || !input?.closest('[role=dialog]'))) {
      // In a popover or dialog the key is meant to close it, and a good figure stands.
      event.stopPropagation();
      finish(true);
    } else if (event.key === 'Enter' && !problem) {
      finish();
      startAfresh();
    }
  }
</script>

{#snippet stepButton(times: 1 | -1)}
  {const Glyph = $derived(times > 0 ? Plus : Minus)}
  <button
    type="button"
    tabindex="-1"
    aria-label="{times > 0 ? 'More' : 'Less'}: {label}"
    disabled={disabled || (value !== undefined && stepped(value, times, range).equals(exact(value)))}
    onclick={() => press(times)}
  >
    <Glyph size={12} />
  </button>
{/snippet}

<Field {label} {bare} {help} {span}>
  {#snippet children(id)}
    <div
      class={['number', { stepper, invalid: problem, disabled }]}
      style:width={width && `${width}px`}
      style:anchor-name={problem && `--${id}`}
    >
      {#if stepper}{@render stepButton(-1)}{/if}
      <input
        bind:this={input}
        {id}
        class="figure"
        inputmode="decimal"
        autocomplete="off"
        {placeholder}
        {disabled}
        value={text}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onfocus={(event) => enter(event.currentTarget)}
        oninput={(event) => type(event.currentTarget.value)}
        onblur={onLeave(leave)}
        {onkeydown}
      />
      {#if unit}<span class="hint">{unit}</span>{/if}
      {#if stepper}{@render stepButton(1)}{/if}
    </div>
    {#if problem}
      <p
        id="{id}-problem"
        class="problem floating"
        role="alert"
        style:position-anchor="--{id}"
        {@attach () => input && holdForm(input, problem, () => (typed = undefined))}
        {@attach () => input && watchForDrop(input, `${label}: “${typed}” was not entered. ${problem}`)}
      >
        {problem}
      </p>
    {/if}
  {/snippet}
</Field>

<style>
  .number {
    display: flex;
    align-items: center;
    height: var(--control-height);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--field);
  }
  .number:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .number.invalid {
    border-color: var(--error);
    outline-color: var(--error);
  }
  .disabled {
    opacity: 0.55;
  }
  input {
    flex: 1;
    width: 0;
    height: 100%;
    padding: 0 7px;
    border: 0;
    outline: none;
    background: none;
  }
  input::placeholder {
    color: var(--text-soft);
  }
  .stepper input {
    padding: 0;
    text-align: center;
  }
  span {
    padding-right: 7px;
    white-space: nowrap;
  }
  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 100%;
    border-radius: 5px;
    color: var(--text-soft);
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button:disabled {
    opacity: 0.35;
  }
  .problem {
    position: absolute;
    top: calc(100% + 3px);
    width: max-content;
    max-width: 200px;
    padding: 3px 8px;
    color: var(--error);
    font-size: var(--small);
    pointer-events: none;
  }
  /* A popover scrolls, and would cut it off. */
  @supports (top: anchor(bottom)) {
    :global([data-popover-content]) .problem {
      position: fixed;
      top: calc(anchor(bottom) + 3px);
      left: anchor(left);
    }
  }
  /* It would cover the next field, while that is being filled in. */
  :global(form:focus-within) .number:not(:focus-within) + .problem {
    opacity: 0;
  }
</style>
