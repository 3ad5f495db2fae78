<script lang="ts">
  import { partition } from 'es-toolkit';
  import { exact } from '../../core/exact';
  import type { Field, Question } from '../../games/tool-contract';
  import Fields from '../controls/Fields.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Select from '../controls/Select.svelte';
  import TextField from '../controls/TextField.svelte';
  import Toggle from '../controls/Toggle.svelte';

  let { fields, question = $bindable() }: { fields: readonly Field[]; question: Question } = $props();
  const [flags, others] = $derived(partition(fields, ({ kind }) => kind === 'flag'));

  function set(key: string, value: Question[string]): void {
    question = { ...question, [key]: value };
  }
</script>

{#if others.length > 0}
  <Fields columns={3}>
    {#each others as field (field.key)}
      {const { key, label, help } = $derived(field)}
      {const value = $derived(question[key])}
      {#if field.kind === 'choice'}
        <Select {label} {help} value={String(value)} options={field.options} onchange={(choice) => set(key, choice)} />
      {:else if 'min' in field}
        <NumberField
          {label}
          {help}
          stepper
          min={field.min}
          max={field.max}
          mixed={field.kind === 'amount'}
          placeholder={field.initial === undefined ? 'auto' : undefined}
          value={value === undefined ? undefined : exact(String(value))}
          onchange={(number, exactly) => set(key, field.kind === 'whole' ? number : exactly.toFraction())}
          onclear={field.initial === undefined ? () => set(key, undefined) : undefined}
        />
      {:else}
        <TextField {label} {help} value={String(value ?? '')} onchange={(text) => set(key, text || undefined)} />
      {/if}
    {/each}
  </Fields>
{/if}
{#if flags.length > 0}
  <div>
    {#each flags as { key, label, help } (key)}
      <Toggle {label} {help} value={question[key] === true} onchange={(on) => set(key, on)} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 16px;
  }
</style>
