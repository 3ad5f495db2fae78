<!-- A choice among a few, in one click. -->
<script lang="ts" generics="Value extends string | number | boolean | undefined">
  import type { ChoiceProps } from './types';

  const { label, value, options, onchange, bare = false, help, span }: ChoiceProps<Value> = $props();
  const id = $props.id();

  function choose(chosen: Value): void {
    onchange(chosen);
    // The owner may refuse the change.
    document
      .querySelectorAll<HTMLInputElement>(`input[name="${id}"]`)
      .forEach((radio, index) => (radio.checked = options[index]?.value === value));
  }
</script>

<div
  class="segmented"
  role="radiogroup"
  aria-labelledby={id}
  title={help}
  style:grid-column={span === 'all' ? '1 / -1' : span && `span ${span}`}
>
  <span {id} class={bare ? 'unseen' : 'hint clipped'}>{label}</span>
  <div class="segments">
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          disabled={option.disabled}
          onchange={() => choose(option.value)}
        />
        <span class="clipped">{option.label}</span>
      </label>
    {/each}
  </div>
</div>

<style>
  .segmented {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }
  .segments {
    display: flex;
    height: var(--control-height);
    padding: 1px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--field);
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    min-width: 24px;
    padding: 0 7px;
    border-radius: 4px;
    color: var(--text-soft);
    font-size: 12px;
    font-weight: 500;
  }
  label:hover {
    background: var(--hover);
  }
  label.chosen {
    background: var(--accent-soft);
    color: var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  label:has(:disabled) {
    opacity: 0.45;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
