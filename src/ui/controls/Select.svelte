<script lang="ts" generics="Value extends string | number | boolean | undefined">
  import Field from './Field.svelte';
  import type { ChoiceProps } from './types';

  const {
    label,
    value,
    options,
    onchange,
    disabled = false,
    bare = false,
    help,
    span,
  }: ChoiceProps<Value> & { disabled?: boolean } = $props();

  const FIRST_OPTIONS = 40;

  /** Hundreds of options would hold a page's opening up, so they wait until the list is reached. */
  let reached = $state(false);
  const listed = $derived(
    options.filter((option, index) => reached || index < FIRST_OPTIONS || option.value === value),
  );
  const groups = $derived([...new Set(listed.map((option) => option.group))]);

  function choose(select: HTMLSelectElement): void {
    const chosen = options.find((option) => String(option.value) === select.value);
    if (chosen) onchange(chosen.value);
    // The owner has the last word: a list of things to add stays on its prompt.
    select.value = String(value);
  }
</script>

{#snippet optionsOf(group: string | undefined)}
  {#each listed.filter((option) => option.group === group) as option (option.value)}
    <option value={String(option.value)} disabled={option.disabled}>{option.label}</option>
  {/each}
{/snippet}

<Field {label} {bare} {help} {span}>
  {#snippet children(id)}
    <select
      {id}
      class="input"
      {disabled}
      value={String(value)}
      onfocusin={() => (reached = true)}
      onpointerdown={() => (reached = true)}
      onchange={(event) => choose(event.currentTarget)}
    >
      {#each groups as group (group)}
        {#if group}
          <optgroup label={group}>{@render optionsOf(group)}</optgroup>
        {:else}
          {@render optionsOf(group)}
        {/if}
      {/each}
    </select>
  {/snippet}
</Field>

<style>
  select {
    padding: 0 3px;
    text-overflow: ellipsis;
  }
</style>
