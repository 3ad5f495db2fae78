<!-- A list that marks the choices that are not legal. Each takes an evaluation, so they are checked only while it is in use. -->
<script lang="ts" generics="Value extends string | undefined">
  import Select from './Select.svelte';
  import type { ChoiceProps } from './types';

  const { options, isLegal, ...choice }: ChoiceProps<Value> & { isLegal: (value: Value) => boolean } = $props();

  let inUse = $state(false);
  const marked = $derived(
    options.map((each) => (!inUse || isLegal(each.value) ? each : { ...each, label: `${each.label} (not legal)` })),
  );
</script>

<div
  role="presentation"
  onpointerdown={() => (inUse = true)}
  onfocusin={() => (inUse = true)}
  onfocusout={() => (inUse = false)}
>
  <Select {...choice} options={marked} />
</div>

<style>
  div {
    min-width: 0;
  }
</style>
